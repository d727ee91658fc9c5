import { around, coverage, middle } from './boxes';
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

const isLevel = (a: Run, b: Run) => Math.abs(middle(a.box)[1] - middle(b.box)[1]) < a.size * 0.3;
const isPlumb = ({ box: a }: Run, { box: b }: Run) =>
  Math.min(Math.abs(a.left - b.left), Math.abs(a.right - b.right), Math.abs(middle(a)[0] - middle(b)[0])) < 1;

const LEAST_RULER = 6;

/** A long row or column of evenly spaced figures or letters is a scale, or the names of a grid's lines. */
function withoutRulers(runs: Run[]): Run[] {
  const ticks = runs.filter(({ text }) => /^(?:\d{1,3}|[A-Z])$/.test(text)).slice(0, 400);
  const ruled = new Set<Run>();
  for (const [axis, isInLine] of [isLevel, isPlumb].entries()) {
    for (const tick of ticks) {
      const places = ticks.filter((other) => isInLine(tick, other)).map(({ box }) => middle(box)[axis] ?? 0);
      const steps = places
        .sort((a, b) => a - b)
        .slice(1)
        .map((place, i) => place - (places[i] ?? 0));
      const usual = steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? 0;
      if (steps.filter((step) => Math.abs(step - usual) < 1).length >= LEAST_RULER - 1) ruled.add(tick);
    }
  }
  return runs.filter((run) => !ruled.has(run));
}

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

export function keysOf(labels: Run[]): Key[] {
  const runs = withoutRulers(labels);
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

export const isBare = ({ key, run }: Key) => run.text.length <= key.length + 2;

/** Whether the text stands in rows and columns, as a table's or a form's does and a map's does not. */
export function isTabular(runs: Run[]): boolean {
  const some = runs.slice(0, 300);
  const [first] = some;
  if (!first || some.length < 3) return false;
  // Room numbers line up on a map's grid too, but far apart, and each comes once.
  const isSparse = coverage(around(some), some) < 0.1;
  if (some.every((run) => isPlumb(first, run))) return !isSparse || some.length > 4 || !keysOf(some).some(isBare);
  if (isSparse && keysOf(some).filter(isBare).length > withoutRulers(some).length * 0.7) return false;
  const has = (run: Run, test: typeof isLevel) => some.some((other) => other !== run && test(run, other));
  return some.filter((run) => has(run, isLevel) && has(run, isPlumb)).length > some.length * 0.6;
}
