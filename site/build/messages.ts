import type { Compiled, Problem } from '../../compiler/index';
import type { BookParts } from '../../compiler/internal';
import type { AdventureJson } from '../../runtime/preview/adventure-json';
import type { Remembered } from './choices';
import type { KeptBestiary } from './kept-bestiary';
import type { MapViews } from './map-views';
import type { PdfBook } from './pdf/book';
import type { DrawnPage, PageRequest } from './pdf/drawing';
import type { Reading } from './reading';
import type { PickedFile } from './source';

export interface BuildRequest {
  files: PickedFile[];
  remembered: Remembered;
  /** From the build before, so that a choice doesn't import the file again. */
  conversion?: Conversion;
  password?: string;
}

/** The folder that an import made. */
export interface Conversion {
  files: PickedFile[];
  /** Its name, which may be the adventure's title. */
  folder?: string;
  zip: Blob;
  problems: Problem[];
  /** Where it was made from a PDF. */
  book?: PdfBook;
  parts?: BookParts;
  password?: string;
}

export interface Progress {
  step: string;
  /** From 0 to 1, where it can be told. */
  share?: number;
  /** The step is the reading of a map's keys, which the GM may skip. */
  canSkip?: boolean;
}

export interface Built {
  kind: 'built';
  id: string;
  title: string;
  subtitle: string;
  fileName: string;
  page: Blob;
  conversion?: Conversion;
  found: Record<'areas' | 'monsters' | 'tables' | 'maps', string[]>;
  reading: Reading;
  mapViews: MapViews;
  problems: Problem[];
}

/** There was no adventure among the files. */
export interface Unreadable {
  kind: 'unreadable';
  problems: Problem[];
}

export interface PreviewRequest {
  /** The id of the result that the preview was last sent. */
  shown: string | null;
  /** A file whose `version` the worker has seen is not read again. */
  files: (PickedFile & { version: number })[];
  remembered: Remembered;
  /** The ids of the media that the preview holds already. */
  sentMedia: Set<string>;
}

export type Heading = Compiled['entryStarts'][number];

/** What the editor needs to know of a compiled adventure. */
export interface Analysis {
  notes: string[];
  headings: Heading[];
  monsters: string[];
  tables: string[];
  settings: [name: string, choices: readonly string[]][];
  problems: Problem[];
}

export interface PreviewResult {
  id: string;
  analysis: Analysis;
  json: AdventureJson;
  media: [id: string, blob: Blob][];
}

/** All that the worker does. */
export interface Jobs {
  build: { input: BuildRequest; output: Built | Unreadable };
  preview: { input: PreviewRequest; output: PreviewResult };
  drawPage: { input: PageRequest; output: DrawnPage };
}

export type JobName = keyof Jobs;

export interface JobRequest<Name extends JobName> {
  job: Name;
  input: Jobs[Name]['input'];
  bestiary: KeptBestiary | undefined;
}

export type Reply<Name extends JobName> =
  | { kind: 'done'; output: Jobs[Name]['output'] }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'crash'; name: string; message: string };
