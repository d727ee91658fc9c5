import { middleOf } from './core';
import { STEP } from './distance';
import { quantile, sideOf, spotOf, valueAt, type Plane, type Spot } from './mask';
import { wallShown } from './outline';
import type { Plan } from './plan';

/** How far one can go before a wall, up to `most`. */
function run(walls: Plane, [x, y]: Spot, [dx, dy]: Spot, most: number): number {
  let length = 0;
  while (length < most && !valueAt(walls, x + dx * (length + 1), y + dy * (length + 1), 1)) length++;
  return length;
}

const moved = ([x, y]: Spot, [dx, dy]: Spot, by: number): Spot => [x + dx * by, y + dy * by];
const reversed = ([dx, dy]: Spot): Spot => [-dx, -dy];
const rightOf = ([dx, dy]: Spot): Spot => [-dy, dx];

/** The way that the corridor runs: square to the shortest line across it, taken at three places. */
function headingAt(walls: Plane, at: Spot, half: number): Spot {
  let [best, bestScore]: [Spot, number] = [[1, 0], -Infinity];
  for (let degrees = 0; degrees < 180; degrees += 5) {
    const heading: Spot = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const lanes = [-0.6, 0, 0.6].map((lane) => moved(at, rightOf(heading), lane * half));
    const reach = (way: Spot) => Math.min(...lanes.map((lane) => run(walls, lane, way, half * 10)));
    const score = (reach(heading) + reach(reversed(heading))) * (degrees % 90 ? 1 : 1.25);
    if (score > bestScore) [best, bestScore] = [heading, score];
  }
  return best;
}

/** How far the corridor goes one way: to a door, round the corner of a bend, or to where it opens into a room. */
function lengthAlong(
  { walls, ink }: Plan,
  from: Spot,
  heading: Spot,
  half: number,
): { length: number; walled: boolean } {
  const clear = run(walls, from, heading, walls.width + walls.height);
  const beside = [rightOf(heading), reversed(rightOf(heading))];
  let [walledTo, walledFor] = [0, Infinity];
  for (let along = 0; along <= clear; along++) {
    const sides = beside.map((way) => run(walls, moved(from, heading, along), way, half * 2));
    const width = sides.reduce((sum, side) => sum + side, 1);
    if (width < half * 1.5 && along < clear - 2) return { length: walledTo, walled: false };
    const isWalled = Math.max(...sides) < half * 1.4 + 1;
    // Past an opening, the walls must go on for a while: a pillar in a room doesn't make it a corridor.
    walledFor = isWalled ? walledFor + 1 : 0;
    if (walledFor > half * 0.7) walledTo = along;
    else if (!isWalled && along - walledTo > half * 2.3 + 2) return { length: walledTo, walled: false };
  }
  // A bend's far wall goes right across, and is as solid as the sides. Anything else in the way stands in a room.
  const isAcross = beside.every(
    (way) => run(walls, moved(moved(from, heading, clear - 4), way, half * 0.7), heading, 9) < 8,
  );
  const strength = (way: Spot, at: number) =>
    Math.max(...[1, 2, 3, 4].map((depth) => valueAt(ink, ...moved(from, way, at + depth))));
  const isSolid = strength(heading, clear) > 0.8 * Math.min(...beside.map((way) => strength(way, half - 1)));
  return clear - walledTo < half * 0.7 || (isAcross && isSolid && clear - walledTo > half * 1.5)
    ? { length: clear, walled: true }
    : { length: walledTo, walled: false };
}

/** The straight stretch of corridor at the spot, with its walls. Null on rock, or on floor too wide to be one. */
export function corridorAt(plan: Plan, spot: Spot, thickest: number): Spot[] | null {
  const { walls } = plan;
  // A click may land on a thin line, but not deep in a wall.
  if ([-3, 0, 3].every((dx) => [-3, 0, 3].every((dy) => valueAt(walls, spot[0] + dx, spot[1] + dy, 1)))) return null;
  const middle = middleOf(plan, spot, 3);
  const clearance = (plan.clearance[middle] ?? 0) / STEP;
  if (clearance < 2.5 || clearance > sideOf(walls) * 0.09) return null;
  const rough = spotOf(walls, middle);
  const heading = headingAt(walls, rough, clearance);
  const across = rightOf(heading);
  // Measured at many places, since the spot may be at a bend or beside a side door.
  const [back, ahead] = [
    run(walls, rough, reversed(heading), clearance * 4),
    run(walls, rough, heading, clearance * 4),
  ];
  const places = Array.from({ length: back + ahead + 1 }, (_, i) => moved(rough, heading, i - back));
  const [left = 0, right = 0] = [reversed(across), across].map((way) =>
    quantile(
      places.map((place) => run(walls, place, way, clearance * 2)),
      0.35,
    ),
  );
  const half = (left + right + 1) / 2;
  if (half > clearance * 1.3) return null;
  const centre = moved(rough, across, (right - left) / 2);
  const wallAt = (from: Spot, way: Spot) => {
    let depth = 0;
    while (depth < thickest && valueAt(walls, ...moved(from, way, depth + 1))) depth++;
    return depth;
  };
  const [start = 0, end = 0] = [reversed(heading), heading].map((way) => {
    const { length, walled } = lengthAlong(plan, centre, way, half);
    return length + (walled ? Math.min(wallAt(moved(centre, way, length), way), thickest / 4) : -2);
  });
  // Floor that is wide, and not much longer, is a room.
  if (half > sideOf(walls) * 0.045 && start + end < half * 4) return null;
  const [leftWall = 0, rightWall = 0] = [reversed(across), across].map((way) => {
    const depths = places.map((place) => wallAt(moved(place, way, run(walls, place, way, half * 2)), way));
    return half + wallShown(depths, thickest);
  });
  const corner = (along: number, aside: number) =>
    moved(moved([centre[0] + 0.5, centre[1] + 0.5], heading, along), across, aside);
  return [corner(-start, -leftWall), corner(end, -leftWall), corner(end, rightWall), corner(-start, rightWall)];
}
