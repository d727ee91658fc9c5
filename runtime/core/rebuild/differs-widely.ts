import { present, type Outline, type OutlinedArea } from '../../contract/outline/schema';
import { countSamples, sketchComparer } from '../../contract/outline/sketch';

/** Texts that share this much of their wording are one text, edited. Unrelated ones share about a twentieth. */
const SAME_TEXT = 0.4;
/** Two adventures may each have an "Entrance", or a room that is "Empty". */
const WEAK_SIGN = 0.4;
const FEWEST_TELLING_SAMPLES = 4;

/** How much of the first list is known again in the second, counted in items. */
function countKnownEntries(entries: OutlinedArea[], others: OutlinedArea[], hasSketches: boolean): number {
  const compare = sketchComparer();
  const words = new Set(others.map((other) => other.words));
  const names = new Set(others.map((other) => other.name.toLowerCase()));
  function weigh(entry: OutlinedArea): number {
    const hasName = entry.name !== '' && names.has(entry.name.toLowerCase());
    const hasWords = entry.words !== '' && words.has(entry.words);
    // With no sketch, the smallest edit hides the words, and the name must do.
    if (!hasSketches) return Number(hasName || hasWords);
    const hasText = hasWords || others.some((other) => compare(entry.sketch, other.sketch) >= SAME_TEXT);
    if (hasText && (hasName || countSamples(entry.sketch) >= FEWEST_TELLING_SAMPLES)) return 1;
    return hasName || hasText ? WEAK_SIGN : 0;
  }
  return entries.reduce((sum, entry) => sum + weigh(entry), 0);
}

/** What both outlines can tell of: one saved by version 2 has no sections, maps or sketches. */
function contentsOf(outline: Outline, isFull: boolean) {
  const entries = present([...outline.areas, ...((isFull && outline.sections) || [])]);
  const pictures = isFull ? present(outline.maps).flatMap(({ image }) => image?.hash ?? []) : [];
  const names = [...outline.monsters, ...outline.tables, ...outline.clocks];
  const written = entries.filter(({ words }) => words !== '');
  const telling = written.length > 0 ? written : entries;
  // Many adventures have wolves and rumours, so names count only where there is nothing better.
  const marks = entries.length === 0 ? [...pictures, ...names] : pictures;
  return { entries: telling, marks, names, size: telling.length + marks.length };
}

/**
 * Whether these look like two adventures, and not one before and after an edit.
 * Growing or cutting is an edit however far it goes: less than half of the smaller must be found in the larger.
 */
export function differsWidely(before: Outline, after: Outline): boolean {
  const isFull = before.sketch !== undefined && after.sketch !== undefined;
  if (isFull && before.edition === after.edition) return false;
  // The same text may have been read in another way, as with a new `areas` setting.
  if (sketchComparer()(before.sketch, after.sketch) >= 2 * SAME_TEXT) return false;
  const first = contentsOf(before, isFull);
  const second = contentsOf(after, isFull);
  const smaller = first.size <= second.size ? first : second;
  const larger = smaller === first ? second : first;
  if (smaller.size === 0) return larger.size > 0;
  const marks = new Set([...larger.marks, ...larger.names]);
  const known =
    countKnownEntries(smaller.entries, larger.entries, isFull) + smaller.marks.filter((mark) => marks.has(mark)).length;
  return known < smaller.size / 2;
}

/** Whether most of the areas have the very same words: enough to take a game of another title for this one's. */
export function isAlike(before: Outline, after: Outline): boolean {
  const known = new Set(before.areas.map(({ words }) => words));
  return after.areas.filter(({ words }) => words && known.has(words)).length > after.areas.length / 2;
}
