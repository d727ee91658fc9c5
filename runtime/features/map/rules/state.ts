import * as v from 'valibot';
import type { Adventure, GameMap } from '../../../contract/adventure';
import { box, ground, inset, patch } from '../../../contract/ground';
import { holds } from '../../../contract/id-schemas';
import type { AreaId, MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { quarterTurns } from '../../../contract/player-view';
import { finite, listOf, point } from '../../../contract/schema';
import { actsOn } from '../../../core/act';
import type { ActOptions } from '../../../core/rules';
import type { SessionWith, StateOf } from '../../../core/session';

/** A mark keeps its own outline, so moving a pin or rebuilding never uncovers new ground. */
const mark = v.object({ map: holds.map, area: v.optional(holds.area), cover: v.boolean(), ground });

export type FogMark = v.InferOutput<typeof mark>;

export const CAMERA_MODES = ['fit', 'follow', 'hold', 'inch'] as const;

export type CameraMode = (typeof CAMERA_MODES)[number];

const placed = v.object({ map: holds.map, patch });
export type Placed = v.InferOutput<typeof placed>;

const ofArea = { map: holds.map, area: holds.area };
const polygons = v.array(v.array(point));

/** The marks under `id` were made on an earlier picture of `map`, and wait for the GM to put them back or drop them. */
const earlierPictures = listOf(v.object({ id: holds.map, map: holds.map }));

export const mapFields = {
  /** Marks are applied in order, to a map that starts covered. */
  fog: listOf(mark),
  /** The map that the players are on. */
  shownMap: v.optional(v.nullable(holds.map), null),
  /** How the players' map is framed. `places` has where it looks on each map, unless it fits what is revealed. */
  camera: v.optional(
    v.object({
      mode: v.optional(v.picklist(CAMERA_MODES), 'fit'),
      turns: v.optional(quarterTurns, 0),
      places: listOf(v.object({ id: holds.map, box })),
    }),
    {},
  ),
  lifted: listOf(placed),
  /** Printed numbers that were keys earlier in this game. They stay painted out. */
  formerKeys: listOf(placed),
  insets: listOf(v.object({ map: holds.map, inset })),
  earlierPictures,
};

export const mapPreparationFields = {
  /** `over` is the file's grid at the time: once the file says something else, the file wins. */
  grids: listOf(v.object({ map: holds.map, size: finite, offset: point, over: v.string() })),
  /** A patch is known by where it lies, so one that moves is down again. */
  patches: listOf(placed),
  droppedPatches: listOf(placed),
  /** `over` is the file's pin at the time: once the file says something else, the file wins. */
  pins: listOf(v.object({ ...ofArea, at: point, over: v.nullable(point) })),
  /** The file's pins that the GM has removed, or moved to another map. One that the file then moves is back. */
  droppedPins: listOf(v.object({ ...ofArea, over: point })),
  /** `over` is what the file said at the time: once it gives other shapes, the file wins. */
  shapes: listOf(v.object({ ...ofArea, polygons, over: polygons })),
  earlierPictures,
};

export type MapPreparation = StateOf<typeof mapPreparationFields>;
export type MapSession = SessionWith<typeof mapFields, MapPreparation>;

export const act = actsOn<MapSession>();

/** The items that lie on this map. */
export const onMap = <Item extends { map: MapId }>(items: readonly Item[], map: MapId | null): Item[] =>
  items.filter((item) => item.map === map);

/** Makes a test for what an area has on a map, such as its pin or its shape. */
export const isFor =
  (map: GameMap, area: AreaId) =>
  (item: { map: MapId; area: AreaId }): boolean =>
    item.map === map.id && item.area === area;

/** An act on one map, which it is handed. It does nothing if the map has gone. */
export const mapActsOn =
  <S>() =>
  <Details>(
    name: string,
    apply: (session: S, map: GameMap, details: Details, adventure: Adventure) => S,
    options?: ActOptions<S, Details>,
  ) =>
    actsOn<S>()<Details & { map: MapId }>(
      name,
      (session, details, { adventure }) => {
        const map = byId(adventure.maps, details.map);
        return map ? apply(session, map, details, adventure) : session;
      },
      options,
    );
export const mapAct = mapActsOn<MapSession>();
