import * as v from 'valibot';
import { LOOKS } from '../contract/adventure';
import { defineSaveFormat, versionAmongFields } from '../contract/save-format';
import { Watched } from '../core/watched';
import { localRecord } from './local-record';
import { storageKey } from './storage';

const orElse = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.nullable(schema), null);
const text = orElse(v.string());
const ids = v.fallback(v.array(v.string()), () => []);

/** How the GM likes the page. None of it is play, so whatever can't be read falls back quietly. */
const schema = v.object({
  look: orElse(v.picklist(LOOKS)),
  theme: orElse(v.picklist(['light', 'dark'])),
  /** The area or section that was open. */
  entry: text,
  /** The one that is kept in view beside it. */
  kept: text,
  /** The edition of the adventure's outline that those are ids in. */
  edition: text,
  /** A rebuild's doubts that the GM has not put away, and the edition that they are of. */
  doubts: orElse(v.strictTuple([v.string(), v.string()])),
  /** Whether the first steps have been shown. */
  isWelcomed: v.fallback(v.boolean(), false),
  /** The ids of the standing notices that the GM has put away. */
  dismissed: ids,
  /** The ids of panels. */
  folded: ids,
});

export type Preferences = v.InferOutput<typeof schema>;

/** Version 1 kept the panels' titles, which differ from their ids only by a capital. */
function foldByIds(data: unknown): unknown {
  if (!v.is(v.object({ folded: v.array(v.string()) }), data)) return data;
  return { ...data, folded: data.folded.map((title) => title.toLowerCase()) };
}

const format = defineSaveFormat({
  name: 'castellan-preferences',
  schema,
  migrations: [foldByIds],
  bare: versionAmongFields,
});

export function openPreferences(adventure: string): Watched<Preferences> {
  const record = localRecord(storageKey('view', adventure), format, storageKey('preferences', adventure));
  const preferences = new Watched(record.read() ?? v.parse(schema, {}));
  preferences.watch(record.write);
  return preferences;
}
