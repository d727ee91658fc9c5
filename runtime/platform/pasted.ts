// The pictures that the GM has pasted or dropped for the players.
import * as v from 'valibot';
import { PASTED } from '../contract/player-view';
import { defineSaveFormat } from '../contract/save-format';
import { defineDatabase, withinMs } from './database';

const transact = defineDatabase('castellan-pasted', ['pictures']);
/** A database that never answers must not hold up the players' screen. */
const PATIENCE_MS = 3000;

/** Another party, undo or the recap may want one that is no longer on the screen. */
const MOST_SPARE = 40;

const inMemory = new Map<string, Blob>();

const format = defineSaveFormat({
  name: 'castellan-picture',
  // As bytes, since WebKit stores no Blob in a private window.
  schema: v.object({ type: v.string(), bytes: v.instance(ArrayBuffer) }),
  bare: (data) => ({ version: 1, data }),
});

const folderOf = (adventure: string) => `${PASTED}${encodeURIComponent(adventure)}/`;
const newId = (adventure: string) => `${folderOf(adventure)}${Date.now()}-${inMemory.size}`;

/** Gives the picture an id by which it can be shown. Nothing is stored yet. */
export function holdPasted(adventure: string, picture: Blob, id = newId(adventure)): string {
  inMemory.set(id, new Blob([picture], { type: picture.type }));
  return id;
}

/** A map is preparation, which any party or restore point may need, so its picture is never spare. */
export const isPastedMap = (id: string): boolean => id.endsWith('.map');

export const holdPastedMap = (adventure: string, picture: Blob): string =>
  holdPasted(adventure, picture, `${newId(adventure)}.map`);

/** Stores a held picture, and drops the adventure's oldest that are not `inUse`. False if it could not be stored. */
export async function keepPasted(adventure: string, id: string, inUse: string[]): Promise<boolean> {
  const picture = inMemory.get(id);
  if (!picture) return false;
  try {
    const stored = format.wrap({ type: picture.type, bytes: await picture.arrayBuffer() });
    const kept = transact('readwrite', async (transaction) => {
      const store = transaction.objectStore('pictures');
      const ids = (await store.getAllKeys()).filter((key) => typeof key === 'string');
      const spare = ids.filter(
        (other) => other.startsWith(folderOf(adventure)) && !inUse.includes(other) && !isPastedMap(other),
      );
      for (const other of spare.slice(0, -MOST_SPARE)) await store.delete(other);
      // An id always means the same picture.
      if (!ids.includes(id)) await store.put(stored, id);
    });
    await withinMs(PATIENCE_MS, kept);
    return true;
  } catch {
    return false;
  }
}

/** Null if it can't be had. */
export async function pastedPicture(id: string): Promise<Blob | null> {
  const held = inMemory.get(id);
  if (held) return held;
  const stored = transact<unknown, 'readonly'>('readonly', (transaction) =>
    transaction.objectStore('pictures').get(id),
  );
  const { data } = format.unwrap(await withinMs(PATIENCE_MS, stored).catch(() => null));
  return data ? new Blob([data.bytes], { type: data.type }) : null;
}

/** Every adventure's pictures, with their sizes in bytes. */
export const measurePasted = () =>
  transact('readonly', async (transaction) => {
    const found: { adventure: string; name: string; size: number }[] = [];
    for await (const { key, value } of transaction.objectStore('pictures')) {
      const name = key as string;
      const { data } = format.unwrap(value);
      const adventure = decodeURIComponent(name.slice(PASTED.length).split('/')[0] ?? '');
      if (data) found.push({ adventure, name, size: data.bytes.byteLength });
    }
    return found;
  });

export const deletePasted = (ids: string[]) =>
  transact('readwrite', (transaction) => Promise.all(ids.map((id) => transaction.objectStore('pictures').delete(id))));
