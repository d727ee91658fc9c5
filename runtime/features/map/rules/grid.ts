import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import type { MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { withPrep } from '../../../core/with-prep';
import { hundredths } from '../../../geometry/numbers';
import { act, onMap, type MapPreparation } from './state';

/** In the picture's pixels: the side of a square, and where the first lines cross. */
export interface Grid {
  size: number;
  offset: Point;
}

const writtenGrid = (map?: GameMap): Grid | null =>
  map?.grid ? { size: map.grid, offset: map.gridOffset ?? [0, 0] } : null;

/** The map's squares, from the file or set in the page. */
export function gridOf(prep: MapPreparation, map: GameMap): Grid | null {
  const written = writtenGrid(map);
  const [set] = onMap(prep.grids, map.id);
  return set && (!written || JSON.stringify(written) === set.over) ? { size: set.size, offset: set.offset } : written;
}

/** The picture's size in pixels. One that doesn't say is taken for 1000 square. */
export function pixelsOf(adventure: Adventure, map: GameMap): Point {
  const media = byId(adventure.media, map.image);
  return media?.width && media.height ? [media.width, media.height] : [1000, 1000];
}

export const gridActs = {
  setGrid: act<{ map: MapId } & Grid>('grid', (session, { map, size, offset }, { adventure }) => {
    if (size < 1 || ![size, ...offset].every(Number.isFinite)) return session;
    const first = (line: number) => hundredths(((line % size) + size) % size);
    const grid = {
      map,
      size: hundredths(size),
      offset: [first(offset[0]), first(offset[1])] satisfies Point,
      over: JSON.stringify(writtenGrid(byId(adventure.maps, map))),
    };
    const grids = [...session.prep.grids.filter((old) => old.map !== map), grid];
    return withPrep(session, { grids });
  }),
};
