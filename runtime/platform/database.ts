import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

type Mode = 'readonly' | 'readwrite';
export type Transaction<Store extends string, M extends Mode = Mode> = IDBPTransaction<unknown, Store[], M>;

/**
 * Runs one transaction over all the stores, and gives its result once that is on disk. If `work` throws, nothing is
 * written. It must await only its own requests, and all of them. `onCreate` says that the database is only now being made.
 */
export type Transact<Store extends string> = <T, M extends Mode>(
  mode: M,
  work: (transaction: Transaction<Store, M>) => T | Promise<T>,
  onCreate?: () => void,
) => Promise<T>;

/** The one way into IndexedDB. Records carry their own versions, so a database's stays at 1. */
export function defineDatabase<const Store extends string>(name: string, stores: Store[]): Transact<Store> {
  let connection: Promise<IDBPDatabase> | undefined;

  /** The next transaction connects afresh, so storage that was cleared is found again, and no tab holds up another. */
  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  }

  return async (mode, work, onCreate) => {
    try {
      const database = await (connection ??= openDB(name, 1, {
        upgrade(created) {
          for (const store of stores) created.createObjectStore(store);
          onCreate?.();
        },
        blocking: disconnect,
        terminated: disconnect,
      }));
      const transaction = database.transaction(stores, mode, { durability: 'strict' });
      const worked = (async () => work(transaction))().catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      // What has been read is whole, so a page that is opening need not wait for the end.
      const ending = mode === 'readonly' ? void transaction.done.catch(() => undefined) : transaction.done;
      // A full disk shows only when the transaction ends, after its requests have succeeded.
      const [result, end] = await Promise.allSettled([worked, ending]);
      if (transaction.error) throw transaction.error;
      if (result.status === 'rejected') throw result.reason;
      if (end.status === 'rejected') throw end.reason;
      return result.value;
    } catch (error) {
      disconnect();
      throw error;
    }
  };
}

/** A browser's database can fail by never answering. */
export const withinMs = <T>(patience: number, answer: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    answer.then(resolve, reject);
    setTimeout(() => reject(new Error('The browser’s database does not answer.')), patience);
  });
