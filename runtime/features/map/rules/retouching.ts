import type { GameMap, Patch, Polygon } from '../../../contract/adventure';
import type { Fog } from '../../../contract/ground';
import { paintedKeys } from '../../../contract/lookup';
import type { Retouching } from '../../../contract/player-view';
import { isUncovered, patchesMeet, pointsOn, polygonGround } from '../../../geometry/ground';
import { fogOn } from './fog';
import { exposesSecrets, patchesOn } from './patches';
import { shapesOf } from './shapes';
import { onMap, type MapSession } from './state';

/** The printed keys that are painted out. Where two boxes meet, the build has read a former key again. */
export function keysOn({ formerKeys }: MapSession, map: GameMap): Patch[] {
  const keys = paintedKeys(map);
  const former = onMap(formerKeys, map.id).map(({ patch }) => patch);
  return [...keys, ...former.filter((patch) => !keys.some((key) => patchesMeet(key, patch)))];
}

/** A room counts as seen into from this many of the points spread over it. One may be a slip of the brush. */
const LEAST_POINTS = 3;

/** The outlines of the rooms that are shown, or that the party or the brush has come into. */
function roomsIn(fog: Fog, session: MapSession, map: GameMap, aspect: number): Polygon[] {
  const marks = fogOn(session, map.id);
  const shown = marks.flatMap(({ area, ground }) => (area && ground.kind === 'polygon' ? [ground.points] : []));
  const drawn = onMap(session.prep.shapes, map.id).map(({ area }) => area);
  const areas = new Set(
    marks.every(({ area }) => area) && marks.length > 0 ? [] : [...Object.keys(map.pins), ...drawn],
  );
  for (const { area } of marks) areas.delete(area ?? '');
  const isSeen = (points: Polygon) =>
    pointsOn(polygonGround(points), aspect).filter((at) => isUncovered(fog, aspect, at)).length >= LEAST_POINTS;
  return [...shown, ...[...areas].flatMap((area) => shapesOf(session.prep, map, area)).filter(isSeen)];
}

/** What the even wall is drawn from. A picture of the players' own keeps its walls, unless it prints a secret. */
export function wallingOf(
  session: MapSession,
  map: GameMap,
  fog: Fog,
  aspect: number,
): Pick<Retouching, 'rooms' | 'found'> {
  if (!exposesSecrets(map)) return {};
  const found = onMap(session.lifted, map.id).map(({ patch }) => patch);
  return { rooms: roomsIn(fog, session, map, aspect), ...(found.length > 0 && { found }) };
}

export function retouchingOf(session: MapSession, map: GameMap, aspect: number): Retouching {
  const keys = keysOn(session, map);
  const insets = onMap(session.insets, map.id).map(({ inset }) => inset);
  return {
    patches: patchesOn(session, map),
    ...(keys.length > 0 && { keys }),
    ...wallingOf(session, map, fogOn(session, map.id), aspect),
    ...(insets.length > 0 && { insets }),
  };
}
