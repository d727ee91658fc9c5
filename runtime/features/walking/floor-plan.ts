import type { Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import type { AreaId } from '../../contract/ids';
import { clamp, hundredths } from '../../geometry/numbers';
import { minus } from '../../geometry/point';
import { range } from '../../trace/mask';

/** Cells across the map, and as many down. */
export const PLAN_SIDE = 1024;

/** `INK` is a wall that has a thickness, of which the party sees the near face. */
export const CELL = { floor: 0, window: 1, door: 2, wall: 3, ink: 4 } as const;

/** What stands in the party's way, on a grid of cells. */
export interface FloorPlan {
  cells: Uint8Array;
  /** For each cell, one more than the index in `areas` of the area that holds it, or 0. */
  areaCells: Uint16Array;
  areas: AreaId[];
  /** Whether the walls were traced from the picture, and so may have gaps. */
  isTraced: boolean;
  /** The middle cell of each patched secret door, where the walls were traced. */
  hiddenDoors: number[];
  /** A square of the map, in cells across and down. */
  square: Point;
}

/** Where an area lies, for the plan. */
export interface AreaGround {
  id: AreaId;
  grounds: Ground[];
}

const inPlan = (cell: number) => clamp(Math.floor(cell), 0, PLAN_SIDE - 1);

export const cellAt = ([x, y]: Point): number =>
  inPlan((y * PLAN_SIDE) / 100) * PLAN_SIDE + inPlan((x * PLAN_SIDE) / 100);

/** A cell's column and row. */
const placeOf = (cell: number): Point => [cell % PLAN_SIDE, Math.floor(cell / PLAN_SIDE)];

/** Rounded, as it is saved. */
export const pointOf = (cell: number) => placeOf(cell).map((n) => hundredths(((n + 0.5) * 100) / PLAN_SIDE)) as Point;

/** In cells, across and down. */
export const offsetBetween = (from: number, to: number): Point => minus(placeOf(to), placeOf(from));

export function squaresApart({ square }: FloorPlan, a: number, b: number): number {
  // Plain arithmetic, as this runs for every cell that is seen.
  const across = ((a % PLAN_SIDE) - (b % PLAN_SIDE)) / square[0];
  const down = (Math.floor(a / PLAN_SIDE) - Math.floor(b / PLAN_SIDE)) / square[1];
  return Math.sqrt(across * across + down * down);
}

export const areaAt = ({ areas, areaCells }: FloorPlan, cell: number): AreaId | undefined =>
  areas[(areaCells[cell] ?? 0) - 1];

/** Visits the cells after `from`, until `visit` gives false. It never steps diagonally, so it can't slip through a wall. */
export function traverse(from: number, across: number, down: number, visit: (cell: number) => boolean): void {
  let [x, y] = placeOf(from);
  const width = Math.abs(across);
  const height = Math.abs(down);
  for (let xs = 0, ys = 0; xs < width || ys < height;) {
    if ((1 + 2 * xs) * height < (1 + 2 * ys) * width) {
      x += Math.sign(across);
      xs++;
    } else {
      y += Math.sign(down);
      ys++;
    }
    if (x < 0 || y < 0 || x >= PLAN_SIDE || y >= PLAN_SIDE || !visit(y * PLAN_SIDE + x)) return;
  }
}

export function traverseTo(from: number, to: number, visit: (cell: number) => boolean): void {
  traverse(from, ...offsetBetween(from, to), visit);
}

/** The cells within so many squares of one. */
export function cellsAround(plan: FloorPlan, middle: number, squares: number): number[] {
  const [x, y] = placeOf(middle);
  const reach = squares * Math.max(...plan.square);
  const span = (at: number) => range(inPlan(at - reach), inPlan(at + reach));
  return span(y)
    .flatMap((row) => span(x).map((column) => row * PLAN_SIDE + column))
    .filter((cell) => squaresApart(plan, middle, cell) <= squares);
}
