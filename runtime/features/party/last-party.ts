import * as v from 'valibot';
import { defineSaveFormat, versionAmongFields } from '../../contract/save-format';
import { localRecord } from '../../platform/local-record';
import { storageKey } from '../../platform/storage';
import { character, type Character } from './rules';

const format = defineSaveFormat({
  name: 'castellan-last-party',
  schema: v.object({ characters: v.array(character) }),
  bare: versionAmongFields,
});

/** One for the whole browser. It is only a copy, so one that can't be read is passed over. */
const record = localRecord(storageKey('last-characters', ''), format, storageKey('last-party', ''));

export const lastParty = (): Character[] => record.read()?.characters ?? [];

export function rememberParty(characters: readonly Character[]): void {
  if (characters.length > 0) record.write({ ...record.read(), characters: [...characters] });
}
