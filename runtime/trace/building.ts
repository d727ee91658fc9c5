import { memoize } from '../contract/memoize';
import { distance } from '../geometry/point';
import { middleOf } from './core';
import { grow, shrink } from './distance';
import type { RoomFloor } from './floor';
import { areaOf, crop, fillOf, isInBox, moveBox, quantile, widen, type Spot } from './mask';
import { countIn, holds, holesOf, maskOfPieces, piecesOf, type Piece } from './pieces';
import type { Plan } from './plan';
import { FURNITURE } from './readings';
import type { Survey } from './survey';
import { groundAt } from './tones';

/** Walls are thickened by this many pixels, which shuts their chinks. */
const SEAL = 3;
/** Half of the thickest wall between two of a building's rooms, in pixels. */
const WALL = 7;
/** One building's floors differ in tone by less than this share. */
const SAME_FLOOR = 0.25;

const roomsOf = memoize(({ walls }: Plan) => holesOf(grow(walls, SEAL)));

/** Whether much of the key at the pin lies off the floor. */
function isOverhung(survey: Survey, { mask, box }: RoomFloor, pin: Spot): boolean {
  const key = survey.erased.find((one) => isInBox(one.box, pin))?.box;
  return !!key && fillOf(key, areaOf(crop(mask, moveBox(key, -box.left, -box.top)))) < 0.75;
}

/**
 * All that a painted room's walls close round, wings and stalls too, unless another pin is there.
 * A key that is too big for its room names a building, and takes the like rooms that adjoin it.
 */
export function wholeBuilding(survey: Survey, floor: RoomFloor, pin: Spot): RoomFloor {
  const { grey } = survey;
  const { plan } = floor;
  const middle = middleOf(plan, pin);
  const others = survey.pins.filter((other) => distance(other, pin)).map((other) => middleOf(plan, other));
  const tone = quantile(groundAt(grey, pin, 0.05), 0.5);
  const isAlike = (room: Piece) =>
    countIn(room, (i) => Math.abs((grey.data[i] ?? 0) / tone - 1) < SAME_FLOOR) > room.area / 2;
  const isBuilding = isOverhung(survey, floor, pin);
  const rooms = roomsOf(plan).filter(
    (room) => (holds(room, middle) || (isBuilding && isAlike(room))) && !others.some((other) => holds(room, other)),
  );
  if (!rooms.length) return floor;
  const joined = piecesOf(shrink(grow(maskOfPieces(grey, rooms), SEAL + WALL), WALL), 1).find((piece) =>
    holds(piece, middle),
  );
  // A web of passages fills less of its box than a building does.
  if (!joined || fillOf(joined, joined.area) < 0.6) return floor;
  const box = widen(joined, Math.ceil(floor.notch) + 2 * WALL);
  const mask = crop(maskOfPieces(grey, [joined]), box);
  const { area } = joined;
  const walls = crop(plan.walls, box, 1);
  return { ...floor, box, mask, walls, area, open: 0, cutShort: area > floor.area * FURNITURE };
}
