import type { Problem } from '../problem';

export interface ImportOptions {
  /** `share` runs from 0 to 1, where it can be told. */
  onProgress?: (progress: { step: string; share?: number }) => void;
  /** Once this is aborted, the import rejects with its reason at the next step. */
  signal?: { throwIfAborted(): void };
}

/** What an importer is given. */
export interface Job {
  /** The file's name, without folder or extension. */
  name: string;
  bytes: Uint8Array;
  /** Says what comes next. It throws if the import was cancelled, so call it often in long work. */
  step: (step: string, share?: number) => Promise<void>;
  /** For what could not be carried over exactly. */
  doubt: (message: string) => void;
}

/** The new folder's files by path, as text or bytes. */
export type Folder = Record<string, string | Uint8Array>;

export interface Importer {
  /** As a GM would name it. */
  format: string;
  extension: RegExp;
  load(): Promise<{ convert: (job: Job) => Promise<Folder> }>;
}

export interface Imported {
  /** Empty when the file could not be read, and `problems` then says why. */
  files: { path: string; bytes: Uint8Array }[];
  problems: Problem[];
}

/** Thrown by an importer. Its message names the part that is wrong. */
export class Damage extends Error {}
