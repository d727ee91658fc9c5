import * as v from 'valibot';
import { TILE, type TiledMap } from '../../contract/device-messages';
import { groupBy } from '../../contract/group-by';
import { stagedMap, type MapView } from '../../contract/player-view';
import { boundsOf } from '../../geometry/ground';
import type { MediaLibrary } from '../../platform/media';
import { newId } from '../../platform/storage';
import { loadPicture } from '../../ui/use-picture';
import { loadInsets } from '../map/paint/insets';
import { paintTiles, tilingOf, type Tiling } from './paint-tiles';
import { sharePicture, type SharedFile } from './shared-file';
import { tileRecipes, wholeMapRecipe } from './tile-recipes';

/** The side of as much of the picture as is painted at once. The GM's page answers between two such blocks. */
const BLOCK_PIXELS = 2048;

/** Unlike a timer, it is not slowed in a tab that is out of sight. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume)).finally(() => port1.close());
}

/** Flattens the players' map for other devices. It remembers the last map's tiles, and paints only those that change. */
export class MapTiles {
  #loaded: { media: string; sheet: string; picture: ReturnType<typeof loadPicture> } | null = null;
  #wholeRecipe = '';
  /** By recipe. Null is a tile that turned out to be all covered. */
  #painted = new Map<string, Promise<SharedFile> | null>();

  constructor(private readonly library: MediaLibrary) {}

  /** Null if the picture can't be read, or once `isWanted` says no. If it throws, show no map. */
  async flatten(map: MapView, isWanted: () => boolean): Promise<{ map: TiledMap; files: SharedFile[] } | null> {
    const { media, aspect } = map;
    if (this.#loaded?.media !== media)
      this.#loaded = { media, sheet: newId(), picture: loadPicture(this.library, media) };
    const { sheet } = this.#loaded;
    const picture = await this.#loaded.picture;
    if (picture === 'failed' || !isWanted()) return null;
    const tiling = tilingOf(picture, aspect);
    const tiles = await this.#paint(map, tiling, isWanted);
    return (
      tiles && {
        map: {
          ...v.parse(stagedMap, map),
          grid: map.grid,
          sheet,
          width: tiling.width / tiling.shrink,
          height: tiling.height / tiling.shrink,
          revealed: boundsOf(map.fog, aspect) ?? map.box,
          tiles: tiles.map((tile) => ({ ...tile, file: tile.file.id })),
        },
        files: tiles.map(({ file }) => file),
      }
    );
  }

  async #paint(map: MapView, tiling: Tiling, isWanted: () => boolean) {
    const wholeRecipe = wholeMapRecipe(map);
    const recipes = tileRecipes(map, tiling.width / tiling.shrink / TILE);
    const wanted = new Set(wholeRecipe === this.#wholeRecipe ? recipes.map(({ recipe }) => recipe) : []);
    const painted = new Map([...this.#painted].filter(([recipe]) => wanted.has(recipe)));
    this.#wholeRecipe = wholeRecipe;
    this.#painted = painted;

    const missing = recipes.filter(({ recipe }) => !painted.has(recipe));
    const insets = missing.length > 0 ? await loadInsets(map.insets) : [];
    const blockOf = (tile: number) => Math.floor((tile * tiling.shrink * TILE) / BLOCK_PIXELS);
    const blocks = groupBy(missing, ({ column, row }) => `${blockOf(column)},${blockOf(row)}`);
    for (const [i, block] of [...blocks.values()].entries()) {
      if (i > 0) await pause();
      if (!isWanted()) return null;
      const addresses = paintTiles(tiling, map, insets, block);
      block.forEach(({ recipe }, j) => painted.set(recipe, addresses[j] ? sharePicture(addresses[j]) : null));
    }
    const files = await Promise.all(recipes.map(async ({ recipe }) => painted.get(recipe)));
    return recipes.flatMap(({ column, row }, i) => (files[i] ? { column, row, file: files[i] } : []));
  }
}
