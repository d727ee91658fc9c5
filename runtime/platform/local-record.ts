import type { SaveFormat } from '../contract/save-format';
import { readStored, writeStored } from './storage';

/** A small record in localStorage, such as a preference. */
export interface LocalRecord<T> {
  /** Null if there is none, or none that can be read. */
  read: () => T | null;
  /** False if it was not stored. It then lasts as long as this object. */
  write: (data: T) => boolean;
}

/**
 * A newer version's record is left in its place. A damaged one is copied aside before it is replaced.
 * `formerKey` is read until this one is written: pages that know no envelope go on using it, and would drop one.
 */
export function localRecord<T>(key: string, format: SaveFormat<T>, formerKey?: string): LocalRecord<T> {
  let unstored: T | null = null;

  function makeWay(): boolean {
    const text = readStored(key);
    const fault = text !== null && format.read(text).fault;
    return !fault || (fault === 'damaged' && writeStored(`${key}:set-aside:${Date.now()}`, text));
  }

  return {
    read() {
      if (unstored !== null) return unstored;
      const text = readStored(key) ?? (formerKey && readStored(formerKey));
      return text ? (format.read(text).data ?? null) : null;
    },
    write(data) {
      const isStored = makeWay() && writeStored(key, format.write(data));
      unstored = isStored ? null : data;
      return isStored;
    },
  };
}
