import { grown, meets } from './boxes';
import type { Run } from './letters';

const isLong = ({ text }: Run) => text.length > 30 || text.split(' ').length > 5;
const hasWords = ({ text }: Run) => text.length > 11 && text.includes(' ');

/** The next line of a paragraph, or the next piece of the same line. */
function adjoins(line: Run, run: Run): boolean {
  const isLevel = Math.abs(line.box.bottom - run.box.bottom) < line.size * 0.3;
  const isFlush = Math.abs(line.box.left - run.box.left) < line.size * 2;
  if (run.size < line.size * 0.85) return false;
  return isLevel
    ? meets(grown(line.box, line.size * 1.2), run.box)
    : isFlush && meets(grown(line.box, line.size * 0.8), run.box);
}

/** Above this many runs, a page is not compared run with run. */
const MOST_RUNS = 3000;

/** The runs that are running text. The rest may be labels on a picture. */
export function proseOf(runs: Run[]): Set<Run> {
  if (runs.length > MOST_RUNS) return new Set(runs.filter(hasWords));
  const wordy = runs.filter(hasWords);
  // A narrow column has no long lines, but it stacks them.
  const lines = wordy.filter((run) => isLong(run) || wordy.filter((other) => adjoins(other, run)).length > 2);
  return new Set([...lines, ...runs.filter((run) => lines.some((line) => adjoins(line, run)))]);
}
