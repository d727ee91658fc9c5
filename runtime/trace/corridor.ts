import { middleOf } from './core';
import { STEP } from './distance';
import { strongestAhead } from './floor';
import {
  bestOf,
  boxRound,
  crop,
  moved,
  quantile,
  range,
  sideOf,
  spokes,
  spotOf,
  stepsWhile,
  valueAt,
  type Plane,
  type Spot,
} from './mask';
import { wallShown } from './outline';
import type { Plan } from './plan';

/** How far one can go before a wall, up to `most`. */
const run = (walls: Plane, from: Spot, way: Spot, most: number) =>
  stepsWhile((step) => !valueAt(walls, ...moved(from, way, step), 1), most);

const reversed = ([dx, dy]: Spot): Spot => [-dx, -dy];
const rightOf = ([dx, dy]: Spot): Spot => [-dy, dx];

/** The way that the corridor runs: square to the shortest line across it, taken at three places. */
function headingAt(walls: Plane, at: Spot, half: number): Spot {
  const clearest = bestOf(spokes(72).slice(0, 36), (heading) => {
    const lanes = [-0.6, 0, 0.6].map((lane) => moved(at, rightOf(heading), lane * half));
    const reach = (way: Spot) => Math.min(...lanes.map((lane) => run(walls, lane, way, half * 10)));
    const isSlanted = Math.abs(heading[0] * heading[1]) > 0.01;
    return (reach(heading) + reach(reversed(heading))) * (isSlanted ? 1 : 1.25);
  });
  return clearest ?? [1, 0];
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
  const strength = (way: Spot, at: number) => strongestAhead((depth) => valueAt(ink, ...moved(from, way, at + depth)));
  const isSolid = strength(heading, clear) > 0.8 * Math.min(...beside.map((way) => strength(way, half - 1)));
  return clear - walledTo < half * 0.7 || (isAcross && isSolid && clear - walledTo > half * 1.5)
    ? { length: clear, walled: true }
    : { length: walledTo, walled: false };
}

/** The straight stretch of corridor at the spot, with its walls. Null on rock, or on floor too wide to be one. */
export function corridorAt(plan: Plan, spot: Spot, thickest: number): Spot[] | null {
  const { walls } = plan;
  // A click may land on a thin line, but not deep in a wall.
  if (!crop(walls, boxRound(spot, 3), 1).data.includes(0)) return null;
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
  const places = range(-back, ahead).map((by) => moved(rough, heading, by));
  const [left = 0, right = 0] = [reversed(across), across].map((way) =>
    quantile(
      places.map((place) => run(walls, place, way, clearance * 2)),
      0.35,
    ),
  );
  const half = (left + right + 1) / 2;
  if (half > clearance * 1.3) return null;
  const centre = moved(rough, across, (right - left) / 2);
  const wallAt = (from: Spot, way: Spot) => stepsWhile((depth) => valueAt(walls, ...moved(from, way, depth)), thickest);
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
