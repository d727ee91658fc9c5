import { widthOf } from '../../../core/box';
import { around, runsOf, sharedWidth, textOf, type Box, type Line } from './page';

/** The lines of each cell of each row. */
export type Grid = Line[][][];

interface Row extends Box {
  cells: Line[][];
  /** Its range among the page's lines. */
  from: number;
  to: number;
}

const TALLEST_CELL = 12;

const stepsRight = (last: Line, next: Line) =>
  next.left > last.right && next.top < last.bottom + last.size * 2 && next.top > last.top - last.size * TALLEST_CELL;
const stepsDown = (last: Line, next: Line) =>
  sharedWidth(last, next) > 0 && next.top > last.top && next.top - last.bottom < last.size * 0.9;

/** A table is drawn a cell at a time, so a row shows as a step to the right that is soon taken back. */
function rowAt(lines: readonly Line[], step: number, earliest: number): Row | undefined {
  const [last, next] = [lines[step - 1], lines[step]];
  if (!last || !next || !stepsRight(last, next)) return undefined;
  // The end of one column's text, and a table at the top of the next.
  if (/^\d?d\d+$/i.test(textOf(next)) && last.pieces.length > 2 && textOf(last).endsWith('.')) return undefined;
  let cell = [next];
  const cells = [[last], cell];
  let to = step + 1;
  for (let [end, line] = [next, lines[to]]; line; [end, line] = [line, lines[++to]]) {
    // A justified line of few words looks like several cells, until the next line runs under them all.
    const under = cells.findIndex((other) => Math.abs(around(other).left - line.left) < 1);
    const isWithin = under > 0 && line.top > end.top && line.top - end.bottom < end.size * 0.6;
    if (isWithin && line.right > around(cells[under + 1] ?? []).left) cells.push((cell = cells.splice(under).flat()));
    if (line.left > around(cell).right && stepsRight(end, line)) cells.push((cell = [line]));
    else if (line.baseline === end.baseline && line.left > end.right) cell.push(line);
    else if (
      stepsDown({ ...end, ...around(cell), top: end.top }, line) &&
      line.left > around(cells.at(-2) ?? []).right &&
      cell.length < TALLEST_CELL * 2
    )
      cell.push(line);
    else break;
  }
  const rest = around(cells.slice(1).flat());
  // A first cell that is centred in its row rises as far above the others as it hangs below.
  const isCentred =
    last.bottom > rest.bottom + 1 && Math.abs(((last.baseline - next.baseline) / last.size + 0.2) % 1.2) > 0.4;
  const top = rest.top - (isCentred ? last.bottom - rest.bottom : 0) - last.size * 0.4;
  let from = step - 1;
  for (
    let [below, line] = [last, lines[from - 1]];
    line && from > earliest;
    [below, line] = [line, lines[--from - 1]]
  ) {
    if (!stepsDown(line, below) || line.top < top || line.right > next.left) break;
    cells[0]?.unshift(line);
  }
  const box = around(cells.flat());
  return rest.top < last.bottom + 1 || rest.bottom > box.bottom - 1 ? { ...box, cells, from, to } : undefined;
}

/** The stretches across the page that cells cover, with clear ground between. */
function columnsOf(rows: readonly Row[]): Box[] {
  const cells = rows.flatMap((row) => row.cells.map(around)).sort((a, b) => a.left - b.left);
  return runsOf(cells, (_, next, run) => next.left < around(run).right).map(around);
}

function toGrid(rows: Row[]): Grid | undefined {
  const most = Math.max(...rows.map(({ cells }) => cells.length));
  const [all, full] = [columnsOf(rows), columnsOf(rows.filter(({ cells }) => cells.length === most))];
  const columns = all.length >= full.length ? all : full;
  if (columns.length < 2 || rows.filter(({ cells }) => cells.length > 1).length < 2) return undefined;
  const lines = rows.flatMap(({ cells }) => cells.flat());
  const size = lines[0]?.size ?? 10;
  const runOn = rows.flatMap(({ cells }) => cells).filter(([line]) => line && /^\p{Ll}/u.test(textOf(line)));
  const isWide = columns.every((column) => widthOf(column) > size * 10);
  if (isWide && (runOn.length > rows.length * 0.6 || lines.length > rows.length * columns.length * 3)) return undefined;
  // Frames of text that were drawn one after the other.
  if (rows.length < 3 && rows.some(({ cells }) => cells.some((cell) => cell.length > 4))) return undefined;
  // Two justified lines of few words have wide gaps too.
  if (rows.length < 3 && runOn.length > 1) return undefined;
  // Numbers that hang beside their text, with no header, are a list or a key to rooms.
  const hangs = ({ cells }: Row) => {
    const [number, text] = cells.map(([line]) => line);
    return number && text && /^\d+$/.test(textOf(number)) && Math.abs(number.baseline - text.baseline) < size * 0.4;
  };
  if (columns.length === 2 && rows.every(hangs)) return undefined;
  const grid: Grid = [];
  for (const { cells } of rows) {
    const row = columns.map((): Line[] => []);
    for (const cell of cells) {
      const box = around(cell);
      const index = columns.findIndex((column) => column.right > box.left);
      row.at(index)?.push(...cell);
    }
    const above = grid.at(-1);
    if (above && row[0]?.length === 0 && grid.length > 1) row.forEach((cell, i) => above[i]?.push(...cell));
    else grid.push(row);
  }
  return grid;
}

/** The tables among a page's lines, which are in the order that they are drawn. */
export function findTables(lines: readonly Line[]): Grid[] {
  const rows: Row[] = [];
  for (let step = 1; step < lines.length; step++) {
    const row = rowAt(lines, step, rows.at(-1)?.to ?? 0);
    if (!row) continue;
    const above = rows.at(-1);
    const lone = above && row.from === above.to + 1 ? lines[above.to] : undefined;
    // One cell alone is a row if it keeps to its column.
    const isCell =
      lone &&
      above &&
      [above, row].every(({ cells }) => cells.filter((cell) => sharedWidth(around(cell), lone) > 0).length === 1);
    if (
      isCell &&
      lone.size <= (row.cells[0]?.[0]?.size ?? 0) &&
      lone.pieces[0]?.type.weight === row.cells[1]?.[0]?.pieces[0]?.type.weight
    )
      rows.push({ ...around([lone]), cells: [[lone]], from: above.to, to: row.from });
    rows.push(row);
    step = row.to;
  }
  const follows = (last: Row, next: Row) => {
    const size = next.cells[0]?.[0]?.size ?? 10;
    return (
      next.from === last.to && next.top > last.top && next.top - last.bottom < size * 2.2 && sharedWidth(last, next) > 0
    );
  };
  return runsOf(rows, follows).flatMap((run) => {
    const grid = toGrid(run);
    return grid ? [grid] : [];
  });
}
