import { opendirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceFile } from '../index';
import type { Call } from './call';
import { crawl } from './crawl';
import { cause, Failure } from './failure';

/** The files that `--bestiary` names. Their paths start as typed, so that a problem's place can be opened. */
export function bestiaryFiles(options: Call['options']): (SourceFile & { location: string })[] | undefined {
  const given = options.get('bestiary');
  if (given === undefined) return undefined;
  try {
    const root = realpathSync(given);
    const stats = statSync(root);
    if (stats.isDirectory()) opendirSync(root).closeSync();
    else if (!stats.isFile()) throw new Error('it is neither a file nor a folder');
    const files = stats.isFile() ? [{ path: '', location: root, size: stats.size }] : crawl(root);
    return files.map(({ path, location, size }) => ({
      path: join(given, path),
      location,
      size,
      read: () => Promise.resolve().then(() => readFileSync(location)),
    }));
  } catch (error) {
    throw new Failure(`The bestiary ${given} could not be read: ${cause(error)}. Check the path.`);
  }
}
