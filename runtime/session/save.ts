import * as v from 'valibot';
import { playSchema, preparationSchema, type Play, type Preparation } from './session';

const SAVE_VERSION = 1;

export type Reading<T> = { data: T } | { fault: 'damaged' | 'newer' };

/** One kind of saved record. */
export interface SaveFormat<T> {
  write: (data: T) => string;
  read: (text: string) => Reading<T>;
}

const envelope = v.object({ format: v.string(), version: v.number(), data: v.unknown() });

function saveFormat<T>(format: string, schema: v.GenericSchema<unknown, T>): SaveFormat<T> {
  return {
    write: (data) => JSON.stringify({ format, version: SAVE_VERSION, data }),
    read(text) {
      try {
        const saved = v.parse(envelope, JSON.parse(text));
        if (saved.format !== format) return { fault: 'damaged' };
        return saved.version > SAVE_VERSION ? { fault: 'newer' } : { data: v.parse(schema, saved.data) };
      } catch {
        return { fault: 'damaged' };
      }
    },
  };
}

export const playFormat: SaveFormat<Play> = saveFormat('castellan-play', playSchema);
export const preparationFormat: SaveFormat<Preparation> = saveFormat('castellan-preparation', preparationSchema);
