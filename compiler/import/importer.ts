import type * as Pdfjs from 'pdfjs-dist';
import type { Code } from '../core/codes';
import type { Problem } from '../core/problem';
import type { BookChoices, BookParts } from './pdf/book-choices';
import type { SourceFile } from '../project/project';

/** What reading a PDF needs from the command or the home page. It is large, so they load it when it is asked for. */
export interface PdfTools {
  pdfjs: Pick<typeof Pdfjs, 'getDocument' | 'OPS' | 'Util' | 'VerbosityLevel' | 'AnnotationMode' | 'ImageKind'>;
  canvas: (width: number, height: number) => OffscreenCanvas;
  encode: (canvas: OffscreenCanvas, format: 'png' | 'jpeg') => Promise<Uint8Array>;
  /** One of the fonts, character maps and decoders that come with pdfjs, by its file name. */
  dataFile: (name: string) => Promise<Uint8Array>;
}

export interface ImportOptions {
  /** `share` runs from 0 to 1, where it can be told. */
  onProgress?: (progress: { step: string; share?: number }) => void;
  /** Once this is aborted, the import rejects with its reason at the next step. */
  signal?: { throwIfAborted(): void };
  password?: string;
  /** The files beside the one that is imported. A Universal VTT file may leave its picture among them. */
  neighbours?: readonly SourceFile[];
  pdfTools?: () => Promise<PdfTools>;
  /** Overrules how a PDF's styles are read. */
  choices?: BookChoices;
  /** Hand in the same object with the same PDF, and its pages are read only the first time. */
  cache?: object;
}

/** What an importer is given. */
export interface Job extends Pick<ImportOptions, 'password' | 'pdfTools' | 'choices' | 'cache'> {
  /** The file's name, without folder or extension. */
  name: string;
  bytes: Uint8Array;
  /** The picture that lies beside the file, if one does. */
  picture: SourceFile | undefined;
  /** Says what comes next. It throws if the import was cancelled, so call it often in long work. */
  step: (step: string, share?: number) => Promise<void>;
  /** For what could not be carried over exactly. `page` is a PDF's, from 1. */
  doubt: (message: string, page?: number) => void;
  /** For a note made from a PDF: the page that each of its lines came from. */
  paginate: (path: string, pages: number[]) => void;
  /** For a folder whose name may be its adventure's title. */
  nameFolder: (name: string) => void;
  /** For a PDF: how its styles were read. */
  describe: (reading: BookParts) => void;
}

/** The new folder's files by path, as text or bytes. */
export type Folder = Record<string, string | Uint8Array>;

export interface Importer {
  /** As a GM would name it. */
  format: string;
  extension: RegExp;
  /** Without this, it may be as large as a picture. */
  mostBytes?: number;
  load(): Promise<{ convert: (job: Job) => Promise<Folder> }>;
}

interface ImportProblem extends Problem {
  /** The page of the PDF to look at. The message names it too. */
  page?: number;
}

export interface Imported {
  /** Empty when the file could not be read, and `problems` then says why. */
  files: { path: string; bytes: Uint8Array }[];
  problems: ImportProblem[];
  /** The name that the folder had, if it had one. */
  folder?: string;
  /** By note: the PDF's page for each line. Index 0 is line 1. */
  pages?: Record<string, number[]>;
  /** For a PDF. */
  reading?: BookParts;
}

/** Thrown by an importer that has the whole message: the cause and the fix. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}
