import { heightOf, widthOf } from '../../../core/box';
import {
  around,
  holds,
  sharedHeight,
  sharedWidth,
  type Box,
  type Line,
  type Page,
  type Panel,
  type Shape,
} from './page';

const MOST_SHAPES = 600;
const MOST_TITLE_LINES = 2;
const isNear = (a: number, b: number) => Math.abs(a - b) < 4;
const isLevelRule = (shape: Box) => heightOf(shape) < 4 && widthOf(shape) > 40;
const isUprightRule = (shape: Box) => widthOf(shape) < 7 && heightOf(shape) > 6;

/** Shading and rules are often drawn a line or a paragraph at a time. */
function joinDown(shapes: readonly Shape[]): Shape[] {
  const joined: Shape[] = [];
  for (const shape of shapes.slice(0, MOST_SHAPES).toSorted((a, b) => a.top - b.top)) {
    const above = joined.find(
      (other) =>
        other.fill === shape.fill &&
        isNear(other.left, shape.left) &&
        isNear(other.right, shape.right) &&
        shape.top < other.bottom + 1,
    );
    if (above) above.bottom = Math.max(above.bottom, shape.bottom);
    else joined.push({ ...shape });
  }
  return joined;
}

/** A box of four rules, or a bar down the left of some text. */
function ruled(bar: Shape, bars: Shape[], rules: Shape[], lines: readonly Line[]): Box[] {
  const lid = rules.find(
    (rule) => isNear(rule.left, bar.left) && (isNear(rule.top, bar.top) || isNear(rule.bottom, bar.bottom)),
  );
  if (lid && bars.some((other) => isNear(other.right, lid.right) && isNear(other.top, bar.top)))
    return [around([bar, lid])];
  // The right side of a box is no bar for the next column.
  const isItsLeft = (other: Shape) =>
    other.fill === bar.fill &&
    other.right < bar.left - 40 &&
    isNear(other.top, bar.top) &&
    isNear(other.bottom, bar.bottom);
  if (bars.some(isItsLeft)) return [];
  const level = lines.filter((line) => sharedHeight(bar, line) > 0);
  const beside = level.filter(({ left, size }) => left > bar.right && left < bar.right + size * 2);
  const isBetweenColumns =
    widthOf(bar) < 2 && level.some(({ right, size }) => right < bar.left && right > bar.left - size * 1.2);
  const text = around(beside);
  const fits = beside.length > 0 && heightOf(bar) < heightOf(text) + 24 && widthOf(bar) > 1.2;
  return fits && !isBetweenColumns ? [around([bar, text])] : [];
}

/** A rule above and another below set off text that is all in italics. */
function betweenRules(rule: Shape, rules: Shape[], lines: readonly Line[]): Box[] {
  const next = rules.find(
    (other) => other.top > rule.bottom + 6 && isNear(other.left, rule.left) && isNear(other.right, rule.right),
  );
  const box = around(next ? [rule, next] : []);
  const inside = lines.filter((line) => holds(box, line));
  return inside.length > 0 && inside.every(({ pieces }) => pieces.every(({ type }) => type.italic)) ? [box] : [];
}

/** Whether a ground with these lines on it lies under all of a panel's text, but for a title above them. */
function isGroundOf(panel: Panel, inside: readonly Line[], lines: readonly Line[]): boolean {
  const { top } = around(inside);
  const others = lines.filter((line) => holds(panel, line) && !inside.includes(line));
  return others.length <= MOST_TITLE_LINES && others.every((line) => line.top < top);
}

/** Boxes of two colours may have the same shadow or frame, so a look names every layer. */
const withFill = (look: string, fill: string) => [...new Set([...look.split('+'), fill])].sort().join('+');

/** The boxes and shaded grounds that have text in them, the smallest first. The page's own ground is not one. */
export function findPanels({ shapes, lines, width, height }: Page): Panel[] {
  const seen = shapes.filter(({ fill }) => fill !== '#ffffff');
  const grounds = seen.filter((shape) => widthOf(shape) > 60 && heightOf(shape) > 8);
  const bars = joinDown(seen.filter(isUprightRule)).slice(0, 60);
  const rules = seen
    .filter(isLevelRule)
    .slice(0, 200)
    .sort((a, b) => a.top - b.top);
  const looking = (look: string) => (box: Box) => ({ ...around([box]), look });
  const filled = joinDown(grounds.filter(({ fill }) => fill)).map((ground) => looking(ground.fill)(ground));
  const boxes = [
    ...filled,
    ...grounds
      .filter(({ fill }) => !fill)
      .slice(0, MOST_SHAPES)
      .map(looking('outline')),
    ...bars.flatMap((bar) => ruled(bar, bars, rules, lines).map(looking(`bar${bar.fill}`))),
    ...rules.flatMap((rule) => betweenRules(rule, rules, lines).map(looking('rules'))),
  ];
  const area = (box: Box) => widthOf(box) * heightOf(box);
  const cuts = (box: Box, line: Line) =>
    !holds(box, line) && sharedWidth(box, line) > line.size && sharedHeight(box, line) > line.size * 0.6;
  const panels: Panel[] = [];
  for (const box of boxes.filter((one) => area(one) < width * height * 0.5).sort((a, b) => area(b) - area(a))) {
    const inside = lines.filter((line) => holds(box, line));
    if (inside.length === 0 || lines.some((line) => cuts(box, line))) continue;
    // Words on a picture fill little of it.
    if (widthOf(box) * heightOf(around(inside)) < area(box) * 0.15) continue;
    const outer = panels.find((panel) => inside.every((line) => holds(panel, line)));
    if (!outer || area(box) < area(outer) * 0.4) panels.unshift(box);
    else if (filled.includes(box) && isGroundOf(outer, inside, lines)) outer.look = withFill(outer.look, box.look);
  }
  return panels;
}
