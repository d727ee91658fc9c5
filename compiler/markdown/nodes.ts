import type { Blockquote, Code, Node, Parent, PhrasingContent, Root, RootContent } from 'mdast';
import type { ProseNode } from '../../runtime/contract/prose';
import type { Tone } from './dialects/tones';
import { positionAt, type Line } from '../core/source';

/** Finished prose, such as a stat block, standing where it was written. */
export interface Placed extends Node {
  type: 'placed';
  prose: ProseNode;
  rolls?: Roller;
}

/** What a link rolls: the table or list that starts on `line`, so many times, and perhaps only the column of that name. */
export interface Roller {
  line: Line;
  count: number;
  column: string;
}

/** Boxed text for the GM alone, such as a footnote. It is never sent to the players. */
export interface Aside extends Parent {
  type: 'aside';
  tone?: Tone;
}

declare module 'mdast' {
  interface Blockquote {
    /** What its source says it is. Any tone but `read` makes it the GM's, unless it is read as a stat block. */
    tone?: Tone;
  }
  interface Code {
    /** For a stat block that is its note's only one: what the note is called, and then its aliases. */
    noteNames?: string[];
  }
  interface RootContentMap {
    placed: Placed;
    aside: Aside;
  }
  interface BlockContentMap {
    placed: Placed;
    aside: Aside;
  }
}

/** The kinds of node in which a reader looks for further blocks. */
export const HOLDS_BLOCKS = new Set(['blockquote', 'list', 'listItem', 'aside']);

export const placed = (prose: ProseNode, line: Line): Placed => ({ type: 'placed', prose, position: positionAt(line) });

export const quote = (tone: Tone, children: RootContent[], position: Node['position']): Blockquote => ({
  type: 'blockquote',
  tone,
  children: children as Blockquote['children'],
  position,
});

/** A box under its title. The title of read-aloud text is a cue for the GM, and is not sent. */
export function aside(
  tone: Tone,
  title: PhrasingContent[],
  body: RootContent[],
  position: Node['position'],
): Aside | Blockquote {
  const heading: RootContent[] = title.length ? [{ type: 'heading', depth: 5, children: title, position }] : [];
  if (tone !== 'read') return { type: 'aside', tone, children: [...heading, ...body], position };
  return quote(tone, title.length ? [aside('label', title, [], position), ...body] : body, position);
}

export const rootOf = (children: RootContent[]): Root => ({ type: 'root', children });

/** How we show what we could not read. */
export const asTyped = (value: string, line: Line): Code => ({ type: 'code', value, position: positionAt(line) });

/** These nodes and all that is in them, in reading order. It is several times as fast as `visit`. */
export function everyNode(nodes: readonly RootContent[], found: RootContent[] = []): RootContent[] {
  for (const node of nodes) {
    found.push(node);
    if ('children' in node) everyNode(node.children, found);
  }
  return found;
}

/** All that these nodes hold, but not where they stand, so that it outlasts a new line above them. */
export function contentOf(nodes: readonly RootContent[]): string {
  const fields: unknown[] = [];
  for (const node of everyNode(nodes))
    for (const name in node) {
      const value: unknown = node[name as keyof RootContent];
      if (name !== 'position') fields.push(name, name === 'children' ? (node as Parent).children.length : value);
    }
  return JSON.stringify(fields);
}

/** Swaps nodes at any depth for what `swap` gives. Nothing given keeps the node, and looks inside it. */
export function swapNodes(nodes: RootContent[], swap: (node: RootContent) => RootContent[] | undefined): RootContent[] {
  const left: RootContent[] = [];
  for (const node of nodes) {
    const swapped = swap(node);
    if (!swapped && 'children' in node) (node as Parent).children = swapNodes(node.children, swap);
    if (swapped) for (const other of swapped) left.push(other);
    else left.push(node);
  }
  return left;
}
