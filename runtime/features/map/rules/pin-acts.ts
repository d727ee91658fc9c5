import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import type { AreaId } from '../../../contract/ids';
import { distance } from '../../../geometry/point';
import { encloses } from '../../../geometry/polygon';
import { aboutArea } from '../../areas/rules';
import { mapOf, pinsOn, withoutPin, withPin } from './pins';
import { ownShapesOf, withShapes } from './shapes';
import { mapAct, type MapPreparation } from './state';

/** In percent of the map. */
const NUDGE = 2;

/** A shape hangs from its pin. */
const dropShapes = (prep: MapPreparation, map: GameMap, area: AreaId): MapPreparation =>
  ownShapesOf(prep, map, area).length > 0 ? withShapes(prep, map, new Map([[area, []]])) : prep;

const removePin = (prep: MapPreparation, map: GameMap, area: AreaId) =>
  withoutPin(dropShapes(prep, map, area), map, area);

function movePin(before: MapPreparation, map: GameMap, area: AreaId, at: Point, adventure: Adventure): MapPreparation {
  const left = mapOf(adventure, before, area);
  // An area that the file pins on both maps, as it may a stair, stays on both.
  const hasLeft = left && left !== map && !pinsOn(adventure, before, map).has(area);
  const prep = hasLeft ? removePin(before, left, area) : before;
  const shapes = ownShapesOf(prep, map, area);
  const pin = pinsOn(adventure, prep, map).get(area);
  const isInside = (point?: Point) => !!point && shapes.some((shape) => encloses(shape, point));
  // A pin that stood beside its shape may be nudged, and still belong to it.
  const isNudged = !!pin && !isInside(pin) && distance(pin, at) < NUDGE;
  return withPin(isInside(at) || isNudged ? prep : dropShapes(prep, map, area), map, area, at);
}

export const pinActs = {
  placePin: mapAct<{ area: AreaId; at: Point }>(
    'pin',
    (session, map, { area, at }, adventure) => ({ ...session, prep: movePin(session.prep, map, area, at, adventure) }),
    aboutArea,
  ),
  removePin: mapAct<{ area: AreaId }>(
    'remove pin',
    (session, map, { area }, adventure) =>
      pinsOn(adventure, session.prep, map).has(area)
        ? { ...session, prep: removePin(session.prep, map, area) }
        : session,
    aboutArea,
  ),
};
