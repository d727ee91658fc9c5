// A closing tab can't wait for IndexedDB. It writes its unstored notes here at once, and the next tab stores them.
import { unloadStorage } from '../../runtime/platform/unload-storage';
import { unloadBackupFormat, type UnloadBackup } from './records';

/** A released key, so it keeps its old name. */
const PREFIX = 'castellan-site:last-words:';

/** False if there was no room for it. */
export const writeBackup = (tab: string, backup: UnloadBackup): boolean =>
  unloadStorage.write(PREFIX + tab, unloadBackupFormat.write(backup));

export const removeBackup = (tab: string): void => unloadStorage.remove(PREFIX + tab);

/** One for each tab that closed on this draft. Any that can't be read stay where they are. */
export function readBackups(id: string): { tab: string; backup: UnloadBackup }[] {
  const entries = unloadStorage.entries((key) => key.startsWith(PREFIX));
  return entries.flatMap(([key, text]) => {
    const reading = unloadBackupFormat.read(text);
    return reading.data?.id === id ? { tab: key.slice(PREFIX.length), backup: reading.data } : [];
  });
}
