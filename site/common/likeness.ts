// The same sample of a text's wording by which a rebuild knows a room again. It holds none of the words.
import { hashWordPairs, sketchComparer, sketchPairs } from '../../runtime/core/rebuild/sketch';

/** Enough to put a likeness within about 0.05 of the true one. */
const SAMPLES = 128;

export const sketchOf = (text: string): string => sketchPairs(hashWordPairs(text), SAMPLES);

/** How much of their wording the two share, from 0 to 1. */
export const likeness = (first: string | undefined, second: string | undefined): number =>
  sketchComparer()(first, second);

export const LIKENESS = {
  /** The same text, give or take corrections. */
  same: 0.93,
  /** Most is shared, as after an evening's edits. */
  edited: 0.55,
  /** More than two adventures get from sharing a licence and a few stat blocks. */
  related: 0.35,
};
