import type { Adventure, GameMap, Polygon } from '../../../contract/adventure';
import type { Ground } from '../../../contract/ground';
import { isWaiting, type AreaId, type MapId } from '../../../contract/ids';
import { simplifyStroke } from '../../../geometry/stroke';
import { aboutArea } from '../../areas/rules';
import { compactFog } from './compact-fog';
import { returnFromCovered, unshowCovered } from './covering';
import { groundOf, mapAspect } from './ground';
import { mapOf } from './pins';
import { withShapes } from './shapes';
import { act, mapAct, onMap, type FogMark, type MapSession } from './state';

export interface Showing {
  area: AreaId;
  /** A traced outline that was waiting to be accepted. */
  outline?: Polygon[];
}

export const fogOn = (session: MapSession, map: MapId): FogMark[] => onMap(session.fog, map);

/** A mark that waits for its picture shows nothing. */
const shows = (mark: FogMark, area: AreaId) => mark.area === area && !isWaiting(mark.map);

export const isShown = (session: MapSession, area: AreaId): boolean => session.fog.some((mark) => shows(mark, area));

export const shownAreas = ({ fog }: MapSession): AreaId[] =>
  fog.flatMap(({ map, area }) => (area === undefined || isWaiting(map) ? [] : area));

/** The ids under which marks that were made on an earlier picture of the map are waiting. */
export const waitingFor = ({ earlierPictures, prep }: MapSession, map: MapId): MapId[] =>
  onMap([...earlierPictures, ...prep.earlierPictures], map).map(({ id }) => id);

export function withMarks<S extends MapSession>(session: S, map: MapId, marks: FogMark[]): S {
  const reveals = marks.some((mark) => !mark.cover);
  return { ...session, fog: [...session.fog, ...marks], shownMap: reveals ? map : session.shownMap };
}

function coverArea(session: MapSession, area: AreaId): MapSession {
  const gone = session.fog.filter((mark) => shows(mark, area));
  const fog = session.fog.filter((mark) => mark.area !== area);
  // Brush strokes across the room are covered too; rooms shown since the last stroke stay whole.
  const lastStroke = fog.findLastIndex((mark) => mark.map === gone[0]?.map && !mark.area && !mark.cover);
  const covers = lastStroke < 0 ? [] : gone.map(({ map, ground }) => ({ map, cover: true, ground }));
  return { ...session, fog: fog.toSpliced(lastStroke + 1, 0, ...covers) };
}

export const roomMarks = (map: GameMap, area: AreaId, grounds: Ground[]): FogMark[] =>
  grounds.map((ground) => ({ map: map.id, area, cover: false, ground }));

/** Uncovers the area's ground. With no pin there is none. An `outline` becomes its shape first. */
export function showArea<S extends MapSession>(session: S, { area, outline }: Showing, adventure: Adventure): S {
  const map = mapOf(adventure, session.prep, area);
  if (!map) return session;
  const prep = outline ? withShapes(session.prep, map, new Map([[area, outline]])) : session.prep;
  return withMarks({ ...session, prep }, map.id, roomMarks(map, area, groundOf(adventure, prep, map, area)));
}

/** Adds marks that belong to no room, as the brush and the walking party make. */
export function paintGrounds<S extends MapSession>(
  session: S,
  map: GameMap,
  cover: boolean,
  grounds: Ground[],
  adventure: Adventure,
): S {
  const aspect = mapAspect(adventure, map);
  const marks = grounds.map((ground) => ({ map: map.id, cover, ground: simplifyStroke(ground, cover, aspect) }));
  const painted = withMarks(session, map.id, marks);
  return {
    ...painted,
    fog: compactFog(adventure, cover ? unshowCovered(painted.fog, map.id, marks, aspect) : painted.fog),
  };
}

export const fogActs = {
  toggleShown: act<Showing>(
    'show players',
    (session, showing, { adventure }) =>
      isShown(session, showing.area)
        ? returnFromCovered(session, coverArea(session, showing.area), adventure)
        : showArea(session, showing, adventure),
    aboutArea,
  ),
  paintFog: mapAct<{ cover: boolean; ground: Ground | Ground[] }>(
    'brush stroke',
    (session, map, { cover, ground }, adventure) => {
      const painted = paintGrounds(session, map, cover, [ground].flat(), adventure);
      return cover ? returnFromCovered(session, painted, adventure) : painted;
    },
  ),
  fogAll: act<{ map: MapId }>(
    'fog all',
    (session, { map }) => ({
      ...session,
      fog: session.fog.filter((mark) => ![map, ...waitingFor(session, map)].includes(mark.map)),
    }),
    { needsRestorePoint: true },
  ),
};
