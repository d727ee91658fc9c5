import type { Ground } from '../../contract/ground';
import type { AreaId } from '../../contract/ids';
import { CELL, cellsAround, PLAN_SIDE, squaresApart, type FloorPlan } from './floor-plan';
import { Sight } from './sight';

/** All in squares. */
const PASSAGE = {
  /** On a traced plan a door is ink, which lies between the passage and the room's outline. */
  doorDepth: 0.45,
  /** Floor that lies along a room for further than this is beside it, and doesn't lead into it. */
  widestMouth: 2.2,
  /** A mouth this near a hidden door is cut short by the door's plug. It may be rock, or the secret way itself. */
  besideSecret: 1.2,
  /** With more floor than this to each square of its length, it is a hall or the rock. */
  mostFloor: 12,
  /** How far to each side of the way is uncovered, and how much is blocked to look for a second way. */
  sides: 1.3,
};

const STEPS = [-1, 1, -PLAN_SIDE, PLAN_SIDE];

const isOnRim = (cell: number) =>
  cell < PLAN_SIDE || cell >= PLAN_SIDE * (PLAN_SIDE - 1) || (cell + 1) % PLAN_SIDE <= 1;

/** Doors are no obstacle, since the party has been through them. */
const isPassable = ({ cells }: FloorPlan, cell: number) => cells[cell] === CELL.floor || cells[cell] === CELL.door;

/** The cells outside every area from which this one can be entered. */
function thresholdOf(plan: FloorPlan, area: AreaId): Set<number> {
  const { areaCells, isTraced, square } = plan;
  const mark = plan.areas.indexOf(area) + 1;
  const depth = isTraced ? Math.ceil(PASSAGE.doorDepth * Math.max(...square)) : 1;
  const threshold = new Set<number>();
  for (let cell = areaCells.indexOf(mark); mark > 0 && cell >= 0; cell = areaCells.indexOf(mark, cell + 1)) {
    if (!isTraced && !isPassable(plan, cell)) continue;
    for (const step of STEPS)
      for (let near = cell + step, left = depth; left > 0 && areaCells[near] === 0; near += step, left--)
        if (isPassable(plan, near)) {
          threshold.add(near);
          break;
        }
  }
  return threshold;
}

/** The floor that these cells lead to outside the areas, nearest first. `cameFrom` marks it, with one more than the cell before. */
function flood(plan: FloorPlan, starts: number[], cameFrom: Int32Array): number[] {
  const reached = starts.filter((cell) => cameFrom[cell] === 0);
  for (const cell of reached) cameFrom[cell] = -1;
  for (const cell of reached) {
    if (isOnRim(cell)) continue;
    for (const step of STEPS) {
      const next = cell + step;
      if (cameFrom[next] !== 0 || plan.areaCells[next] !== 0 || !isPassable(plan, next)) continue;
      cameFrom[next] = cell + 1;
      reached.push(next);
    }
  }
  return reached;
}

/** The shortest way, with the cells round `blocked` left out. Empty where there is none. */
function wayBetween(plan: FloorPlan, starts: number[], ends: Set<number>, blocked?: number): number[] {
  const cameFrom = new Int32Array(plan.cells.length);
  if (blocked !== undefined) for (const cell of cellsAround(plan, blocked, PASSAGE.sides)) cameFrom[cell] = -1;
  const way: number[] = [];
  const end = flood(plan, starts, cameFrom).find((cell) => ends.has(cell));
  for (let cell = end ?? -1; cell >= 0; cell = (cameFrom[cell] ?? 0) - 1) way.push(cell);
  return way;
}

/** Each stretch of floor that touches both thresholds, as its cells and those of them on the first threshold. */
function linksBetween(plan: FloorPlan, from: Set<number>, to: Set<number>): { floor: number[]; starts: number[] }[] {
  const cameFrom = new Int32Array(plan.cells.length);
  const isBesideSecret = (cell: number) =>
    plan.hiddenDoors.some((door) => squaresApart(plan, door, cell) < PASSAGE.besideSecret);
  return [...from].flatMap((start) => {
    const floor = flood(plan, [start], cameFrom);
    const mouths = [from, to].map((threshold) => floor.filter((cell) => threshold.has(cell)));
    const widest = PASSAGE.widestMouth * Math.max(...plan.square);
    // On a traced plan, blank rock can look like floor.
    const isRock =
      plan.isTraced &&
      (floor.some(isOnRim) || mouths.some((mouth) => mouth.length > widest || mouth.some(isBesideSecret)));
    return isRock || mouths.some((mouth) => mouth.length === 0) ? [] : { floor, starts: mouths[0] ?? [] };
  });
}

/** The ground along the way from one area to the next. None where there are several ways, or the plan is doubtful. */
export function passageBetween(plan: FloorPlan, from: AreaId, to: AreaId): Ground[] {
  const ends = thresholdOf(plan, to);
  const [link, ...others] = linksBetween(plan, thresholdOf(plan, from), ends);
  if (!link || others.length > 0) return [];
  const way = wayBetween(plan, link.starts, ends);
  const [across, down] = plan.square;
  const length = Math.max(1, way.length / Math.max(across, down));
  if (plan.isTraced && link.floor.length / (across * down) > PASSAGE.mostFloor * length) return [];
  const isBypassed = (share: number) =>
    wayBetween(plan, link.starts, ends, way[Math.floor(way.length * share)]).length > 0;
  if ([0.25, 0.5, 0.75].some(isBypassed)) return [];
  const sight = new Sight(plan, (area) => area === from || area === to);
  const stride = Math.ceil(Math.min(across, down) / 3);
  way.forEach((cell, i) => (i % stride === 0 || i === way.length - 1) && sight.lookFrom(cell, PASSAGE.sides));
  return sight.ground();
}
