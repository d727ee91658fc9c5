import { addedMapFields, type AddedMap } from '../../contract/added-maps';
import type { Adventure, Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import { addedId, type MapId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { actsOn } from '../../core/act';
import { moveSessionIds } from '../../core/rebuild/session-ids';
import type { Rules } from '../../core/rules';
import type { StateOf } from '../../core/session';
import { rectangle } from '../../geometry/polygon';
import { distanceToLine, simplifyStroke } from '../../geometry/stroke';
import { withMarks } from '../map/rules/fog';
import type { Grid } from '../map/rules/grid';
import { mapAspect } from '../map/rules/ground';
import type { MapSession } from '../map/rules/state';
import { uncoveredInk } from './uncovered-ink';

export type AddedMapSession = MapSession & { prep: StateOf<typeof addedMapFields> };

export const WHOLE_MAP: Ground = { kind: 'polygon', points: rectangle([0, 0], [100, 100]) };

/** In percent of the map's width: the brush whose steadiness a stroke of the pen is given. */
const STEADYING = 1;

function withAddedMaps(adventure: Adventure, { addedMaps }: AddedMapSession['prep']): Adventure {
  const added = addedMaps.filter(({ became }) => !byId(adventure.maps, became ?? null));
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

const prepare = (session: AddedMapSession, change: Partial<AddedMapSession['prep']>): AddedMapSession => ({
  ...session,
  prep: { ...session.prep, ...change },
});

const act = actsOn<AddedMapSession>();

const acts = {
  /** It starts covered, unless it is blank. */
  addMap: act<{ picture: Omit<AddedMap, 'id'>; grid: Grid | null; isBlank: boolean }>(
    'add a map',
    (session, { picture, grid, isBlank }, { now }) => {
      const { addedMaps, grids } = session.prep;
      const id = addedId(now, (other) => !!byId(addedMaps, other));
      const next = prepare(session, {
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
      return prepare(next, { addedMaps: next.prep.addedMaps.filter(({ id }) => id !== map) });
    },
    { needsRestorePoint: true },
  ),
  drawInk: act<{ map: MapId; points: Point[] }>('pen stroke', (session, { map: id, points }, { adventure }) => {
    const map = byId(adventure.maps, id);
    if (!map || points.length === 0) return session;
    const stroke = simplifyStroke({ kind: 'stroke', points, radius: STEADYING }, false, mapAspect(adventure, map));
    return prepare(session, { ink: [...session.prep.ink, { map: id, points: stroke.points }] });
  }),
  /** Takes out each stroke that comes within `reach` of the path, in percent of the map's width. */
  eraseInk: act<{ map: MapId; points: Point[]; reach: number }>(
    'erase',
    (session, { map: id, points, reach }, { adventure }) => {
      const map = byId(adventure.maps, id);
      if (!map) return session;
      const aspect = mapAspect(adventure, map);
      const isTouched = (line: Point[]) =>
        line.some((from, i) => points.some((at) => distanceToLine(at, from, line[i + 1] ?? from, aspect) <= reach));
      const ink = session.prep.ink.filter((stroke) => stroke.map !== id || !isTouched(stroke.points));
      return ink.length < session.prep.ink.length ? prepare(session, { ink }) : session;
    },
  ),
};

export const addedMapRules = {
  preparation: addedMapFields,
  acts,
  additions: { fields: ['addedMaps'], addTo: withAddedMaps },
  players(view, { prep, shownMap }) {
    const { map } = view;
    const strokes = prep.ink.filter((stroke) => stroke.map === shownMap);
    const ink = map ? strokes.flatMap(({ points }) => uncoveredInk(points, map.fog, map.aspect)) : [];
    return map && ink.length > 0 ? { ...view, map: { ...map, ink } } : view;
  },
} satisfies Rules<AddedMapSession>;
