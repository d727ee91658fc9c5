import { memoize } from '../contract/memoize';
import type { Grid } from './grid';
import { copyOf, indexAt, quantile, valueAt, type Plane, type Spot } from './mask';
import type { Plan } from './plan';

/** Across a thin line once it is blurred, with a pixel for the grid's own error. */
const ACROSS = [-2, -1, 0, 1, 2];
const BESIDE = 3;

/** The pixels of one side of a square, if it is a thin line that comes and goes. A door or a wall is steady. */
function dashesOn({ walls, ink }: Plan, [x, y]: Spot, length: number, isUpright: boolean): number[] {
  const thin: number[] = [];
  const strengths: number[] = [];
  for (let along = 0; along < length; along++) {
    const spotAside = (aside: number) =>
      (isUpright ? [x + aside, y + along] : [x + along, y + aside]).map(Math.floor) as Spot;
    const isWall = (aside: number) => valueAt(walls, ...spotAside(aside), 1) > 0;
    const inked = ACROSS.filter(isWall);
    if (inked.length > 3 || isWall(-BESIDE) || isWall(BESIDE)) continue;
    strengths.push(Math.max(...ACROSS.map((aside) => valueAt(ink, ...spotAside(aside)))));
    thin.push(...inked.map((aside) => indexAt(walls, spotAside(aside))));
  }
  return quantile(strengths, 0.15) < quantile(strengths, 0.85) * 0.6 ? thin : [];
}

/** A dashed grid joins the walls, so it is not rubbed out with the clutter. It would cast shadows. */
export const withoutDashes = memoize((plan: Plan, grid: Grid | null): Plane => {
  const { walls } = plan;
  if (grid?.kind !== 'squares') return walls;
  const clean = copyOf(walls);
  for (let y = grid.offset[1]; y < walls.height; y += grid.size) {
    for (let x = grid.offset[0]; x < walls.width; x += grid.size) {
      for (const isUpright of [true, false]) {
        for (const at of dashesOn(plan, [x, y], grid.size, isUpright)) clean.data[at] = 0;
      }
    }
  }
  return clean;
});
