import { chosen, nameOf, type PickedFile, type Source } from './source';

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium hands them over a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function walk(entries: FileSystemEntry[], prefix: string): Promise<PickedFile[]> {
  const lists = entries.map(async (entry) => {
    const path = prefix + entry.name;
    // The compiler skips dot folders, and .git alone can hold thousands of files.
    if (isFolder(entry)) return prefix && entry.name.startsWith('.') ? [] : walk(await children(entry), `${path}/`);
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path, blob }];
  });
  return (await Promise.all(lists)).flat();
}

/** Call this during the drop event: the browser empties `transfer` afterwards. */
export function dropped(transfer: DataTransfer): Source {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // Plain files need no entries, and some have none: those dragged out of another program, for one.
  if (!entries.some(isFolder)) return chosen([...transfer.files]);
  return { name: nameOf(entries), live: true, list: () => walk(entries, '') };
}
