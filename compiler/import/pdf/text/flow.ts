import { makeLine, ROLL } from './lines';
import { readingOrder, type Placed } from './order';
import { widthOf } from '../../../core/box';
import {
  around,
  holds,
  runsOf,
  sharedHeight,
  sharedWidth,
  textOf,
  type Box,
  type Figure,
  type Line,
  type Page,
  type Panel,
} from './page';
import { findPanels } from './panels';
import { findTables, type Grid } from './tables';

/** A line, with the margins of the text round it. */
export interface SetLine extends Line {
  margins: { left: number; right: number };
}

/** What a page holds, in reading order. */
export type Item = { page: number; panel?: Panel } & (
  { kind: 'line'; line: SetLine } | { kind: 'table'; grid: Grid } | { kind: 'figure'; markdown: string }
);

interface Unit extends Placed {
  items: Item[];
}

/** What looked like cells and is in no table is one line after all, unless it is two columns drawn across. */
function rejoin(lines: readonly Line[]): Line[] {
  const isWide = (line: Line) => widthOf(line) > line.size * 8;
  const startsColumn = (line: Line) => lines.filter(({ left }) => Math.abs(left - line.left) < 1).length > 3;
  const isApart = (last: Line, next: Line) =>
    ((isWide(last) || isWide(next)) && last.pieces.length > 1) || next.left - last.right > last.size * 5;
  const isSameLine = (last: Line, next: Line) =>
    Math.abs(last.baseline - next.baseline) < last.size * 0.4 &&
    next.left > last.right &&
    !next.bullet &&
    (ROLL.test(textOf(last)) || !startsColumn(next) || !isApart(last, next));
  return runsOf(lines, isSameLine).flatMap((run) => {
    const [first] = run;
    if (!first || run.length === 1) return run;
    const { page, drawn, angle, left, bullet } = first;
    return {
      ...makeLine(
        run.flatMap(({ pieces }) => pieces),
        { page, drawn, angle },
      ),
      left,
      bullet,
      numbered: ROLL.test(textOf(first)) || undefined,
    };
  });
}

const isStacked = (last: Line, next: Line) =>
  sharedWidth(last, next) > 0 &&
  next.baseline > last.baseline &&
  next.baseline - last.baseline < last.size * 1.75 &&
  Math.abs(last.size - next.size) < last.size * 0.08;

/** A few short lines say little about where their column ends, so the lines above and below them are asked too. */
function withMargins(stack: Line[], all: readonly Line[], obstacles: readonly Box[], panel?: Box): SetLine[] {
  const box = around(stack);
  const size = stack[0]?.size ?? 10;
  const level = [...all, ...obstacles].filter(
    (other) => other.left > box.right - 1 && sharedHeight(other, box) > -size * 3,
  );
  const limit = level.reduce((least, { left }) => Math.min(least, left), Infinity);
  const column = all.filter(({ left, right }) => Math.abs(left - box.left) < size * 2.5 && right < limit);
  const edges = column.map(({ right }) => right).sort((a, b) => a - b);
  const inset = panel && limit === Infinity ? panel.right - (around(all).left - panel.left) - size * 0.5 : 0;
  const edge = Math.max(box.right, inset, edges[Math.floor(edges.length * 0.85)] ?? 0);
  const left = stack.length > 1 ? box.left : around(column).left;
  return stack.map((line, i) => {
    const near = stack.slice(Math.max(0, i - 4), i + 5);
    const { right } = around(near);
    const isProse = widthOf(box) > size * 10 && near.filter((other) => other.right > right - size * 2.5).length > 2;
    const beside = obstacles.filter((other) => other.left > line.right - 1 && sharedHeight(other, line) > -size);
    const wrap = beside.reduce((least, other) => Math.min(least, Math.max(line.right, other.left - size)), Infinity);
    return {
      ...line,
      margins: { left: stack.length > 1 ? around(near).left : left, right: Math.min(wrap, isProse ? right : edge) },
    };
  });
}

/** A heading moves with the text just under it, so that no cut across the page can part them. */
function withHeadings(units: readonly Unit[]): Unit[] {
  const lineOf = ({ items: [item] }: Unit) => (item?.kind === 'line' ? item.line : undefined);
  const kept = new Set(units);
  for (const unit of units.toSorted((a, b) => b.top - a.top)) {
    const size = unit.items.length < 3 ? lineOf(unit)?.size : undefined;
    if (!size) continue;
    const isText = (other: Unit) =>
      other.top > unit.bottom - 1 &&
      other.top < unit.bottom + size * 1.2 &&
      Math.abs(other.left - unit.left) < size &&
      other.right > unit.right - size &&
      (lineOf(other)?.size ?? 0) < size;
    const text = [...kept].find(isText);
    if (!text) continue;
    Object.assign(text, around([unit, text]), { items: [...unit.items, ...text.items] });
    kept.delete(unit);
  }
  return [...kept];
}

const itemsOf = (units: readonly Unit[], size: number) => readingOrder(units, size).flatMap(({ items }) => items);

/** A figure goes before the first text below it or, failing that, after the last text above it. */
function placeFigure(units: Unit[], figure: Figure, page: number): void {
  const inLine = units.filter((unit) => sharedWidth(unit, figure) > Math.min(widthOf(unit), widthOf(figure)) * 0.3);
  const item: Item = { kind: 'figure', markdown: figure.markdown, page };
  const above = inLine.filter(({ top }) => top < figure.top).sort((a, b) => a.left - b.left)[0];
  const last = above && inLine.findLast((unit) => unit.top < figure.top && sharedWidth(unit, above) > 0);
  let index = last ? units.indexOf(last) + 1 : inLine[0] ? units.indexOf(inLine[0]) : units.length;
  // What stands beside that text, and ends above the figure, comes before it too.
  while (last && (units[index]?.bottom ?? Infinity) < figure.top && Math.abs((units[index]?.top ?? 0) - last.top) < 3)
    index++;
  units.splice(index, 0, { ...figure, drawn: 0, items: [item] });
}

function layOut(page: Page, figures: readonly Figure[], size: number): Item[] {
  const grids = findTables(page.lines);
  const tabled = new Set(grids.flat(3));
  const lines = rejoin(page.lines.filter((line) => !tabled.has(line)));
  const panels = findPanels({ ...page, lines: [...lines, ...tabled] });
  const panelOf = (box: Box) => panels.find((panel) => holds(panel, box) && box.top > panel.top - size);
  const tables = grids.map((grid) => ({ ...around(grid.flat(2)), grid, drawn: grid.flat(2)[0]?.drawn ?? 0 }));
  const homes = new Map<Box, Box | undefined>(lines.map((line) => [line, panelOf(line)]));
  // A table's own ruling is no box, and must not take it out of the box that it is in.
  const inhabited = new Set(homes.values());
  for (const table of tables)
    homes.set(
      table,
      panels.find((panel) => inhabited.has(panel) && holds(panel, table)),
    );
  const unitsIn = (panel?: Panel): Unit[] => {
    const own = lines.filter((line) => homes.get(line) === panel);
    const place = { page: page.number, panel };
    const obstacles = panel ? [] : [...figures, ...panels];
    return [
      ...runsOf(own, isStacked).map((stack) => ({
        ...around(stack),
        drawn: stack[0]?.drawn ?? 0,
        items: withMargins(stack, own, obstacles, panel).map((line): Item => ({ kind: 'line', line, ...place })),
      })),
      ...tables
        .filter((table) => homes.get(table) === panel)
        .map((table): Unit => ({ ...table, items: [{ kind: 'table', grid: table.grid, ...place }] })),
    ];
  };
  const boxed = panels.flatMap((panel) => {
    const units = unitsIn(panel);
    return units[0] ? { ...around([panel]), drawn: units[0].drawn, items: itemsOf(units, size) } : [];
  });
  const units = readingOrder([...withHeadings(unitsIn()), ...boxed], size, figures);
  for (const figure of figures) placeFigure(units, figure, page.number);
  return units.flatMap(({ items }) => items);
}

/** Text at an angle is laid out by itself, after the rest. */
export function flowOf(page: Page, figures: readonly Figure[], size: number): Item[] {
  const angles = [...new Set([0, ...page.lines.map(({ angle }) => angle)])];
  return angles.flatMap((angle) => {
    const lines = page.lines.filter((line) => line.angle === angle);
    return angle === 0 ? layOut({ ...page, lines }, figures, size) : layOut({ ...page, lines, shapes: [] }, [], size);
  });
}
