import { grow } from './distance';
import { moved, sideOf, spokes, stepsWhile, valueAt, type Plane, type Spot } from './mask';

/** As shares of the picture's side: how far is seen, and how much of a wall. */
const REACH = 0.09;
const WALL = 0.006;
/** Walls are thickened by this many pixels, so that no line of sight slips through one. */
const SEAL = 2;

/** The ground round an outdoor pin, as far as it can be seen. Null where no wall is in the way, or the pin is on one. */
export function groundInSight(walls: Plane, pin: Spot, nearestPin: number): Spot[] | null {
  const sealed = grow(walls, SEAL);
  const reach = Math.floor(Math.min(sideOf(walls) * REACH, nearestPin / 2));
  const rays = spokes(48).map((way) => ({
    way,
    clear: stepsWhile((step) => !valueAt(sealed, ...moved(pin, way, step)), reach),
  }));
  const blocked = rays.filter(({ clear }) => clear < reach).length;
  // Hemmed in on most sides, it would be a sliver.
  if (blocked === 0 || blocked > rays.length * 0.6) return null;
  return rays.map(({ way, clear }) => moved(pin, way, Math.min(reach, clear + SEAL + sideOf(walls) * WALL)));
}
