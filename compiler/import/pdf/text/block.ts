import type { BoxRole } from '../book-choices';
import type { SetLine } from './flow';
import { runsOf, type Panel, type Piece } from './page';

/** A paragraph, a heading or an item of a list. */
interface Words {
  kind: 'words';
  pieces: Piece[];
  lines: SetLine[];
  /** A heading's level. */
  depth?: number;
  /** The id of a heading's style, or of the style of the label that opens a paragraph. */
  style?: string;
  /** Only an area's heading has one. It is empty for an unnumbered place. */
  key?: string;
}

export type Block = {
  page: number;
  panel?: Panel;
  /** What its box is for, once that is decided. */
  role?: BoxRole;
} & (Words | { kind: 'table'; rows: Piece[][][] } | { kind: 'figure'; markdown: string });
export type WordsBlock = Block & Words;

export const isHeading = (block?: Block): block is WordsBlock & { depth: number } =>
  block?.kind === 'words' && block.depth !== undefined;

export const isArea = (block?: Block): block is WordsBlock & { key: string } =>
  block?.kind === 'words' && block.key !== undefined;

/** One line that comes straight after a figure, outside any box. */
export const isCaptionOf = (figure: Block | undefined, block: Block | undefined) =>
  figure?.kind === 'figure' && block?.kind === 'words' && block.lines.length === 1 && !block.panel;

/** Makes a heading ordinary text. */
export function demote(block: WordsBlock): void {
  delete block.depth;
  delete block.style;
}

/** Each box's blocks, and each stretch between boxes. */
export const runsByPanel = (blocks: readonly Block[]) => runsOf(blocks, (last, next) => last.panel === next.panel);
