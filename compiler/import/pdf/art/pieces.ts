import { area, around, coverage, grown, height, holds, joined, meets, shared, width } from './boxes';
import { clusters } from './clusters';
import type { Box } from './figure';
import { isTabular, keysOf, type Key } from './keys';
import type { Run } from './letters';
import { isPicture, type Mark } from './marks';
import type { Sheet } from './sheet';

/** The marks that make one picture or drawing. */
export interface Piece {
  box: Box;
  marks: Mark[];
  /** The text on it that is not prose. */
  labels: Run[];
  /** Empty unless the labels make it a map. */
  keys: Key[];
  /** Prose is printed over it. */
  isBackground: boolean;
}

/** In points: an icon, a rule or a drop capital is smaller. */
const LEAST_SIDE = 30;
const LEAST_AREA = 55 * 55;
/** In points: how far off a compass or an outbuilding may stand. */
const REACH = 28;
/** The share of something under prose that makes it a box or a background. */
const UNDER_PROSE = 0.12;
const MOST_GROUPS = 200;

type Group = Pick<Piece, 'box' | 'marks'>;
const groupOf = (marks: Mark[]): Group => ({ marks, box: around(marks) });
const isSizeable = ({ box }: Group) => Math.min(width(box), height(box)) >= LEAST_SIDE && area(box) >= LEAST_AREA;
const total = (marks: Mark[], kind: 'square' | 'free') => marks.reduce((sum, mark) => sum + mark[kind], 0);

/** A box, rule, bullet or underline. */
function dressesProse(mark: Mark, prose: Run[]): boolean {
  const isPlain = mark.square + mark.free <= 16;
  if (!isPlain) return coverage(mark.box, prose) > UNDER_PROSE;
  const reach = grown(mark.box, 3);
  return prose.some((run) => meets(reach, run.box)) && (mark.free === 0 || coverage(reach, prose) > 0.05);
}

/** Each group takes in the smaller ones that `belongs` gives it. */
function gathered(groups: Group[], belongs: (small: Group, large: Group) => boolean): Group[] {
  const kept: Group[] = [];
  for (const group of groups.sort((a, b) => area(b.box) - area(a.box))) {
    const home = kept.find((large) => belongs(group, large));
    if (home) Object.assign(home, { box: joined(home.box, group.box), marks: home.marks.concat(group.marks) });
    else if (kept.length < MOST_GROUPS) kept.push({ ...group });
  }
  return kept;
}

/** A page's pictures and drawings, made of `marks`. Tables, boxes and frames are left to the text. */
export function piecesOf(sheet: Sheet, marks: Mark[], proseRuns: Set<Run>): Piece[] {
  const prose = [...proseRuns];
  const loose = sheet.runs.filter((run) => !proseRuns.has(run));
  const labelsIn = (box: Box) => loose.filter((run) => holds(grown(box, run.size / 2), run.box));
  const isUnderProse = ({ box }: Group) => coverage(box, prose) > UNDER_PROSE;
  const isPageWide = (mark: Mark) => area(mark.box) > area(sheet.box) * 0.7;

  const [backdrops, others] = [true, false].map((wanted) =>
    marks.filter(
      (mark) => isPicture(mark) && (isPageWide(mark) && prose.some((run) => holds(mark.box, run.box))) === wanted,
    ),
  );
  const pictures = [backdrops, others].flatMap((some = []) => clusters(some, sheet.box, 0.5).map(groupOf));
  const paths = marks.filter(
    (mark) =>
      !isPicture(mark) &&
      !mark.isBlank &&
      !(isPageWide(mark) && mark.square + mark.free <= 16) &&
      !dressesProse(mark, prose),
  );
  const drawings = clusters(paths, sheet.box, 4).map(groupOf);
  const groups = gathered([...pictures.filter((group) => !isUnderProse(group)), ...drawings], (small, large) => {
    if (area(shared(small.box, large.box)) > area(small.box) * 0.5) return true;
    if (
      !meets(grown(large.box, REACH), small.box) ||
      [small, large].some(({ marks: [first] }) => first && isPicture(first))
    )
      return false;
    const [own, isRule] = [labelsIn(small.box), width(small.box) > 100 && height(small.box) < 3];
    const both = joined(small.box, large.box);
    const takesProse = prose.some((run) => holds(both, run.box) && !holds(large.box, run.box));
    return !isRule && !takesProse && own.length < 3;
  });

  return [...groups, ...pictures.filter(isUnderProse)].filter(isSizeable).flatMap((group): Piece[] => {
    const [labels, isBackground] = [labelsIn(group.box), isUnderProse(group)];
    const hasPicture = group.marks.some((mark) => isPicture(mark) && area(mark.box) > area(group.box) * 0.02);
    const inside = sheet.runs.filter((run) => holds(group.box, run.box));
    const [free, square] = [total(group.marks, 'free'), total(group.marks, 'square')];
    const isTable =
      labels.length > 0 && (isTabular(labels) || (free < 40 && inside.length > labels.length && isTabular(inside)));
    const found = isTable ? [] : keysOf(labels);
    const isKeyed = found.length >= (hasPicture || free + square < 30 ? 3 : 2) && found.length * 5 >= labels.length;
    // On a page's background, a number with words after it is a heading.
    const isMap = isKeyed && (!isBackground || found.filter(({ run }) => run.text.length < 5).length > 4);
    const isWriting = isTable || coverage(group.box, inside) > UNDER_PROSE;
    const isDrawing = !isWriting && (free > 24 || square > (inside.length > 0 ? 40 + inside.length * 20 : 24));
    if (!isMap && !hasPicture && !isDrawing) return [];
    return [{ ...group, labels, keys: isMap ? found : [], isBackground }];
  });
}
