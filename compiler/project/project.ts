import type { Media } from '../../runtime/contract/adventure';
import type { Problem } from '../core/problem';
import type { Note } from '../core/source';
import type { MapWalls } from './walls/on-map';

export type { Note };

/** A file from a folder, a zip or a drop. It is read only when needed. */
export interface SourceFile {
  /** Relative to the folder, with `/`. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** One of several notes in a folder that could each be played alone. */
interface AdventureChoice {
  path: string;
  title: string;
}

export interface Project {
  /** The adventure's notes, in reading order. Empty when nothing could be read, and `problems` then says why. */
  notes: Note[];
  /** Every file in the folder, sorted by path. */
  files: SourceFile[];
  problems: Problem[];
  /** For a folder of several notes: its name, if known, and whether the first note speaks for the whole. */
  folder?: { name: string; hasLeadingNote: boolean };
  /** Where the folder may hold several adventures: each, likeliest first, and the one taken. Null is all notes as one. */
  adventures?: { choices: AdventureChoice[]; taken: string | null };
}

/** What a page is built from, for the page to carry. */
export interface PageSource extends Pick<Project, 'notes' | 'files'> {
  /** The folder's name, where the title may come from it. */
  folder: string;
  /** For each picture's path, the id of the media that it gave. */
  pictures: ReadonlyMap<string, string>;
  /** The choices that were laid over the front matter. */
  settings: Record<string, string>;
  /** Whether the GM has settled some of the pins that were read from a map. */
  hasMapFixes: boolean;
}

export interface Picture {
  media: Media;
  file: SourceFile;
  /** What a Universal VTT file tells of its picture. */
  plan?: { grid: number; walls: MapWalls };
}
