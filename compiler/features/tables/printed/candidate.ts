import type { Notation } from '../../../../runtime/contract/dice';
import { plainText, type ElementNode, type Prose, type ProseNode } from '../../../../runtime/contract/prose';
import { singleSpaced } from '../../../core/names';
import type { Span } from './span';
import type { Change } from '../../../prose/changes';

export interface RowDraft extends Span {
  /** One for each column of results. */
  cells: Prose[];
  /** What lights up for each column. */
  elements: ElementNode[][];
}

/** Numbered rows that may be a roll table. */
export interface Candidate {
  /** Where it starts. */
  first: ElementNode;
  /** Where it starts partway through `first`: the element that the roll control stands above, and how far down. */
  opener?: ElementNode | undefined;
  linesAbove?: number;
  /** Gives each row an element of its own in the text. It is called only if the table is chosen. */
  regroup?: () => Change[];
  rows: RowDraft[];
  /** The headers of the columns of results. */
  columns: string[];
  /** Words of its own that introduce it: a caption, or the first line of its paragraph. */
  caption: string;
  /** The header over the numbers, where there is one. */
  numbersHeader: string;
  /** The die that this header names. */
  die: Notation | null;
  /** Its form says so little that only a die that fits it exactly makes it a table. */
  isLoose?: boolean;
  /** Its rows have no numbers but their places. */
  isUnnumbered?: boolean;
}

/** Looks at the siblings from `index` on. If they have its form, it says how many it took and what they offer. */
export type TableReader = (siblings: Prose, index: number) => { taken: number; candidates: Candidate[] } | null;

export const UNHEADED = { columns: [''], caption: '', numbersHeader: '', die: null };

export const isTag = <Tag extends string>(
  node: ProseNode | undefined,
  ...tags: Tag[]
): node is ElementNode & { tag: Tag } =>
  typeof node === 'object' && node.type === 'element' && tags.includes(node.tag as Tag);

export const childrenTagged = (parent: ElementNode, ...tags: string[]): ElementNode[] =>
  parent.children.filter((child) => isTag(child, ...tags));

export const wordsOf = (prose: Prose): string => singleSpaced(plainText(prose));
