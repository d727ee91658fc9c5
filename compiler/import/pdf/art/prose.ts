import { grown, meets } from './boxes';
import type { Run } from './letters';

const isLong = ({ text }: Run) => text.length > 30 || text.split(' ').length > 5;
const hasWords = ({ text }: Run) => text.length > 11 && text.includes(' ');
/** `3. Empty` */
const isEntry = ({ text }: Run) => /^\d{1,3}[.):]? \p{L}/u.test(text);
const isFlush = (line: Run, run: Run) => Math.abs(line.box.left - run.box.left) < line.size * 2;

/** The next line of a paragraph, or the next piece of the same line. */
function adjoins(line: Run, run: Run): boolean {
  if (run.size < line.size * 0.85) return false;
  const isLevel = Math.abs(line.box.bottom - run.box.bottom) < line.size * 0.3;
  return (isLevel || isFlush(line, run)) && meets(grown(line.box, line.size * (isLevel ? 1.2 : 0.8)), run.box);
}

function heads(line: Run, run: Run): boolean {
  const drop = line.box.top - run.box.bottom;
  return drop > 0 && drop < run.size * 2 && run.size >= line.size && isFlush(line, run) && /\p{L}{3}/u.test(run.text);
}

/** Above this many runs, a page is not compared run with run. */
const MOST_RUNS = 3000;

/** The runs that are running text. The rest may be labels on a picture. */
export function proseOf(runs: Run[]): Set<Run> {
  if (runs.length > MOST_RUNS) return new Set(runs.filter(hasWords));
  const wordy = runs.filter((run) => hasWords(run) || isEntry(run));
  // A narrow column or a list has no long lines, but it stacks them.
  const lines = wordy.filter((run) => isLong(run) || wordy.filter((other) => adjoins(other, run)).length > 2);
  return new Set([...lines, ...runs.filter((run) => lines.some((line) => adjoins(line, run) || heads(line, run)))]);
}
