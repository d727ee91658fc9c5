// The bestiary that the GM has given the home page, which every build then uses.
import * as v from 'valibot';
import { defineSaveFormat, type DataOf } from '../../runtime/contract/save-format';
import { defineDatabase, withinMs } from '../../runtime/platform/database';
import { newId } from '../../runtime/platform/storage';
import { sourceOfFiles } from './source';

const transact = defineDatabase('castellan-bestiary', ['bestiary']);
const KEY = 'kept';
const PATIENCE_MS = 5000;
/** Of a picked folder, these are kept. Dot folders hold other programs' settings. */
const WANTED = /^(?!(?:.*\/)?\.).*\.(?:json|md|markdown|txt|zip)$/i;

const bestiaryFormat = defineSaveFormat({
  name: 'bestiary',
  schema: v.object({
    /** New for each pick, so that the worker can tell whether it has read this one. */
    id: v.string(),
    name: v.string(),
    files: v.array(v.object({ path: v.string(), bytes: v.instance(ArrayBuffer) })),
  }),
});

export interface KeptBestiary {
  id: string;
  name: string;
  files: { path: string; blob: Blob }[];
}

const asKept = ({ id, name, files }: DataOf<typeof bestiaryFormat>): KeptBestiary => ({
  id,
  name,
  files: files.map(({ path, bytes }) => ({ path, blob: new Blob([bytes]) })),
});

async function load(): Promise<KeptBestiary | undefined> {
  const stored: unknown = await transact('readonly', (transaction) => transaction.objectStore('bestiary').get(KEY));
  const reading = stored === undefined ? undefined : bestiaryFormat.unwrap(stored);
  return reading?.data ? asKept(reading.data) : undefined;
}

let kept: Promise<KeptBestiary | undefined> | undefined;

/** Where storage is blocked, there is none. */
export const keptBestiary = () => (kept ??= withinMs(PATIENCE_MS, load()).catch(() => undefined));

/** It takes the place of the one before. Throws if storage refuses it, and it then lasts as long as this tab. */
export async function keepBestiary(picked: File[]): Promise<void> {
  const source = sourceOfFiles(picked);
  const wanted = (await source.list()).filter(({ path }) => WANTED.test(path));
  const files = await Promise.all(wanted.map(async ({ path, blob }) => ({ path, bytes: await blob.arrayBuffer() })));
  const data = { id: newId(), name: source.name, files };
  kept = Promise.resolve(asKept(data));
  await transact('readwrite', (transaction) => transaction.objectStore('bestiary').put(bestiaryFormat.wrap(data), KEY));
}

export async function forgetBestiary(): Promise<void> {
  kept = Promise.resolve(undefined);
  await transact('readwrite', (transaction) => transaction.objectStore('bestiary').delete(KEY));
}
