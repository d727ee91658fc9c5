// Looks at the files again and again, since the system's own notices miss renames, network drives and containers.
import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { crawl } from './crawl';

const LOOK_EVERY_MS = 150;
/** Pages, this one among them, and what editors leave beside a file: `.crswap`, `.tmp`, `a.md~`, `#a.md#`. */
const NEVER_READ = /\.(?:html?|crswap|tmp|sw[op]|bak|log)$|[~#]$/i;

/** What each file is like now, by its place on disk. */
function look(path: string, known: string[]): Map<string, string> {
  const seen = new Map<string, string>();
  const note = (location: string) => {
    const stats = statSync(location, { throwIfNoEntry: false });
    if (stats) seen.set(location, `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`);
  };
  try {
    const root = realpathSync(path);
    const isFolder = statSync(root).isDirectory();
    if (!isFolder) note(root);
    // A note may lie in a huge folder: the crawl then stops near it, and the files of the last build are added.
    const around = isFolder ? crawl(root) : /\.zip$/i.test(root) ? [] : crawl(dirname(root), () => false);
    for (const location of new Set([...around.map((file) => file.location), ...known])) {
      if (!NEVER_READ.test(location)) note(location);
    }
  } catch {
    // Being away is a state like any other, and the build says what is wrong.
  }
  return seen;
}

interface Round {
  /** The files that the build had to hand. */
  locations: string[];
  /** The real path of the page, if one was written. */
  page?: string;
}

/** Builds now, and again whenever the files have changed and come to rest. `isCurrent` says they haven't moved since. */
export async function watch(path: string, build: (isCurrent: () => boolean) => Promise<Round>): Promise<never> {
  const pages = new Set<string>();
  let known: string[] = [];
  const summary = (seen: Map<string, string>) =>
    [...seen]
      .filter(([location]) => !pages.has(location))
      .sort()
      .join();
  let built: Map<string, string> | undefined;
  for (let before = look(path, known); ;) {
    const start = performance.now();
    const now = look(path, known);
    const effort = performance.now() - start;
    if (summary(now) === summary(before) && (!built || summary(now) !== summary(built))) {
      const { locations, page } = await build(() => summary(look(path, known)) === summary(now));
      if (page) pages.add(page);
      [known, built] = [locations, now];
    }
    before = now;
    await pause(LOOK_EVERY_MS + effort * 5);
  }
}
