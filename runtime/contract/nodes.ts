import { memoize } from './memoize';
import { walk, type Prose, type ProseNode } from './prose';

type Nodes = readonly Exclude<ProseNode, string>[];

/** Every node of a text, outer ones first. A text never changes in play, so each is walked once. */
export const nodesIn = memoize((prose: Prose): Nodes => walk(prose));
