import { middle } from './boxes';
import type { Run } from './letters';

export interface Key {
  key: string;
  run: Run;
}

/** `4`, `12b`, `C3`, `B-2`, `2.4` */
const NUMBERED = String.raw`(?:[A-Z]{1,2}-?)?[1-9]\d{0,2}(?:[.-]\d{1,2})?[a-zA-Z]?|\d{4}|0\d{1,2}`;
/** `(4)`, `#4`, `4.`, or `4. Well room` */
const LABEL = new RegExp(String.raw`^[#([]?(${NUMBERED})(?:[.):\]]?$|[.):]?\s+(?:[-–—]\s+)?\p{Lu}\p{Ll})`, 'u');
const LETTER = /^\(?([A-Z])[.)]?$/;

/** Letters are keys only as a series from A: a lone S or T marks a secret door or a trap. */
function lettered(runs: Run[]): Key[] {
  const letters = runs.flatMap(
    (run) =>
      LETTER.exec(run.text)
        ?.slice(1)
        .map((key) => ({ key, run })) ?? [],
  );
  let next = 'A';
  while (letters.some(({ key }) => key === next)) next = String.fromCharCode(next.charCodeAt(0) + 1);
  return next > 'C' ? letters.filter(({ key }) => key < next) : [];
}

export function keysOf(runs: Run[]): Key[] {
  const numbered = runs.flatMap(
    (run) =>
      LABEL.exec(run.text)
        ?.slice(1)
        .map((key) => ({ key, run })) ?? [],
  );
  const all = [...numbered, ...lettered(runs)];
  // `3. Crypt` in a legend says less of where the crypt is than a bare `3` does.
  const first = new Map(all.sort((a, b) => b.run.text.length - a.run.text.length).map((key) => [key.key, key]));
  return [...first.values()].sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

const isLevel = (a: Run, b: Run) => Math.abs(middle(a.box)[1] - middle(b.box)[1]) < a.size * 0.3;
const isPlumb = ({ box: a }: Run, { box: b }: Run) =>
  Math.min(Math.abs(a.left - b.left), Math.abs(a.right - b.right), Math.abs(middle(a)[0] - middle(b)[0])) < 1;

/** Whether the text stands in rows and columns, as a table's or a form's does and a map's does not. */
export function isTabular(runs: Run[]): boolean {
  // Room numbers line up on a map's grid too, but a table has more in it than each number once.
  if (keysOf(runs).filter(({ key, run }) => run.text.length <= key.length + 2).length === runs.length) {
    return runs.length > 2 && runs.every((run) => runs[0] && isPlumb(runs[0], run));
  }
  const some = runs.slice(0, 300);
  const has = (run: Run, test: typeof isLevel) => some.some((other) => other !== run && test(run, other));
  return some.filter((run) => has(run, isLevel) && has(run, isPlumb)).length > some.length * 0.6;
}
