// A reload can outrun a write to the database, so what is not on disk yet is also left where writing is synchronous.
import * as v from 'valibot';
import { defineSaveFormat, type DataOf } from '../contract/save-format';
import { revision } from './game-database';
import { storageKey } from './storage';
import { unloadStorage } from './unload-storage';

const backupFormat = defineSaveFormat({
  name: 'castellan-unload-backup',
  schema: v.object({
    revision,
    /** The revision on disk that the changes were made to. */
    follows: v.nullable(revision),
    changes: v.array(v.strictTuple([v.string(), v.nullable(v.string())])),
  }),
});

export type UnloadBackup = DataOf<typeof backupFormat>;

const keyOf = (adventure: string, tab: string) => storageKey(`unsaved-${tab}`, adventure);

const isBackupKey = (key: string, adventure: string) =>
  key === keyOf(adventure, /^castellan:unsaved-(\w+):/.exec(key)?.[1] ?? '');

export const writeBackup = (adventure: string, backup: UnloadBackup): boolean =>
  unloadStorage.write(keyOf(adventure, backup.revision.tab), backupFormat.write(backup));

export const removeBackup = (adventure: string, tab: string): void => unloadStorage.remove(keyOf(adventure, tab));

/** Each tab's latest. One that can't be read is left where it is. */
export function readBackups(adventure: string): UnloadBackup[] {
  const backups = unloadStorage
    .entries((key) => isBackupKey(key, adventure))
    .flatMap(([, text]) => backupFormat.read(text).data ?? [])
    .sort((a, b) => a.revision.count - b.revision.count);
  return [...new Map(backups.map((backup) => [backup.revision.tab, backup])).values()];
}
