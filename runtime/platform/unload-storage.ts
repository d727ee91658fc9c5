// Where a closing page can still write, since it can't wait for IndexedDB.
import { attempt, storedKeys, writeStored } from './storage';

/** Other pages may have filled localStorage. The tab's own storage has room of its own, and outlasts a reload too. */
const STORAGES = [() => localStorage, () => sessionStorage];

export const unloadStorage = {
  /** False if there was no room for it. */
  write: (key: string, text: string): boolean => STORAGES.some((storage) => writeStored(key, text, storage)),

  remove(key: string): void {
    for (const storage of STORAGES) attempt(() => storage().removeItem(key));
  },

  /** Only the texts under wanted keys are read. */
  entries: (isWanted: (key: string) => boolean): [key: string, text: string][] =>
    STORAGES.flatMap((storage) =>
      storedKeys(storage)
        .filter(isWanted)
        .map((key): [string, string] => [key, storage().getItem(key) ?? '']),
    ),
};
