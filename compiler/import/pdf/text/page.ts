import type { Box, Figure as Artwork } from '../figure';

export type { Box };

export interface Type {
  font: string;
  size: number;
  /** 400 is regular and 700 is bold. */
  weight: number;
  italic: boolean;
  colour: string;
}

/** A paragraph, heading or cell of a tagged PDF. Its letters share this one object. */
export interface Tag {
  isHeading: boolean;
}

/** Letters in one type, with no space among them. */
export interface Piece {
  text: string;
  type: Type;
  left: number;
  right: number;
  baseline: number;
  /** A space comes before it. */
  spaced: boolean;
  tag?: Tag;
}

/** One letter, or the letters of a ligature. */
export interface Glyph extends Piece {
  angle: number;
}

/** A line of one column, or of one cell of a table. */
export interface Line extends Box {
  pieces: Piece[];
  baseline: number;
  size: number;
  page: number;
  /** Its place in the order that the page is drawn in. */
  drawn: number;
  /** Degrees from the horizontal. Its box is measured with the page turned to match. */
  angle: number;
  /** The bullet itself is not among the pieces. */
  bullet?: true;
  /** It opens with a number that stands apart, as if before a tab. */
  numbered?: true;
  /** It opens with a number or a range that is one of a series. */
  opensEntry?: true;
}

export interface Shape extends Box {
  /** Empty for an outline. */
  fill: string;
  isCurved: boolean;
}

/** A box or a shaded ground, with text in it. */
export interface Panel extends Box {
  /** The same for all that are drawn alike. */
  look: string;
}

export interface Page {
  /** Its place in the book, from 1. */
  number: number;
  /** The PDF's page that it is on, which may hold two. Boxes are measured on that. */
  sheet: number;
  width: number;
  height: number;
  lines: Line[];
  shapes: Shape[];
  figures: Artwork[];
}

/** A picture or a map, and the Markdown that shows it. */
export interface Figure extends Box {
  markdown: string;
}

export const sharedWidth = (a: Box, b: Box) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const sharedHeight = (a: Box, b: Box) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function around(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) {
    all.left = Math.min(all.left, box.left);
    all.top = Math.min(all.top, box.top);
    all.right = Math.max(all.right, box.right);
    all.bottom = Math.max(all.bottom, box.bottom);
  }
  return all;
}

export function holds(box: Box, inner: Box): boolean {
  const middle = (inner.top + inner.bottom) / 2;
  return inner.left >= box.left - 2 && inner.right <= box.right + 4 && middle > box.top && middle < box.bottom;
}

export const textOf = ({ pieces }: { pieces: readonly Piece[] }) =>
  pieces.map(({ text, spaced }, i) => (spaced && i > 0 ? ` ${text}` : text)).join('');

/** The value that carries the most weight. */
export function commonest<Item, Value>(
  items: Iterable<Item>,
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value | undefined {
  const weights = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const item of items) {
    const value = valueOf(item);
    const weight = (weights.get(value) ?? 0) + weightOf(item);
    weights.set(value, weight);
    if (weight > most) {
      best = value;
      most = weight;
    }
  }
  return best;
}

const PLAIN: Type = { font: '', size: 10, weight: 400, italic: false, colour: '' };

export const mainType = (pieces: readonly Piece[]) =>
  commonest(
    pieces,
    ({ type }) => type,
    ({ text }) => text.length,
  ) ?? PLAIN;

export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

/** Parts a list wherever two neighbours don't belong together. */
export function runsOf<Item>(
  items: readonly Item[],
  belongs: (last: Item, next: Item, run: Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last !== undefined && belongs(last, item, run)) run.push(item);
    else runs.push((run = [item]));
    last = item;
  }
  return runs;
}
