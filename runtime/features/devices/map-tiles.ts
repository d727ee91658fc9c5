import * as v from 'valibot';
import { TILE, type TiledMap } from '../../contract/device-messages';
import { groupBy } from '../../contract/group-by';
import { stagedMap, type MapView } from '../../contract/player-view';
import { boundsOf } from '../../geometry/ground';
import type { MediaLibrary } from '../../platform/media';
import { newId } from '../../platform/storage';
import { loadPicture } from '../../ui/use-picture';
import { loadInsets } from '../map/paint/insets';
import { encodeTile, paintParts, PART, tilingOf, type Place, type Tiling } from './paint-tiles';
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
  /** By recipe. Null is a part that turned out to be all covered. */
  #painted = new Map<string, ImageData | null>();
  /** By the recipes of a tile's parts. */
  #encoded = new Map<string, Promise<SharedFile>>();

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
    const parts = await this.#paint(map, tiling, isWanted);
    const tiles = parts && (await this.#encode(parts, isWanted));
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
    const recipes = tileRecipes(map, tiling.width / tiling.shrink / PART);
    const wanted = new Set(wholeRecipe === this.#wholeRecipe ? recipes.map(({ recipe }) => recipe) : []);
    const painted = new Map([...this.#painted].filter(([recipe]) => wanted.has(recipe)));
    if (wholeRecipe !== this.#wholeRecipe) this.#encoded = new Map();
    this.#wholeRecipe = wholeRecipe;
    this.#painted = painted;

    const missing = recipes.filter(({ recipe }) => !painted.has(recipe));
    const insets = missing.length > 0 ? await loadInsets(map.insets) : [];
    const blockOf = (part: number) => Math.floor((part * tiling.shrink * PART) / BLOCK_PIXELS);
    const blocks = groupBy(missing, ({ column, row }) => `${blockOf(column)},${blockOf(row)}`);
    for (const [i, block] of [...blocks.values()].entries()) {
      if (i > 0) await pause();
      if (!isWanted()) return null;
      const pixels = paintParts(tiling, map, insets, block);
      block.forEach(({ recipe }, j) => painted.set(recipe, pixels[j] ?? null));
    }
    return recipes.flatMap((part) => {
      const pixels = painted.get(part.recipe);
      return pixels ? { ...part, pixels } : [];
    });
  }

  async #encode(parts: (Place & { recipe: string; pixels: ImageData })[], isWanted: () => boolean) {
    const tileOf = (part: number) => Math.floor((part * PART) / TILE);
    const groups = groupBy(parts, ({ column, row }) => `${tileOf(column)},${tileOf(row)}`);
    const tiles = [];
    for (const group of groups.values()) {
      const [first] = group;
      // An overtaken call must leave nothing behind: its parts may lack a patch that has been laid since.
      if (!first || !isWanted()) return null;
      const recipe = group.map((part) => part.recipe).join('\n');
      const known = this.#encoded.get(recipe);
      const file = known ?? sharePicture(encodeTile(group));
      this.#encoded.set(recipe, file);
      tiles.push({ column: tileOf(first.column), row: tileOf(first.row), recipe, file });
      if (!known) await pause();
    }
    if (!isWanted()) return null;
    this.#encoded = new Map(tiles.map(({ recipe, file }) => [recipe, file]));
    return Promise.all(tiles.map(async ({ column, row, file }) => ({ column, row, file: await file })));
  }
}
