/** Even naming a storage throws where a browser blocks it. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readStored = (key: string) => attempt(() => localStorage.getItem(key)) ?? null;
export const removeStored = (key: string) => attempt(() => localStorage.removeItem(key));

export const storedKeys = (storage = () => localStorage): string[] => attempt(() => Object.keys(storage())) ?? [];

/** False if there was no room. What was stored before is then left whole. */
export function writeStored(key: string, text: string, storage = () => localStorage): boolean {
  try {
    storage().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const storageKey = (kind: string, adventure: string) => `castellan:${kind}:${adventure}`;

/** Short, of one length, and unlike any other. */
export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36).padStart(7, '0'), '');
