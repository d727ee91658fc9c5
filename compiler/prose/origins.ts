import type { ElementNode, ProseNode } from '../../runtime/contract/prose';
import type { Line } from '../core/source';
import type { Roller } from '../markdown/nodes';

/** How finished prose was written, for a feature that reads it afterwards. */
export class Origins {
  readonly lines = new Map<ElementNode, Line>();
  /** Wikilinks that named nothing known at the time, with their targets. */
  readonly wikilinks = new Map<ElementNode, string>();
  /** Links that roll a table. */
  readonly rollers = new Map<ProseNode, Roller>();
}
