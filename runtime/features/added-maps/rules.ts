import { addedMapFields, type AddedMap } from '../../contract/added-maps';
import type { Adventure, Point } from '../../contract/adventure';
import { addedId, type MapId } from '../../contract/ids';
import { byId, withoutId } from '../../contract/lookup';
import { actsOn } from '../../core/act';
import { moveSessionIds } from '../../core/rebuild/session-ids';
import type { Rules } from '../../core/rules';
import type { StateOf } from '../../core/session';
import { withPrep } from '../../core/with-prep';
import { polygonGround } from '../../geometry/ground';
import { rectangle } from '../../geometry/polygon';
import { isNearPath, simplifyStroke } from '../../geometry/stroke';
import { withMarks } from '../map/rules/fog';
import type { Grid } from '../map/rules/grid';
import { mapAspect } from '../map/rules/ground';
import { mapActsOn, onMap, type MapSession } from '../map/rules/state';
import { uncoveredInk } from './uncovered-ink';

export type AddedMapSession = MapSession & { prep: StateOf<typeof addedMapFields> };

export const WHOLE_MAP = polygonGround(rectangle([0, 0], [100, 100]));

/** In percent of the map's width: the brush whose steadiness a stroke of the pen is given. */
const STEADYING = 1;

function withAddedMaps(adventure: Adventure, { addedMaps }: AddedMapSession['prep']): Adventure {
  const added = addedMaps.filter(({ became }) => !byId(adventure.maps, became));
  if (added.length === 0) return adventure;
  const maps = added.map(({ id, name, media }) => ({
    id,
    name,
    image: media,
    playerImage: media,
    grid: null,
    pins: {},
    shapes: {},
  }));
  return {
    ...adventure,
    maps: [...adventure.maps, ...maps],
    media: [...adventure.media, ...added.map(({ media, type, width, height }) => ({ id: media, type, width, height }))],
  };
}

const act = actsOn<AddedMapSession>();
const mapAct = mapActsOn<AddedMapSession>();

const acts = {
  /** It starts covered, unless it is blank. */
  addMap: act<{ picture: Omit<AddedMap, 'id'>; grid: Grid | null; isBlank: boolean }>(
    'add a map',
    (session, { picture, grid, isBlank }, { now }) => {
      const { addedMaps, grids } = session.prep;
      const id = addedId(now, (other) => !!byId(addedMaps, other));
      const next = withPrep(session, {
        addedMaps: [...addedMaps, { ...picture, id }],
        grids: grid ? [...grids, { ...grid, map: id, over: 'null' }] : grids,
      });
      return isBlank ? withMarks(next, id, [{ map: id, cover: false, ground: WHOLE_MAP }]) : next;
    },
  ),
  removeMap: act<{ map: MapId }>(
    'remove a map',
    (session, { map }, { rules }) => {
      if (!byId(session.prep.addedMaps, map)) return session;
      const next = moveSessionIds(session, rules, { map: (id) => (id === map ? null : id) });
      return withPrep(next, { addedMaps: withoutId(next.prep.addedMaps, map) });
    },
    { needsRestorePoint: true },
  ),
  drawInk: mapAct<{ points: Point[] }>('pen stroke', (session, map, { points }, adventure) => {
    if (points.length === 0) return session;
    const stroke = simplifyStroke({ kind: 'stroke', points, radius: STEADYING }, false, mapAspect(adventure, map));
    return withPrep(session, { ink: [...session.prep.ink, { map: map.id, points: stroke.points }] });
  }),
  /** Takes out each stroke that comes within `reach` of the path, in percent of the map's width. */
  eraseInk: mapAct<{ points: Point[]; reach: number }>('erase', (session, map, { points, reach }, adventure) => {
    const aspect = mapAspect(adventure, map);
    const isTouched = (line: Point[]) => points.some((at) => isNearPath(at, line, reach, aspect));
    const ink = session.prep.ink.filter((stroke) => stroke.map !== map.id || !isTouched(stroke.points));
    return ink.length < session.prep.ink.length ? withPrep(session, { ink }) : session;
  }),
};

export const addedMapRules = {
  preparation: addedMapFields,
  acts,
  additions: { fields: ['addedMaps'], addTo: withAddedMaps },
  players(view, { prep, shownMap }) {
    const { map } = view;
    if (!map) return view;
    const ink = onMap(prep.ink, shownMap).flatMap(({ points }) => uncoveredInk(points, map.fog, map.aspect));
    return ink.length > 0 ? { ...view, map: { ...map, ink } } : view;
  },
} satisfies Rules<AddedMapSession>;
