import { memoize } from '../contract/memoize';
import { floorRound } from './find-floor';
import { guessed, type RoomFloor } from './floor';
import { bestOf, moved, sideOf, spokes, valueAt, type Spot } from './mask';
import { isRoom } from './own-floor';
import { holesOf, maskOfPieces } from './pieces';
import type { Plan } from './plan';
import { plansOf } from './readings';
import { isIn } from './share';
import type { Survey } from './survey';

/** The floor that can't be reached from the picture's edge. */
const indoorsOf = memoize(({ walls }: Plan) => maskOfPieces(walls, holesOf(walls)));

/** A quick test, to spare tracing the open paper. */
function isIndoors(survey: Survey, spot: Spot): boolean {
  if (survey.silhouette) return !valueAt(survey.silhouette.walls, ...spot, 1);
  const [plan] = plansOf(survey.readingAt(spot), null);
  return plan !== undefined && valueAt(indoorsOf(plan), ...spot) > 0;
}

/** How far from its room a key may be printed, as shares of the picture's side. */
const BESIDE = [0.03, 0.05, 0.07];

/** The nearest well-walled room that has no pin of its own. */
export function floorBeside(survey: Survey, key: Spot, others: Spot[]): { floor: RoomFloor; pin: Spot } | null {
  const side = sideOf(survey.grey);
  for (const reach of BESIDE) {
    const spots = spokes(8).map((way) => moved(key, way, reach * side).map(Math.round) as Spot);
    const rooms = spots.flatMap((pin) => {
      const floor = isIndoors(survey, pin) ? floorRound(survey, pin) : null;
      const isFree =
        floor && floor.open < 0.35 && isRoom(survey, floor, false) && !others.some((other) => isIn(floor, other));
      return isFree && floor.area > side * side * 0.003 ? [{ floor: guessed(floor), pin }] : [];
    });
    const largest = bestOf(rooms, ({ floor }) => floor.area);
    if (largest) return largest;
  }
  return null;
}
