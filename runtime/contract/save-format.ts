import * as v from 'valibot';
import { count } from './schema';

/** What is stored: the data, with the name and version of its format. */
interface Envelope {
  format: string;
  version: number;
  data: unknown;
}

export type Fault = 'damaged' | 'newer';

/** A record with a fault is never written over. */
export type Reading<T> = { data: T; fault?: never } | { data?: never; fault: Fault };

/** Turns one version's data into the next's. It may throw at data that it can't make sense of. */
export type Migration = (data: unknown) => unknown;

interface Definition<T> {
  name: string;
  /** Of the latest version. */
  schema: v.GenericSchema<unknown, T>;
  /** The first goes from version 1 to 2, and so on. Adding one is what raises the version. */
  migrations?: readonly Migration[];
  /** Finds the version and data of a record that was released without an envelope. */
  bare?: (stored: unknown) => { version: number; data: unknown };
}

/** One kind of saved record. */
export interface SaveFormat<T> {
  version: number;
  /** For IndexedDB, which stores values as they are. */
  wrap: (data: T) => Envelope;
  unwrap: (stored: unknown) => Reading<T>;
  /** For files and localStorage, as JSON. */
  write: (data: T) => string;
  read: (text: string) => Reading<T>;
  /** What is sound in a damaged record whose fields all have defaults: one bad value must not cost a campaign. */
  salvage: (text: string) => T | null;
}

export type DataOf<Format> = Format extends SaveFormat<infer T> ? T : never;

const version = v.pipe(count, v.minValue(1));
// A later version need not keep its data where this one does.
const envelope = v.object({ format: v.string(), version, data: v.optional(v.unknown()) });

/** For `bare`, where the version lay among the record's own fields. */
export function versionAmongFields(stored: unknown): { version: number; data: unknown } {
  const { version: found, ...data } = stored as Record<string, unknown>;
  return { version: v.parse(version, found), data };
}

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A schema strips the fields that it doesn't know. They go back in, at any depth, to be saved again. */
function withUnknownFields(parsed: unknown, stored: unknown): unknown {
  if (parsed === stored) return parsed;
  if (Array.isArray(parsed) && Array.isArray(stored) && parsed.length === stored.length) {
    const items = parsed.map((item, i) => withUnknownFields(item, stored[i]));
    return items.every((item, i) => item === parsed[i]) ? parsed : items;
  }
  if (!isPlainObject(parsed) || !isPlainObject(stored)) return parsed;
  // Most records have none, and a long log is not worth copying.
  let whole = parsed;
  for (const field in stored) {
    const value = Object.hasOwn(parsed, field) ? withUnknownFields(parsed[field], stored[field]) : stored[field];
    if (value !== parsed[field]) whole = { ...whole, [field]: value };
  }
  return whole;
}

function soundFields(schema: v.GenericSchema, data: unknown): unknown {
  if (!isPlainObject(data)) return data;
  const isSound = (field: string, value: unknown) => v.is(schema, { [field]: value });
  const sound = Object.entries(data).flatMap(([field, value]) => {
    const kept: unknown = Array.isArray(value) ? value.filter((item) => isSound(field, [item])) : value;
    return isSound(field, kept) ? [[field, kept] as const] : [];
  });
  return Object.fromEntries(sound);
}

export function defineSaveFormat<T>({ name, schema, migrations = [], bare }: Definition<T>): SaveFormat<T> {
  const latest = migrations.length + 1;
  const wrap = (data: T): Envelope => ({ format: name, version: latest, data });

  function open(load: () => unknown, repair = (data: unknown) => data): Reading<T> {
    try {
      const stored = load();
      const saved = v.is(envelope, stored) ? stored : bare && { format: name, ...bare(stored) };
      if (saved?.format !== name) return { fault: 'damaged' };
      if (saved.version > latest) return { fault: 'newer' };
      const data = repair(migrations.slice(saved.version - 1).reduce((old, migrate) => migrate(old), saved.data));
      return { data: withUnknownFields(v.parse(schema, data), data) as T };
    } catch {
      return { fault: 'damaged' };
    }
  }

  const keepSound = (data: unknown) => soundFields(schema, data);
  return {
    version: latest,
    wrap,
    unwrap: (stored) => open(() => stored),
    write: (data) => JSON.stringify(wrap(data)),
    read: (text) => open(() => JSON.parse(text)),
    salvage: (text) => open(() => JSON.parse(text), keepSound).data ?? null,
  };
}
