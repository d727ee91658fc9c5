import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import type { Ground } from '../../../contract/ground';
import type { AreaId } from '../../../contract/ids';
import { isSameJson } from '../../../core/same-json';
import { polygonGround } from '../../../geometry/ground';
import { clamp, hundredths } from '../../../geometry/numbers';
import { distance } from '../../../geometry/point';
import { encloses } from '../../../geometry/polygon';
import { pixelsOf } from './grid';
import { pinsOn } from './pins';
import { shapesOf } from './shapes';
import type { MapPreparation } from './state';
import { walledRoom, withinWalls } from './walled-room';

/** Height over width. */
export function mapAspect(adventure: Adventure, map: GameMap): number {
  const [width, height] = pixelsOf(adventure, map);
  return height / width;
}

const REACH = { widest: 9, narrowest: 0.5, ofNearestPin: 0.55 };

/** What "show players" uncovers: the room's shape, else a circle that stops at known walls and other rooms, and well short of the nearest pin. */
export function groundOf(adventure: Adventure, prep: MapPreparation, map: GameMap, area: AreaId): Ground[] {
  const shapes = shapesOf(prep, map, area);
  if (shapes.length) return shapes.map(polygonGround);
  const pins = pinsOn(adventure, prep, map);
  const pin = pins.get(area);
  if (!pin) return [];
  pins.delete(area);
  const others = [...pins.values()];
  const room = walledRoom(map, pin, others);
  if (room) return [polygonGround(room)];
  const aspect = mapAspect(adventure, map);
  const nearest = Math.min(...others.map((other) => distance(other, pin, aspect)));
  const radius = clamp(nearest * REACH.ofNearestPin, REACH.narrowest, REACH.widest);
  const theirs = [...pins.keys()].flatMap((other) => shapesOf(prep, map, other));
  const inSight = withinWalls(
    map,
    pin,
    radius,
    aspect,
    theirs.filter((shape) => !encloses(shape, pin)),
  );
  if (inSight) return [polygonGround(inSight)];
  return [{ kind: 'stroke', points: [pin], radius: hundredths(radius) }];
}

/** Whether it is a circle round this pin, or a room that holds it. */
export const isGroundOfPin = ({ kind, points }: Ground, pin: Point): boolean =>
  kind === 'stroke' ? isSameJson(points, [pin]) : encloses(points, pin);
