import type { GameMap, Patch, Point, Wall } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import { patchesMeet } from '../../geometry/ground';
import { SIDE, visitCells } from '../../geometry/ground-cells';
import { distance, midpoint } from '../../geometry/point';
import { range, type Plane } from '../../trace/mask';
import {
  CELL,
  cellAt,
  offsetBetween,
  PLAN_SIDE,
  traverseTo,
  cellsAround,
  type AreaGround,
  type FloorPlan,
} from './floor-plan';

/** What the plan is made from. Points are in percent. */
export interface PlanSource {
  map: GameMap;
  aspect: number;
  /** The side of a square, in percent of the map's width. */
  square: number;
  areas: AreaGround[];
  /** The picture's walls, for a map that has none of its own. */
  traced: Plane | null;
  patches: Patch[];
  /** Where the GM has opened a door, or a way through a wall. */
  opened: Point[];
  /** The marks of the secret doors that the party has found. */
  found: Patch[];
}

/** In squares: how far inside a room's outline its wall may reach, and the radius of a way opened in a wall. */
const WALL_DEPTH = 0.45;
const WAY = 0.4;
/** In squares: the radius within which a patched door shuts whatever is no room. */
const PLUG = 1;
/** In squares: how far from its mark a secret door's wall may lie, and how far a round room's curves away from that. */
const SECRET = { reach: 0.75, beyond: 0.1 };

export const middleOfWall = ([a, b]: Wall | Patch): Point => midpoint(a, b);

export const isSamePlace = (a: Point, b: Point): boolean => distance(a, b) < 0.01;

function fillGround(cells: Uint8Array | Uint16Array, value: number, ground: Ground, aspect: number): void {
  const scale = SIDE / PLAN_SIDE;
  visitCells(ground, aspect, true, (row, from, to) => {
    const start = Math.floor(row / scale) * PLAN_SIDE;
    cells.fill(value, start + Math.floor(from / scale), start + Math.ceil(to / scale));
  });
}

/** Three cells thick, which closes the hairline cracks that map editors leave at corners. */
function drawWall({ cells }: FloorPlan, [a, b]: Wall, kind: number): void {
  function draw(cell: number): boolean {
    for (const near of [cell, cell - 1, cell + 1, cell - PLAN_SIDE, cell + PLAN_SIDE])
      cells[near] = Math.max(cells[near] ?? 0, kind);
    return true;
  }
  draw(cellAt(a));
  traverseTo(cellAt(a), cellAt(b), draw);
}

/** Cuts a walled way through the wall or two that a secret door's mark stands in or between. */
function openSecretDoor({ cells, square: [across, down] }: FloorPlan, mark: Patch): void {
  const middle = cellAt(middleOfWall(mark));
  const ways = [
    { step: 1, aside: PLAN_SIDE, length: across, width: down },
    { step: PLAN_SIDE, aside: 1, length: down, width: across },
  ].map((way) => {
    const reach = Math.ceil(SECRET.reach * way.length);
    return { ...way, walls: range(-reach, reach).filter((n) => cells[middle + n * way.step] === CELL.wall) };
  });
  // A way that meets more wall runs along it.
  const [way] = ways.filter(({ walls }) => walls.length > 0).sort((a, b) => a.walls.length - b.walls.length);
  if (!way) return;
  const beyond = Math.ceil(SECRET.beyond * way.length);
  const half = Math.ceil(WAY * way.width);
  for (const n of range(Math.min(...way.walls) - beyond, Math.max(...way.walls) + beyond))
    for (const side of range(-half, half))
      cells[middle + n * way.step + side * way.aside] = Math.abs(side) < half ? CELL.floor : CELL.wall;
}

function drawExactWalls(plan: FloorPlan, { map, opened, found }: PlanSource): void {
  const { walls = [], doors = [], windows = [], openings = [] } = map;
  const notSolid = new Set([...doors, ...windows, ...openings].map(String));
  for (const wall of walls) if (!notSolid.has(String(wall))) drawWall(plan, wall, CELL.wall);
  for (const mark of found) openSecretDoor(plan, mark);
  for (const pane of windows) drawWall(plan, pane, CELL.window);
  for (const door of doors)
    if (!opened.some((at) => isSamePlace(at, middleOfWall(door)))) drawWall(plan, door, CELL.door);
}

/** Ink well inside a room is its number or its furniture, and stops nothing. */
function drawTracedWalls({ cells, areaCells }: FloorPlan, { areas, aspect, square }: PlanSource, traced: Plane): void {
  const rims = new Uint8Array(cells.length);
  for (const ground of areas.flatMap(({ grounds }) => grounds)) {
    const rim: Ground =
      ground.kind === 'polygon'
        ? { kind: 'stroke', points: [...ground.points, ...ground.points.slice(0, 1)], radius: WALL_DEPTH * square }
        : ground;
    fillGround(rims, 1, rim, aspect);
  }
  const across = PLAN_SIDE / traced.width;
  const down = PLAN_SIDE / traced.height;
  for (let y = 0; y < traced.height; y++)
    for (let x = 0; x < traced.width; x++) {
      if (!traced.data[y * traced.width + x]) continue;
      for (let row = Math.floor(y * down); row < (y + 1) * down; row++)
        for (let cell = row * PLAN_SIDE + Math.floor(x * across); cell < row * PLAN_SIDE + (x + 1) * across; cell++)
          if (!areaCells[cell] || rims[cell]) cells[cell] = CELL.ink;
    }
}

/** One on a trap's mark, or on a room's open floor, hides a trap, and its shadow would point that out. Any other is a wall. */
function drawPatch({ cells, areaCells }: FloorPlan, [topLeft, bottomRight]: Patch, isTrap: boolean): void {
  const first = cellAt(topLeft);
  const [across, down] = offsetBetween(first, cellAt(bottomRight));
  const under = range(0, down).flatMap((y) =>
    range(0, across).map((x) => ({ cell: first + y * PLAN_SIDE + x, isRim: x % across === 0 || y % down === 0 })),
  );
  // The mark's own ink must not stop the party either, if there is floor all round it.
  const isIsland = isTrap && under.every(({ cell, isRim }) => !isRim || cells[cell] === CELL.floor);
  const isOpenFloor = under.every(
    ({ cell }) => cells[cell] === CELL.floor && areaCells[cell] && areaCells[cell] === areaCells[first],
  );
  for (const { cell } of under)
    if (cells[cell] !== CELL.wall) cells[cell] = isIsland || isOpenFloor ? CELL.floor : CELL.ink;
}

/** A patch that only covers a door's letter is narrower than the passage behind it, which must be shut from wall to wall. */
function plugPassage(plan: FloorPlan, mark: Patch): void {
  const door = cellAt(middleOfWall(mark));
  plan.hiddenDoors.push(door);
  for (const cell of cellsAround(plan, door, PLUG)) if (!plan.areaCells[cell]) plan.cells[cell] = CELL.ink;
}

export function buildPlan(source: PlanSource): FloorPlan {
  const { map, aspect, square, areas, traced, patches, opened } = source;
  const across = (square * PLAN_SIDE) / 100;
  const plan: FloorPlan = {
    cells: new Uint8Array(PLAN_SIDE * PLAN_SIDE),
    areaCells: new Uint16Array(PLAN_SIDE * PLAN_SIDE),
    areas: areas.map(({ id }) => id),
    isTraced: !map.walls?.length,
    hiddenDoors: [],
    square: [across, across / aspect],
  };
  areas.forEach(({ grounds }, i) => grounds.forEach((ground) => fillGround(plan.areaCells, i + 1, ground, aspect)));
  if (!plan.isTraced) drawExactWalls(plan, source);
  else if (traced) drawTracedWalls(plan, source, traced);
  const ways = opened.filter((at) => !map.doors?.some((door) => isSamePlace(at, middleOfWall(door))));
  for (const way of ways) for (const cell of cellsAround(plan, cellAt(way), WAY)) plan.cells[cell] = CELL.floor;
  // Last, so that only lifting a patch opens it.
  for (const patch of patches) {
    const mark = map.secretMarks?.find((one) => patchesMeet(one.patch, patch));
    drawPatch(plan, patch, mark?.kind === 'trap');
    if (mark?.kind === 'door' && plan.isTraced) plugPassage(plan, mark.patch);
  }
  return plan;
}
