import type { Code, Node, Parent, Root, RootContent } from 'mdast';
import type { ProseNode } from '../../runtime/contract/prose';
import { positionAt, type Line } from './source';

/** Finished prose, such as a stat block, standing where it was written. */
export interface Placed extends Node {
  type: 'placed';
  prose: ProseNode;
}

/** Boxed text for the GM alone, such as a footnote. It is never sent to the players. */
export interface Aside extends Parent {
  type: 'aside';
}

declare module 'mdast' {
  interface RootContentMap {
    placed: Placed;
    aside: Aside;
  }
  interface BlockContentMap {
    placed: Placed;
    aside: Aside;
  }
}

export const placed = (prose: ProseNode, line: Line): Placed => ({ type: 'placed', prose, position: positionAt(line) });

export const rootOf = (children: RootContent[]): Root => ({ type: 'root', children });

/** How we show what we could not read. */
export const asTyped = (value: string, line: Line): Code => ({ type: 'code', value, position: positionAt(line) });

/** Swaps nodes at any depth for what `swap` gives. Nothing given keeps the node, and looks inside it. */
export function swapNodes(nodes: RootContent[], swap: (node: RootContent) => RootContent[] | undefined): RootContent[] {
  return nodes.flatMap((node) => {
    const swapped = swap(node);
    if (!swapped && 'children' in node) (node as Parent).children = swapNodes(node.children, swap);
    return swapped ?? node;
  });
}
