import type { Box, Ground } from '../../contract/ground';
import { stagedMap, type MapView } from '../../contract/player-view';
import { boxOfGround, polygonGround } from '../../geometry/ground';

/** A tile needs painting again only when its recipe, which names all that is painted on it, has changed. */
interface TileRecipe {
  column: number;
  row: number;
  recipe: string;
}

/** In percent of the side of a square as large as the map: more than a wall is drawn beyond uncovered ground. */
const REACH = 1.5;
const NOT_ON_EVERY_TILE = [...Object.keys(stagedMap.entries), 'fog', 'grid', 'ink', 'rooms'];

/** All that may be painted on any tile, such as patches. A field that is added to the view counts, unless it is listed above. */
export const wholeMapRecipe = (map: MapView): string =>
  JSON.stringify(Object.entries(map).filter(([field]) => !NOT_ON_EVERY_TILE.includes(field)));

/** Ground is never altered, so each piece is measured and numbered once. */
const measured = new WeakMap<Ground, { serial: number; box: Box | null }>();
let serials = 0;

function measure(ground: Ground, aspect: number) {
  const known = measured.get(ground) ?? { serial: ++serials, box: boxOfGround(ground, aspect) };
  measured.set(ground, known);
  return known;
}

/** The tiles that a stretch in percent touches, where the map is `tiles` long. */
function span(from: number, to: number, tiles: number): number[] {
  const first = Math.max(0, Math.floor((from * tiles) / 100));
  const end = Math.min(Math.ceil(tiles), Math.ceil((to * tiles) / 100));
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** Every tile that may hold uncovered ground. The map is `across` tiles wide, and the last may be a part of one. */
export function tileRecipes({ fog, ink = [], rooms = [], aspect }: MapView, across: number): TileRecipe[] {
  const tiles = new Map<string, TileRecipe>();
  const reach = REACH * Math.sqrt(aspect);
  function add(box: Box | null, step: string, uncovers: boolean): void {
    if (!box) return;
    for (const row of span(box.top - reach / aspect, box.bottom + reach / aspect, across * aspect))
      for (const column of span(box.left - reach, box.right + reach, across)) {
        const place = `${column},${row}`;
        const earlier = tiles.get(place)?.recipe;
        if (earlier || uncovers) tiles.set(place, { column, row, recipe: `${earlier ?? place} ${step}` });
      }
  }
  for (const { cover, ground } of fog) {
    const { serial, box } = measure(ground, aspect);
    add(box, `${cover ? '-' : '+'}${serial}`, !cover);
  }
  for (const points of [...ink, ...rooms]) add(boxOfGround(polygonGround(points), aspect), String(points), false);
  return [...tiles.values()];
}
