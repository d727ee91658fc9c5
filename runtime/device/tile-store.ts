import type { TiledMap } from '../contract/device-messages';
import { Watched } from '../core/watched';

interface Tile {
  column: number;
  row: number;
  file: string;
  bitmap: ImageBitmap;
}

/** The map is painted once for all the tiles that come together, or this often while they are slow to come. */
const PROGRESS_MS = 500;

const placeOf = ({ column, row }: Pick<Tile, 'column' | 'row'>) => `${column},${row}`;

/** The tiles of the map on show. One that is no longer listed is dropped at once. */
export class TileStore {
  readonly tiles = new Watched<Tile[]>([]);
  readonly #held = new Map<string, Tile>();
  /** The file that belongs at each place, whether or not it has come. */
  #wanted = new Map<string, string>();
  #sheet: string | undefined;
  #loading = 0;
  #publishedAt = 0;

  constructor(private readonly fetchFile: (id: string, isWanted: () => boolean) => Promise<Blob | null>) {}

  show(map: TiledMap | null): void {
    const before = this.#wanted;
    const held = this.#held.size;
    this.#wanted = new Map(map?.tiles.map((tile) => [placeOf(tile), tile.file]));
    for (const [place, { file }] of this.#held) {
      // On the same map, a tile stays until the one that replaces it has come, or each reveal would flicker.
      const stays = map?.sheet === this.#sheet ? this.#wanted.has(place) : this.#wanted.get(place) === file;
      if (!stays) this.#held.delete(place);
    }
    this.#sheet = map?.sheet;
    if (this.#held.size < held) this.#publish();
    for (const tile of map?.tiles ?? []) if (before.get(placeOf(tile)) !== tile.file) void this.#load(tile);
  }

  async #load(tile: TiledMap['tiles'][number]): Promise<void> {
    const place = placeOf(tile);
    const isWanted = () => this.#wanted.get(place) === tile.file;
    if (this.#loading++ === 0) this.#publishedAt = performance.now();
    const blob = await this.fetchFile(tile.file, isWanted);
    const bitmap = blob && (await createImageBitmap(blob).catch(() => null));
    if (!isWanted()) bitmap?.close();
    else if (bitmap) this.#held.set(place, { ...tile, bitmap });
    else this.#held.delete(place);
    if (--this.#loading === 0 || performance.now() - this.#publishedAt > PROGRESS_MS) this.#publish();
  }

  #publish(): void {
    this.#publishedAt = performance.now();
    const drawn = this.tiles.value;
    this.tiles.value = [...this.#held.values()];
    for (const tile of drawn) if (this.#held.get(placeOf(tile)) !== tile) tile.bitmap.close();
  }
}
