import type { Notation } from './dice';
import type { AreaId, CreatureId, MonsterId } from './ids';

/** An author's text, already sanitised: the page draws it without ever parsing HTML. */
export type Prose = ProseNode[];

export type ProseNode =
  | string
  | ElementNode
  | DiceNode
  | MentionNode
  | ReadAloudNode
  | GmQuoteNode
  | ImageNode
  | LinkNode
  | StatsNode
  | { type: 'statblock'; monster: MonsterId }
  | { type: 'clock'; clock: string }
  | { type: 'procedure'; procedure: string }
  | { type: 'table'; table: string };

/** Ordinary Markdown or harmless HTML. A block that can't be read is a `pre`, as typed. */
export interface ElementNode {
  type: 'element';
  tag: string;
  /** By their HTML names: `href`, `colspan`, `start`, `align`, `checked`. Never `style`, `class` or a handler. */
  attributes?: Record<string, string>;
  children: Prose;
  /** The ids of the printed tables that start here. */
  opensTables?: string[];
  cell?: TableCell;
  /** The id of the table that this wikilink names. */
  leadsToTable?: string;
  /** The id of the table that a click on it rolls. */
  rollsTable?: string;
  /** A list's item, or a row's first cell, that the GM can tick: a task or a clue. */
  tick?: Tick;
  /** Money or experience that the GM can take for the party. */
  amount?: Amount;
  /** The id of the spell or condition that it names. */
  term?: string;
}

export interface Amount {
  entry: AreaId;
  /** Tells it from the entry's other amounts. */
  id: string;
  count: number | Notation;
  /** Such as `gp`, however the author wrote it. Experience is `XP`. */
  unit: string;
}

export interface Tick {
  /** Where it is written, which for an embedded note is not where it shows. */
  entry: AreaId;
  /** Its words, with hyphens between. */
  id: string;
  /** As the author left it. */
  isDone: boolean;
}

/** The place of a cell, item or paragraph in a printed table. */
export interface TableCell {
  table: string;
  row: number;
  column: number;
}

export interface DiceNode {
  type: 'dice';
  notation: Notation;
  /** As written. */
  text: string;
  /** What a stat block rolls it for, such as "Bite". */
  purpose?: string;
}

/** How many creatures the text says there are: a number, dice, or null where it doesn't say. */
export type Count = number | Notation | null;

/** The most creatures that one mention tracks. */
export const MAX_CREATURES = 100;

/** Hit points or stats in brackets, which are never sent to the players. */
interface StatsNode {
  type: 'stats';
  children: Prose;
}

/** A monster named in the text: it opens a stat block, has HP trackers, or both. With neither, it can only join a fight. */
export interface MentionNode {
  type: 'mention';
  /** The stat block's id. */
  monster: MonsterId | null;
  /** The stat block's name, else the name as written, less its count. */
  name: string;
  /** The name of one of them, where `name` is a plural. */
  singular?: string;
  /** Where the stats are a bestiary's: what `name` would be without it. A rebuild goes by this, as bestiaries come and go. */
  writtenName?: string;
  /** The name as written, with its own bold. */
  children: Prose;
  /** Made of the entry, the monster, and which mention of it there this is. A creature adds `/` and its number. */
  id: CreatureId;
  count: Count;
  /** One per creature; a string is dice. Empty where the text gives no HP. */
  hp: (number | Notation)[];
  /** The `(HP 4, 3, 2)` that the trackers stand in for, with the space before it. */
  hpText: string;
}

/** It has no stat block and no HP, so it is only a guess that it names a creature. */
export const isStranger = ({ monster, hp }: Pick<MentionNode, 'monster' | 'hp'>): boolean =>
  monster === null && hp.length === 0;

/** Boxed text. All that is inside it may be sent to the players. */
export interface ReadAloudNode {
  type: 'readAloud';
  children: Prose;
}

/** A quote whose words seem meant for the GM. It is sent only when the GM insists. */
export interface GmQuoteNode {
  type: 'gmQuote';
  children: Prose;
}

export interface ImageNode {
  type: 'image';
  /** Null for a picture that could not be embedded, which is drawn as a placeholder. */
  media: string | null;
  /** The path as written. */
  source: string;
  alt: string;
  credit: string;
  /** A map has no "to players" button, which would bypass the fog. */
  isMap: boolean;
}

/** A link to an area or section. */
interface LinkNode {
  type: 'link';
  entry: AreaId;
  children: Prose;
}

/** Every node of the tree, parents first. */
export function walk(prose: Prose, found: Exclude<ProseNode, string>[] = []): Exclude<ProseNode, string>[] {
  for (const node of prose) {
    if (typeof node === 'string') continue;
    found.push(node);
    if ('children' in node) walk(node.children, found);
  }
  return found;
}

const LINE_TAGS = /^(p|h[1-6]|li|tr|pre|div|blockquote|details|summary|d[dt]|caption|figcaption|[ou]l|hr|br)$/;

function nodeText(node: ProseNode): string {
  if (typeof node === 'string') return node;
  if (node.type === 'dice') return node.text;
  if (!('children' in node)) return '';
  const text = joinedText(node.children);
  if (node.type === 'mention') return text + node.hpText;
  const isQuote = node.type === 'readAloud' || node.type === 'gmQuote';
  if (isQuote || (node.type === 'element' && LINE_TAGS.test(node.tag))) return `\n${text}\n`;
  return node.type === 'element' && /^t[dh]$/.test(node.tag) ? `${text} ` : text;
}

function joinedText(prose: Prose): string {
  let text = '';
  for (const node of prose) text += nodeText(node);
  return text;
}

/** The words alone, one block to a line. Pictures, stat blocks, clocks and tables add nothing. */
export function plainText(prose: Prose): string {
  const text = joinedText(prose);
  if (!text.includes('\n')) return text.trim();
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
