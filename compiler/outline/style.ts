import type { RootContent } from 'mdast';

/** A top-level node that may open an area. */
export interface Candidate {
  index: number;
  key: string;
  name: string;
  /** A heading of this level or higher ends the area, as any level 1 or 2 heading does. */
  endsAt: number;
  /** What is left of the node once the key and name are taken out: the start of the area's text. */
  rest: RootContent[];
}

/** One way of writing areas. */
export interface AreaStyle {
  name: string;
  offer(nodes: readonly RootContent[]): Candidate[];
}
