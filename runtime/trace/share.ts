import { distance, minus, plus } from '../geometry/point';
import { grow, shrink, STEP } from './distance';
import type { Floor, RoomFloor } from './floor';
import { areaOf, indexAt, spotOf, valueAt, type Plane, type Spot } from './mask';

/** Another pin, and the floor that was found from it. */
export interface Neighbour {
  pin: Spot;
  floor: RoomFloor | null;
}

/** Each part runs this many pixels past the line between them, so that no stripe is left when both are shown. */
const SEAM = 1.5;

/** A smaller floor than this, as a share of ours, is only a scrap of the other pin's room. */
const LEAST_SHARE = 0.3;

export const isIn = ({ mask, box }: Floor, [x, y]: Spot) => valueAt(mask, x - box.left, y - box.top) > 0;

/** Clears what passes the test, which is given places in the picture. Gives the number of pixels. */
function clear(shown: Plane, { box }: Floor, test: (spot: Spot) => boolean): number {
  let count = 0;
  for (let i = 0; i < shown.data.length; i++) {
    if (!shown.data[i] || !test(plus(spotOf(shown, i), [box.left, box.top]))) continue;
    shown.data[i] = 0;
    count++;
  }
  return count;
}

function nearerTo(to: Spot, from: Spot): (spot: Spot) => boolean {
  const [dx, dy] = minus(to, from);
  const apart = distance(to, from);
  return ([x, y]) => (x - from[0]) * dx + (y - from[1]) * dy > apart * (apart / 2 + SEAM);
}

/** Whether the pin is in the middle of the floor, and the other marks something by the wall. */
function outranks({ plan, notch }: RoomFloor, pin: Spot, other: Spot): boolean {
  const clearance = (spot: Spot) => (plan.clearance[indexAt(plan.walls, spot)] ?? 0) / STEP;
  return clearance(pin) > notch && clearance(other) < clearance(pin) * 0.6;
}

/** Takes from `shown` what belongs to other pins. True if the room had to be parted from one by a guess. */
export function shareFloor(shown: Plane, floor: RoomFloor, pin: Spot, neighbours: Neighbour[]): boolean {
  const inner = { ...floor, mask: shrink(shown, 2) };
  let isGuess = false;
  let yielded = 0;
  for (const { pin: other, floor: theirs } of neighbours) {
    const holdsTheirs = isIn(inner, other);
    const holdsOurs = theirs !== null && isIn(theirs, pin);
    const isTheirSide = nearerTo(other, pin);
    isGuess ||= holdsTheirs;
    if (holdsTheirs && outranks(floor, pin, other)) continue;
    if (holdsTheirs && (holdsOurs || !theirs || theirs.area < floor.area * LEAST_SHARE))
      clear(shown, floor, isTheirSide);
    if (!theirs || holdsOurs) continue;
    const lost = clear(shown, floor, (spot) => isIn(theirs, spot) && (holdsTheirs || isTheirSide(spot)));
    isGuess ||= lost > 0.1 * Math.min(floor.area, theirs.area);
    yielded += lost;
  }
  // Their walls would be left standing out like whiskers.
  if (yielded > areaOf(shown) * 0.02) shown.data.set(grow(shrink(shown, 4), 4).data);
  return isGuess;
}
