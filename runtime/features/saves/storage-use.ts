// What fills the browser's storage, and the ways to free it.
import type { Game } from '../../core/game';
import { deleteRecords, measureRecords } from '../../platform/game-database';
import { deletePasted, isPastedMap, measurePasted } from '../../platform/pasted';
import { fileOf, storageOf } from './browser-storage';
import { removeReleased } from './released-games';
import { isRestorePointPath } from './restore-points';
import { pastedIn } from './session-file';

/** With less room than this, in bytes, the GM is warned. It holds a few long evenings, or one photograph. */
const SPARE_ROOM = 5e6;

/** A smaller remainder may be only the database's own bookkeeping. */
const LEAST_REST = 1e6;

export interface Use {
  adventure: string;
  kind: 'games' | 'restore points' | 'pasted pictures' | 'added maps';
  size: number;
  names: string[];
}

export const sizeInWords = (size: number) =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} KB` : `${(size / 1e6).toFixed(1)} MB`;

const estimate = async (): Promise<StorageEstimate> =>
  isSecureContext ? navigator.storage.estimate().catch(() => ({})) : {};

export async function isNearlyFull(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = await estimate();
  return quota - usage < SPARE_ROOM;
}

/** The largest first. `rest` is what other pages at this address have stored. */
export async function measureStorage(): Promise<{ uses: Use[]; rest: number }> {
  const [records, pictures, { usage = 0 }] = await Promise.all([
    measureRecords().catch(() => []),
    measurePasted().catch(() => []),
    estimate(),
  ]);
  const uses = new Map<string, Use>();
  function add(kind: Use['kind'], { adventure, name, size }: (typeof records)[number]): void {
    const use = uses.get(`${kind}:${adventure}`) ?? { adventure, kind, size: 0, names: [] };
    uses.set(`${kind}:${adventure}`, use);
    use.size += size;
    use.names.push(name);
  }
  for (const record of records) add(isRestorePointPath(record.name) ? 'restore points' : 'games', record);
  for (const picture of pictures) add(isPastedMap(picture.name) ? 'added maps' : 'pasted pictures', picture);
  const sorted = [...uses.values()].sort((a, b) => b.size - a.size);
  const rest = sorted.reduce((left, { size }) => left - size, usage);
  return { uses: sorted, rest: rest < LEAST_REST ? 0 : rest };
}

/** What could not be saved is then tried again. The pictures that this game uses stay. */
export async function freeStorage(game: Game, { adventure, kind, names }: Use): Promise<void> {
  const { store } = storageOf(game);
  const inUse = pastedIn(fileOf(game));
  if (kind === 'pasted pictures' || kind === 'added maps')
    await deletePasted(names.filter((name) => !inUse.includes(name)));
  else if (adventure === store.adventure) await store.free(names);
  else await deleteRecords(adventure, names);
  if (kind === 'games') removeReleased(adventure);
  store.commit();
}
