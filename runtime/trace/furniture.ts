import { grow } from './distance';
import { strongestAhead, type RoomFloor } from './floor';
import {
  areaOf,
  blank,
  crop,
  invert,
  isInBox,
  moveBox,
  quantile,
  spokes,
  spotOf,
  union,
  valueAt,
  without,
  type Box,
  type Plane,
  type Spot,
} from './mask';
import { boundsOf, countIn, paint, piecesOf, type Piece } from './pieces';

/** The rectangle of the nearest straight walls round the floor. Null if a side has none. */
function wallsRound({ mask, walls }: RoomFloor): Box | null {
  const bounds = boundsOf(mask);
  const side = (isUpright: boolean, edge: number, outwards: number) => {
    const [first, last] = isUpright ? [bounds.top, bounds.bottom] : [bounds.left, bounds.right];
    const depth = isUpright ? bounds.right - bounds.left : bounds.bottom - bounds.top;
    let best = { at: NaN, cover: 0.5 };
    // The floor bulges through doorways, so its wall may lie inside its bounds.
    for (let out = -Math.round(depth * 0.12); out < depth * 0.3; out++) {
      const at = edge + out * outwards;
      let cover = 0;
      for (let along = first; along <= last; along++) {
        cover += isUpright ? valueAt(walls, at, along) : valueAt(walls, along, at);
      }
      cover /= last - first + 1;
      if (cover > best.cover + 0.1) best = { at, cover };
    }
    return best.at - outwards;
  };
  const box = {
    left: side(true, bounds.left, -1),
    top: side(false, bounds.top, -1),
    right: side(true, bounds.right, 1),
    bottom: side(false, bounds.bottom, 1),
  };
  return Object.values(box).some(Number.isNaN) ? null : box;
}

const WAYS = spokes(4).map((way) => way.map(Math.round) as Spot);

/** What lies round a part of the rectangle that the floor didn't reach. */
function bordersOf(notch: Piece, { mask, walls, box, plan }: RoomFloor, near: Plane, room: Box) {
  const front: number[] = [];
  const back: number[] = [];
  let straight = 0;
  countIn(notch, (i) => {
    const [x, y] = spotOf(mask, i);
    for (const [dx, dy] of WAYS) {
      const inkAt = (step: number) => valueAt(plan.ink, box.left + x + dx * step, box.top + y + dy * step);
      if (!isInBox(room, [x + dx, y + dy])) {
        const isWalled = [1, 2, 3].some((step) => valueAt(walls, x + dx * step, y + dy * step));
        back.push(isWalled ? strongestAhead(inkAt) : 0);
      } else if (valueAt(near, x + dx, y + dy)) {
        front.push(strongestAhead((step) => inkAt(step - 2)));
        const goesOn = (by: number) =>
          valueAt(near, x + dx + dy * by, y + dy + dx * by) > valueAt(near, x + dy * by, y + dx * by);
        if (goesOn(6) || goesOn(-6)) straight++;
      }
    }
  });
  return {
    isBacked: back.length > 0 && quantile(back, 0.12) > 0,
    isSolid: quantile(front, 0.35) > 0.85 * quantile(back, 0.5),
    isStraight: straight > front.length * 0.7,
  };
}

/**
 * Adds what stands against the walls of a rectangular room: beds, stairs, heaps in the corners.
 * What a straight, solid wall shuts off is another room, and stays out.
 */
export function withFurniture(floor: RoomFloor): RoomFloor {
  const room = wallsRound(floor);
  if (!room) return floor;
  const near = grow(floor.mask, 2);
  // Cropping to the room and back again blanks all that lies outside it.
  const rest = crop(
    crop(invert(near), room),
    moveBox(floor.box, -floor.box.left - room.left, -floor.box.top - room.top),
  );
  const added = blank(near);
  let cutShort = floor.cutShort;
  for (const notch of piecesOf(rest, 1)) {
    if (notch.area < 20 || notch.area > floor.area * 0.6) continue;
    const isRock = countIn(notch, (i) => floor.walls.data[i]) > notch.area * 0.62;
    const { isBacked, isSolid, isStraight } = bordersOf(notch, floor, near, room);
    if (isRock || !isBacked || (isSolid && isStraight)) continue;
    paint(added.data, notch, 1);
    cutShort ||= isSolid && notch.area > floor.area * 0.05;
  }
  if (!added.data.includes(1)) return floor;
  const joined = grow(added, 2);
  const gained = union(added, without(joined, invert(near)));
  const mask = union(floor.mask, gained);
  const walls = without(floor.walls, gained);
  return { ...floor, mask, walls, cutShort, area: areaOf(mask) };
}
