import { heightOf } from '../../../core/box';
import { boxRound, middleOf, overlap, type Box } from './box';
import type { Word } from './words';

/** In heights, from one line of a legend or a table to the next. */
const LINE_PITCH = 4;
/** Rooms are never this close. */
const TIGHT_PITCH = 2.2;
/** So many numbers in order along one line are a ruler, however far apart they stand. */
const RULER = 6;

const isUnder = (a: Box, b: Box) =>
  b.top > a.top + heightOf(a) * 0.8 &&
  Math.min(Math.abs(a.left - b.left), Math.abs(a.right - b.right), Math.abs(middleOf(a).x - middleOf(b).x)) <
    heightOf(a) * 0.7;
const isBeside = (a: Box, b: Box) => b.left > a.right && Math.abs(middleOf(a).y - middleOf(b).y) < heightOf(a) * 0.3;
const stepFrom = (a: Word, b: Word) => parseInt(b.text) - parseInt(a.text);

function runsOf(words: readonly Word[], follows: (word: Word, next: Word) => boolean): Word[][] {
  const runs: Word[][] = [];
  for (const word of words) {
    const run = runs.find((some) => some.slice(-2).some((last) => follows(last, word)));
    if (run) run.push(word);
    else runs.push([word]);
  }
  return runs;
}

/** The words that stand in a legend, a table or a ruler, and so say nothing of where an area is. */
export function findListed(words: readonly Word[]): Set<Word> {
  const down = words.toSorted((a, b) => a.top - b.top);
  const across = words.toSorted((a, b) => a.left - b.left);
  const legends = runsOf(down, (a, b) => {
    // A line or two may have been misread.
    const lines = [2, 3].includes(stepFrom(a, b)) ? stepFrom(a, b) : 1;
    return isUnder(a, b) && b.top - a.top < heightOf(a) * LINE_PITCH * lines && !(stepFrom(a, b) < 0);
  }).filter((run) => {
    const count = new Set(run.map(({ text }) => text)).size;
    const hasNames = run.filter(({ isInText }) => isInText).length * 2 >= count;
    const isTight = heightOf(boxRound(run)) < count * TIGHT_PITCH * Math.min(...run.map(heightOf));
    return count >= (hasNames || isTight ? 3 : 5);
  });
  // A misread line breaks the order, but still stands in the column.
  const columns = legends.map(boxRound);
  const inColumns = words.filter((word) =>
    columns.some(({ left, top, right, bottom }) => {
      const reach = heightOf(word) * TIGHT_PITCH;
      return overlap(word, { left, right, top: top - reach, bottom: bottom + reach }) > 0.3;
    }),
  );
  // A hex map's numbers stand in order too, but are longer.
  const counts = (a: Word, b: Word) => b.text.length < 3 && Math.abs(stepFrom(a, b)) === 1;
  const rulers = [
    ...runsOf(down, (a, b) => counts(a, b) && isUnder(a, b)),
    ...runsOf(across, (a, b) => counts(a, b) && isBeside(a, b)),
  ].filter((run) => run.length >= RULER);
  return new Set([...inColumns, ...rulers.flat()]);
}
