// The same sample of a text's wording by which a rebuild knows a room again. It holds none of the words.
import { hashWordPairs, sketchComparer, sketchPairs } from '../../runtime/contract/outline/sketch';

/** Enough to put a likeness within about 0.05 of the true one. */
const SAMPLES = 128;

/** Of runs of four words: two whole dungeons from one generator share most of their pairs. */
export function sketchOf(text: string): string {
  const pairs = hashWordPairs(text);
  const runs = pairs.map((pair, i) => pair ^ (pairs[i + 2] ?? 0));
  return sketchPairs(runs, SAMPLES);
}

/** How much of their wording the two share, from 0 to 1. */
export const likeness = (first: string | undefined, second: string | undefined): number =>
  sketchComparer()(first, second);

export const LIKENESS = {
  /** The same text, give or take corrections. */
  same: 0.9,
  /** Most is shared, as after an evening's edits. */
  edited: 0.55,
  /** More than two adventures get from sharing a licence and a few stat blocks. */
  related: 0.35,
};
