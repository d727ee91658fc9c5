// The pages that "Play now" has opened, one for each adventure, kept so that a reload and the player window find them.

const STORE = 'pages';

async function transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open('castellan-site', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error('Storage did not open.'));
  });
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const request = act(transaction.objectStore(STORE));
      // A full disk shows only when the transaction ends, after the request has succeeded.
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error('Storage refused.'));
    });
  } finally {
    database.close();
  }
}

export const shelve = (id: string, page: Blob) => transact('readwrite', (store) => store.put(page, id));

export async function shelved(id: string): Promise<Blob | null> {
  const page = await transact<unknown>('readonly', (store) => store.get(id));
  return page instanceof Blob ? page : null;
}
