import type { Problem } from '../../../compiler/index';
import type { Revision } from '../../../runtime/contract/adventure';
import type { Remembered } from '../../overrule/choices';

/** What has changed in the folder since the last order: a note's text, a file, or null for one that has gone. */
export interface Order {
  version: number;
  changes: [path: string, content: string | Blob | null][];
  remembered?: Remembered;
  /** How many of the preview's placements the text holds. */
  placed: number;
}

export interface Heading {
  id: string;
  /** Null for a section. */
  key: string | null;
  name: string;
  file: string;
  line: number;
}

/** What the editor needs to know of a compiled adventure. */
export interface Proof {
  notes: string[];
  headings: Heading[];
  monsters: string[];
  tables: string[];
  settings: [name: string, choices: readonly string[]][];
  problems: Problem[];
}

export type Reply =
  | { kind: 'revision'; revision: Revision }
  | { kind: 'proof'; version: number; proof: Proof; json: string; media: [string, Blob][]; placed: number }
  | { kind: 'crash'; message: string };
