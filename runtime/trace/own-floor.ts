import { faintFloorRound, floorRound } from './find-floor';
import { guessed, type RoomFloor } from './floor';
import { crop, fillOf, quantile, sampleOf, type Spot } from './mask';
import { boundsOf } from './pieces';
import { isIn } from './share';
import type { Survey } from './survey';

/** Ground whose tones spread further than this is not one floor. */
const MOTLEY = 30;

/** How far the floor's tones spread, leaving out the lightest and the darkest. */
function spreadOf({ grey }: Survey, { box, mask }: RoomFloor): number {
  const tones = sampleOf(crop(grey, box), 29, mask);
  return quantile(tones, 0.85) - quantile(tones, 0.15);
}

/** Whether this is a room, rather than a speck, the open country inside a frame, or a gap among roofs and trees. */
export function isRoom(survey: Survey, floor: RoomFloor, isShared: boolean): boolean {
  const share = floor.area / survey.grey.data.length;
  if (share < 0.0005) return false;
  const isEven = spreadOf(survey, floor) < MOTLEY;
  if (share > 0.25 && isShared) return isEven && fillOf(boundsOf(floor.mask), floor.area) > 0.7;
  return floor.isSilhouette || floor.open < (survey.paper === null ? 0.22 : 0.36) || isEven;
}

/** The floor of the room that a pin is in. Null outdoors. */
export function ownFloor(survey: Survey, pin: Spot, others: Spot[]): RoomFloor | null {
  const isShared = (one: RoomFloor) => others.some((other) => isIn(one, other));
  const found = floorRound(survey, pin);
  const floor = found && isRoom(survey, found, isShared(found)) ? found : null;
  if (floor && !isShared(floor)) return floor;
  const faint = faintFloorRound(survey, pin);
  return faint && !isShared(faint) && isRoom(survey, faint, false) ? guessed(faint) : floor;
}
