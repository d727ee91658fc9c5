import { floorAt, guessed, type RoomFloor } from './floor';
import type { Plane, Spot } from './mask';
import { planner, type Plan } from './plan';

/** How strong ink must be to count as a wall. The first level keeps thin doors; the last loses the furniture. */
const LEVELS = [30, 50, 70];
/** A later level may add this much floor, for furniture. More than that, and it has lost a wall. */
export const FURNITURE = 1.4;

/** The picture as seen from a floor of one tone. */
export interface Reading {
  ink: Plane;
  planners: ReturnType<typeof planner>[];
  faintest?: ReturnType<typeof planner>;
}

/** From most walls to fewest. Each is made when it is first asked for, and kept. */
export function* plansOf(reading: Reading | null, pin: Spot | null): Generator<Plan> {
  if (!reading) return;
  for (const [i, level] of LEVELS.entries()) yield (reading.planners[i] ??= planner(reading.ink, level))(pin);
}

export const isClosed = ({ rim, open }: RoomFloor) => rim < 0.02 && open < 0.5;

/** Floor that faint lines close, or what is left of a grid, is a tile, a plank or a table top. */
export const isFragment = ({ thin, faint, open, plan }: RoomFloor) =>
  thin + open > 0.45 || (plan.gridded ? thin : faint) > 0.1;

/** Less than most rooms take of the picture. */
export const isSmall = ({ area, plan }: RoomFloor) => area <= plan.walls.data.length * 0.008;

const isRoomSized = (floor: RoomFloor) => !floor.plan.gridded && !isSmall(floor);

/** One faint line across well-walled floor may be a partition, with another room behind it. */
const isPartitioned = (floor: RoomFloor) => isRoomSized(floor) && floor.thin < 0.36 && floor.open < 0.08;

/** The floor, marked as a guess if it has grown by more than furniture takes up from what could have been a room. */
export const grownFrom = (before: RoomFloor, floor: RoomFloor): RoomFloor =>
  floor.area > before.area * FURNITURE && before.open < 0.2 && isRoomSized(before) ? guessed(floor) : floor;

function improves(floor: RoomFloor, best: RoomFloor, { walls }: Plan): boolean {
  // Floor that is already the size of a room gives way only to one that is well closed.
  const mostOpen = best.area > walls.data.length * 0.02 ? 0.36 : 0.5;
  if (floor.area > best.area * FURNITURE) return isFragment(best) && floor.open < mostOpen;
  return floor.area > best.area * 1.01 && floor.open < best.open + 0.12;
}

/** The pin's floor, on the plan that loses the most clutter without losing a wall. */
export function bestFloor(pin: Spot, plans: Iterable<Plan>): RoomFloor | null {
  let best = null as RoomFloor | null;
  for (const plan of plans) {
    const floor = floorAt(plan, pin);
    if (!floor || !isClosed(floor)) continue;
    if (best && floor.area > best.area * FURNITURE && isFragment(best) && isPartitioned(best)) {
      return guessed(best);
    }
    if (!best) best = floor;
    else if (improves(floor, best, plan)) best = grownFrom(best, floor);
    if (best.thin < 0.02 && best.open < 0.2) break;
  }
  return best;
}
