import type { Adventure, GameMap } from '../../../contract/adventure';
import { isWaiting, type MapId, type AreaId } from '../../../contract/ids';
import { findSessionIds, moveSessionIds } from '../../../core/rebuild/session-ids';
import { counted } from '../../../core/rebuild/news';
import type { CombinedRules } from '../../../core/rules';
import { withPrep } from '../../../core/with-prep';
import { isShown, waitingFor } from './fog';
import { withoutRepeats } from './patches';
import { act, type FogMark, type MapSession } from './state';

/** Less the rooms that have been shown on the new picture. */
export function waitingFog(session: MapSession, map: MapId): FogMark[] {
  const ids = waitingFor(session, map);
  return session.fog.filter(({ map, area }) => ids.includes(map) && !(area !== undefined && isShown(session, area)));
}

/** Such as "2 shown rooms" and "brushwork". Empty where nothing waits that the GM would miss. */
export function describeWaiting(session: MapSession, map: MapId, rules: CombinedRules): string[] {
  const ids = waitingFor(session, map);
  if (ids.length === 0) return [];
  const { prep } = session;
  const fog = waitingFog(session, map);
  const waits = (mark: { map: MapId }) => ids.includes(mark.map);
  const some = (count: number, thing: string) => (count > 0 ? [counted(count, thing)] : []);
  // Other features put things on maps too.
  const others = rules.features.filter(({ play = {} }) => !('fog' in play));
  return [
    ...some(new Set(fog.flatMap(({ area }) => area ?? [])).size, 'shown room'),
    ...(fog.some(({ area, cover }) => area === undefined && !cover) ? ['brushwork'] : []),
    ...some(prep.pins.filter(waits).length, 'pin'),
    ...some(prep.shapes.filter(waits).length, 'room shape'),
    ...(prep.grids.some(waits) ? ['the grid'] : []),
    ...(ids.some((id) => findSessionIds(session, others, 'map').has(id)) ? ['markers'] : []),
  ];
}

export const mapsWithWaitingMarks = (adventure: Adventure, session: MapSession, rules: CombinedRules): GameMap[] =>
  adventure.maps.filter(({ id, image }) => image !== null && describeWaiting(session, id, rules).length > 0);

/** Once its picture is back, or the GM has put its marks back, an earlier picture's id is the map's own. */
export function forgetSettled(session: MapSession): MapSession {
  const stillWaiting = (list: MapSession['earlierPictures']) => list.filter(({ id }) => isWaiting(id));
  const { earlierPictures, patches, droppedPatches } = session.prep;
  return withPrep(
    { ...session, earlierPictures: stillWaiting(session.earlierPictures) },
    {
      earlierPictures: stillWaiting(earlierPictures),
      patches: withoutRepeats(patches),
      droppedPatches: withoutRepeats(droppedPatches),
    },
  );
}

/** What has been set on the new picture wins over what was set on the old. */
function withoutOvertaken(session: MapSession, map: MapId): MapSession {
  const ids = waitingFor(session, map);
  const { prep, camera } = session;
  function newest<Mark extends { map: MapId; area?: AreaId }>(marks: Mark[]): Mark[] {
    const rank = (mark: Mark) => [...ids, map].lastIndexOf(mark.map);
    const isOvertaken = (mark: Mark) => marks.some((other) => other.area === mark.area && rank(other) > rank(mark));
    return marks.filter((mark) => !ids.includes(mark.map) || !isOvertaken(mark));
  }
  return {
    ...session,
    fog: [...waitingFog(session, map), ...session.fog.filter((mark) => !ids.includes(mark.map))],
    camera: { ...camera, places: camera.places.filter(({ id }) => !ids.includes(id)) },
    prep: { ...prep, pins: newest(prep.pins), shapes: newest(prep.shapes), grids: newest(prep.grids) },
  };
}

export const waitingActs = {
  putMarksBack: act<{ map: MapId }>('putting marks back', (session, { map }, { rules }) => {
    const ids = waitingFor(session, map);
    const moves = { map: (id: MapId) => (ids.includes(id) ? map : id) };
    return forgetSettled(moveSessionIds(withoutOvertaken(session, map), rules, moves));
  }),
  dropMarks: act<{ map: MapId }>('dropping marks', (session, { map }, { rules }) => {
    const ids = waitingFor(session, map);
    const dropped = moveSessionIds(session, rules, { map: (id) => (ids.includes(id) ? null : id) });
    // Another party's fog may yet come back to that picture, and must find its patches.
    return withPrep(dropped, { patches: session.prep.patches });
  }),
};
