import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { isClutter, PROJECT_LIMITS } from '../internal';

export interface DiskFile {
  /** Within the folder, with `/`. */
  path: string;
  /** On disk, with links resolved. */
  location: string;
  size: number;
}

/** Around a file given by name, this many entries are looked at beyond those that its text mentions. */
const GLANCE = 3000;
const MOST_ENTRIES = PROJECT_LIMITS.files * 5;

function isWithin(folder: string, location: string): boolean {
  const path = relative(folder, location);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** What can't be listed or examined is passed over: if the adventure needs it, it is reported as missing. */
function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

const entriesOf = (folder: string): Dirent[] => orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];

/**
 * The files under `root`, nearest first. No link is followed out of it, or back to a folder above itself.
 * With `isMentioned`, a large folder is searched only along names that pass that test.
 */
export function crawl(root: string, isMentioned?: (name: string) => boolean): DiskFile[] {
  const files: DiskFile[] = [];
  const folders = [{ path: '', location: root }];
  // One over the limit is enough to have a whole folder refused.
  const mostFiles = PROJECT_LIMITS.files + (isMentioned ? -1 : 1);
  let seen = 0;
  for (const folder of folders) {
    if (isMentioned && seen > GLANCE && !folder.path.split('/').every(isMentioned)) continue;
    if (seen > MOST_ENTRIES && folder.path.split('/').length > 2) break;
    for (const entry of entriesOf(folder.location)) {
      seen += 1;
      if (isClutter(entry.name) || (isMentioned && seen > GLANCE && !isMentioned(entry.name))) continue;
      const named = join(folder.location, entry.name);
      const location = entry.isSymbolicLink() ? orNothing(() => realpathSync(named)) : named;
      if (!location || (location !== named && (!isWithin(root, location) || isWithin(location, named)))) continue;
      const stats = orNothing(() => statSync(location));
      const path = folder.path + entry.name;
      if (stats?.isFile()) files.push({ path, location, size: stats.size });
      const isListed =
        location !== named && folders.some((other) => other.location === location && path.startsWith(other.path));
      if (stats?.isDirectory() && !isListed) folders.push({ path: `${path}/`, location });
      if (files.length >= mostFiles) return files;
    }
  }
  return files;
}

const wordsOf = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

/** A generous test of whether a text could be naming a file or folder, however it spells it. */
export function mentionsIn(text: string): (name: string) => boolean {
  // An escape may stand for a space, or for an accented letter: `caf%C3%A9`.
  const unescaped = text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
  const words = new Set(wordsOf(`${text} ${unescaped}`));
  return (name) => wordsOf(name.replace(/\.\w+$/, '')).every((word) => words.has(word));
}
