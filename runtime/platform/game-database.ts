// Games on disk: texts by adventure and name. What they mean is the business of features/saves.
import * as v from 'valibot';
import { defineSaveFormat } from '../contract/save-format';
import { defineDatabase, type Transaction } from './database';

type Store = 'records' | 'archive';
const transact = defineDatabase<Store>('castellan-games', ['records', 'archive']);

/** A record whose name begins so is read only when asked for, so that old games don't slow the opening. */
export const ARCHIVE = 'archive/';
const storeOf = (name: string): Store => (name.startsWith(ARCHIVE) ? 'archive' : 'records');

/** Null removes the record. */
export type Changes = Iterable<[name: string, text: string | null]>;

/** How far one tab's writing had got. */
export const revision = v.object({ tab: v.string(), count: v.number() });
export type Revision = v.InferOutput<typeof revision>;

/** The last revision of each tab that wrote lately. The newest is last. */
const revisionsFormat = defineSaveFormat({ name: 'castellan-revisions', schema: v.array(revision) });
const REVISIONS = 'revisions';

export const isSameRevision = (a?: Revision | null, b?: Revision | null) => a?.tab === b?.tab && a?.count === b?.count;

const allOf = (adventure: string) => IDBKeyRange.bound([adventure], [adventure, []]);
const partsOf = (key: IDBValidKey) => key as [adventure: string, name: string];

const revisionsIn = (text: unknown): Revision[] => (typeof text === 'string' && revisionsFormat.read(text).data) || [];

export const readRecords = (adventure: string) =>
  new Promise<{ records: Map<string, string>; revisions: Revision[] }>((answer, fail) => {
    async function read(transaction: Transaction<Store>): Promise<void> {
      const store = transaction.objectStore('records');
      const [keys, texts] = await Promise.all([store.getAllKeys(allOf(adventure)), store.getAll(allOf(adventure))]);
      const records = new Map(keys.map((key, i) => [partsOf(key)[1], String(texts[i])]));
      const revisions = revisionsIn(records.get(REVISIONS));
      records.delete(REVISIONS);
      answer({ records, revisions });
    }
    // A new database is empty, so a page that is opening need not wait until it is made.
    transact('readonly', read, () => answer({ records: new Map(), revisions: [] })).catch(fail);
  });

const lastRevisionIn = async (transaction: Transaction<Store>, adventure: string) =>
  revisionsIn(await transaction.objectStore('records').get([adventure, REVISIONS])).at(-1);

export const readLastRevision = (adventure: string) =>
  transact('readonly', (transaction) => lastRevisionIn(transaction, adventure));

export const readArchived = (adventure: string, name: string) =>
  transact('readonly', async (transaction) => {
    const text: unknown = await transaction.objectStore('archive').get([adventure, name]);
    return typeof text === 'string' ? text : null;
  });

const apply = (transaction: Transaction<Store, 'readwrite'>, adventure: string, changes: Changes) =>
  Promise.all(
    [...changes].map(async ([name, text]) => {
      const store = transaction.objectStore(storeOf(name));
      return text === null ? store.delete([adventure, name]) : store.put(text, [adventure, name]);
    }),
  );

/**
 * All or nothing. It writes only if the disk is still at the revision that the changes follow:
 * `overtaken` says that another tab has written, and `cleared` that the records have gone.
 */
export const writeRecords = (adventure: string, changes: Changes, follows: Revision | undefined, then: Revision[]) =>
  transact('readwrite', async (transaction) => {
    const last = await lastRevisionIn(transaction, adventure);
    if (!isSameRevision(last, follows)) return last ? 'overtaken' : 'cleared';
    await apply(transaction, adventure, [...changes, [REVISIONS, revisionsFormat.write(then)]]);
    return 'written';
  });

/** It writes nothing, so that it works on a full disk. */
export const deleteRecords = (adventure: string, names: string[]) =>
  transact('readwrite', (transaction) =>
    apply(
      transaction,
      adventure,
      names.map((name) => [name, null]),
    ),
  );

export const storedAdventures = () =>
  transact('readonly', async (transaction) => {
    const keys = await transaction.objectStore('records').getAllKeys();
    return [...new Set(keys.map((key) => partsOf(key)[0]))];
  });

/** Every adventure's records. Sizes are in characters. */
export const measureRecords = () =>
  transact('readonly', async (transaction) => {
    const found: { adventure: string; name: string; size: number }[] = [];
    for (const store of transaction.objectStoreNames)
      for await (const { key, value } of transaction.objectStore(store)) {
        const [adventure, name] = partsOf(key);
        found.push({ adventure, name, size: String(value).length });
      }
    return found;
  });
