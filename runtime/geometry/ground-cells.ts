import type { Point } from '../contract/adventure';
import type { Ground } from '../contract/ground';
import { joinRuns, readRows, intersectRuns, type Run } from './cells';
import { clamp } from './numbers';
import { times } from './point';
import { sidesOf, stretchesAt } from './polygon';

/** The finest cells: this many across any map, and as many down. */
export const SIDE = 2048;
const CELL = 100 / SIDE;

type Visit = (row: number, from: number, to: number) => void;

/** Where a level line meets the ground within `radius` of the line from a to b. All in percent of the width. */
function stretchNear(a: Point, b: Point, radius: number, y: number): Run {
  // Plain variables, as this runs for every row of every stroke.
  let from = Infinity;
  let to = -Infinity;
  const across = b[0] - a[0];
  const down = b[1] - a[1];
  const scale = radius / Math.sqrt(across * across + down * down);
  for (let side = -1; side <= 1; side += 2) {
    const end = side < 0 ? a : b;
    const half = Math.sqrt(radius * radius - (y - end[1]) ** 2);
    if (end[0] - half < from) from = end[0] - half;
    if (end[0] + half > to) to = end[0] + half;
    const along = (y - a[1] - side * scale * across) / down;
    if (!(along >= 0 && along <= 1)) continue;
    const x = a[0] - side * scale * down + along * across;
    from = Math.min(from, x);
    to = Math.max(to, x);
  }
  return [from, to];
}

const cellAt = (percent: number) => clamp(Math.ceil(percent / CELL - 0.5), 0, SIDE);

/** The cells whose middles are within `radius` of the line. */
function visitNear([a, b]: [Point, Point], radius: number, aspect: number, visit: Visit): void {
  const top = Math.min(a[1], b[1]) - radius / aspect;
  const bottom = Math.max(a[1], b[1]) + radius / aspect;
  const start = times(a, [1, aspect]);
  const end = times(b, [1, aspect]);
  for (let row = cellAt(top); row < cellAt(bottom); row++) {
    const [from, to] = stretchNear(start, end, radius, (row + 0.5) * CELL * aspect);
    if (to > from) visit(row, cellAt(from), cellAt(to));
  }
}

/** Visits the cells that lie wholly within the ground or, with `grow`, all that it touches. */
export function visitCells(ground: Ground, aspect: number, grow: boolean, visit: Visit): void {
  const toCorner = (CELL * Math.hypot(1, aspect)) / 2;
  const { points } = ground;
  if (ground.kind === 'cells') {
    const scale = SIDE / ground.side;
    readRows(ground.rows, ground.side).forEach((runs, y) => {
      for (const [from, to] of runs) for (let i = 0; i < scale; i++) visit(y * scale + i, from * scale, to * scale);
    });
  } else if (ground.kind === 'stroke') {
    const radius = ground.radius + (grow ? toCorner : -toCorner);
    if (radius > 0) points.forEach((point, i) => visitNear([points[i - 1] ?? point, point], radius, aspect, visit));
  } else {
    const rim = new Map<number, Run[]>();
    for (const side of sidesOf(points))
      visitNear(side, toCorner, aspect, (row, from, to) => rim.set(row, [...(rim.get(row) ?? []), [from, to]]));
    const heights = points.map(([, y]) => y);
    const top = Math.min(...heights) - CELL;
    const bottom = Math.max(...heights) + CELL;
    for (let row = cellAt(top); row < cellAt(bottom); row++) {
      const inside = stretchesAt(points, (row + 0.5) * CELL).map(([from, to]): Run => [cellAt(from), cellAt(to)]);
      const edge = joinRuns(rim.get(row) ?? []);
      const offEdge = edge.map(([, to], i): Run => [to, edge[i + 1]?.[0] ?? SIDE]);
      for (const run of grow ? [...inside, ...edge] : intersectRuns(inside, [[0, edge[0]?.[0] ?? SIDE], ...offEdge]))
        visit(row, ...run);
    }
  }
}
