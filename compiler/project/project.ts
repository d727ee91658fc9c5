import type { Problem } from '../problem';

/** A file from a folder, a zip or a drop. It is read only when needed. */
export interface SourceFile {
  /** Relative to the folder, with `/`. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** A Markdown file, decoded, with `\n` line ends and no byte order mark. */
export interface Note {
  path: string;
  text: string;
}

export interface Project {
  /** The adventure's notes, in reading order. Empty when nothing could be read, and `problems` then says why. */
  notes: Note[];
  /** Every file in the folder, sorted by path. */
  files: SourceFile[];
  problems: Problem[];
}
