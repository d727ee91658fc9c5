import type { Ground } from '../../../contract/ground';
import type { MapId } from '../../../contract/ids';
import { memoize } from '../../../contract/memoize';
import { polygonGround, uncovering } from '../../../geometry/ground';
import { seamsBetween } from '../../../geometry/seams';
import type { MapView } from '../../../contract/player-view';
import { fogOn } from './fog';
import type { FogMark, MapSession } from './state';

const joinedByFog = new WeakMap<FogMark[], { map: MapId; fog: MapView['fog'] }>();

/** Each pair of rooms is compared once. */
const seamsOf = memoize((room: Ground, aspect: number) =>
  memoize((earlier: Ground) => seamsBetween(room.points, earlier.points, aspect).map(polygonGround).map(uncovering)),
);

/** The map's fog as the players get it: with no names, and no black stripe between rooms that share a hall. */
export function fogForPlayers(session: MapSession, map: MapId, aspect: number): MapView['fog'] {
  const known = joinedByFog.get(session.fog);
  if (known?.map === map) return known.fog;
  const rooms: Ground[] = [];
  const fog = fogOn(session, map).flatMap(({ area, cover, ground }) => {
    if (area === undefined || ground.kind !== 'polygon') return { cover, ground };
    const seams = rooms.flatMap((earlier) => seamsOf(ground, aspect)(earlier));
    rooms.push(ground);
    return [{ cover, ground }, ...seams];
  });
  joinedByFog.set(session.fog, { map, fog });
  return fog;
}
