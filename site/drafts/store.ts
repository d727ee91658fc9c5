// Drafts in the browser's storage: a head for each, its files, and the extras that belong with them.
import type { Fault, SaveFormat } from '../../runtime/contract/save-format';
import { defineDatabase, type Transaction } from '../../runtime/platform/database';
import type { PickedFile } from '../build/source';
import { UserError } from '../common/errors';
import type { Hashes } from '../common/hash';
import { bookFormat, diskFormat, headFormat, type Head } from './records';

type Store = 'heads' | 'files' | 'extras';
const transact = defineDatabase<Store>('castellan-drafts', ['heads', 'files', 'extras']);

export interface FileChange {
  path: string;
  /** Both are missing for a file that has gone. */
  blob?: Blob;
  hash?: string;
  /** The hash that the writer expects the stored file to have. */
  expected?: string;
}

const UNREADABLE: Record<Fault, [message: string, advice: string]> = {
  newer: ['This draft was saved by a later version', 'It is unchanged. Open it in the latest Castellan.'],
  damaged: [
    'This draft could not be read',
    'It is unchanged in this browser. Pick its folder or zip, if you have one.',
  ],
};

/** Throws at a head that it can't read, so that nothing is written over it. */
async function readHead(transaction: Transaction<Store>, id: string): Promise<Head | undefined> {
  const stored: unknown = await transaction.objectStore('heads').get(id);
  if (stored === undefined) return undefined;
  const reading = headFormat.unwrap(stored);
  if (reading.fault) throw new UserError(...UNREADABLE[reading.fault]);
  return reading.data;
}

/** The latest first. */
export async function listDrafts(): Promise<{ heads: Head[]; unreadable: number }> {
  const stored: unknown[] = await transact('readonly', (transaction) => transaction.objectStore('heads').getAll());
  const heads = stored.map(headFormat.unwrap).flatMap((reading) => reading.data ?? []);
  return { heads: heads.sort((a, b) => b.changed - a.changed), unreadable: stored.length - heads.length };
}

/** Leaves out the files whose hashes are `known` already. */
export const loadDraft = (id: string, known: Hashes = new Map()) =>
  transact('readonly', async (transaction) => {
    const head = await readHead(transaction, id);
    if (!head) return null;
    const files = [...head.hashes]
      .filter(([path, hash]) => known.get(path) !== hash)
      .map(async ([path]): Promise<PickedFile> => {
        const bytes = (await transaction.objectStore('files').get([id, path])) as ArrayBuffer;
        return { path, blob: new Blob([bytes]) };
      });
    return { head, files: await Promise.all(files) };
  });

/**
 * Stores all the changes or none. The answer is `gone` if the draft was removed meanwhile, and `clash` if another tab
 * changed one of the files.
 */
export async function storeChanges(id: string, name: string, changes: FileChange[], isNew: boolean) {
  // As bytes: a stored blob is unreadable once its record is replaced, and WebKit's private windows take none.
  const contents = await Promise.all(changes.map(async ({ blob }) => blob?.arrayBuffer()));
  return transact('readwrite', async (transaction) => {
    const head = await readHead(transaction, id);
    if (!head && !isNew) return 'gone';
    const hashes = head?.hashes ?? new Map<string, string>();
    if (changes.some(({ path, hash, expected }) => ![hash, expected].includes(hashes.get(path)))) return 'clash';

    const files = transaction.objectStore('files');
    const writes: Promise<unknown>[] = [];
    for (const [i, { path, hash }] of changes.entries()) {
      if (hash === undefined) {
        hashes.delete(path);
        writes.push(files.delete([id, path]));
      } else {
        hashes.set(path, hash);
        writes.push(files.put(contents[i], [id, path]));
      }
    }
    const record = headFormat.wrap({ ...head, id, name, changed: Date.now(), hashes });
    await Promise.all([...writes, transaction.objectStore('heads').put(record, id)]);
    return 'stored';
  });
}

/** A draft is whole without its extras, so neither call fails. One that can't be read is left as it is. */
function defineExtra<T extends object>(kind: string, format: SaveFormat<T>) {
  async function read(transaction: Transaction<Store>, id: string): Promise<T | undefined> {
    const stored: unknown = await transaction.objectStore('extras').get([id, kind]);
    if (stored === undefined) return undefined;
    const reading = format.unwrap(stored);
    if (reading.fault) throw new Error(`The draft's ${kind} is ${reading.fault}.`);
    return reading.data;
  }
  return {
    load: (id: string) => transact('readonly', (transaction) => read(transaction, id)).catch(() => undefined),
    store: (id: string, extra: T) =>
      transact('readwrite', async (transaction) => {
        const before = await read(transaction, id);
        await transaction.objectStore('extras').put(format.wrap({ ...before, ...extra }), [id, kind]);
      }).catch(() => undefined),
  };
}

export const books = defineExtra('book', bookFormat);
export const diskLinks = defineExtra('disk', diskFormat);

export const removeDraft = (id: string) =>
  transact('readwrite', (transaction) => {
    // An array sorts after every string, so this spans every key that starts with the id.
    const ownKeys = IDBKeyRange.bound([id], [id, []]);
    return Promise.all([
      transaction.objectStore('heads').delete(id),
      transaction.objectStore('files').delete(ownKeys),
      transaction.objectStore('extras').delete(ownKeys),
    ]);
  });
