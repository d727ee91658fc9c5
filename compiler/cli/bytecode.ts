// Keeps the command's bytecode between calls. It only saves time, so no failure here is reported.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import type { Script } from 'node:vm';

/** Set by the build. V8 itself would take old bytecode for a new bundle of the same length. */
declare const BUNDLE_HASH: string;

/** Beside the command or, where that is read-only, in the user's own cache. Never in a folder that others can write to. */
function folders(): string[] {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME = '' } = process.env;
  const cache = XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(HOME, '.cache');
  return [__dirname, join(cache, 'castellan')].filter(isAbsolute);
}

/** Bytecode is good only for the Node and the flags that made it. */
const fileName = () => `${BUNDLE_HASH}-${process.version}-${process.arch}-${cachedDataVersionTag()}.bytecode`;

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export function readBytecode(): Buffer | undefined {
  for (const folder of folders()) {
    const bytecode = attempt(() => readFileSync(join(folder, fileName())));
    if (bytecode) return bytecode;
  }
  return undefined;
}

/** Whole or not at all, since another call may be reading it. */
export function saveBytecode(script: Script): boolean {
  return folders().some((folder) => {
    const draft = join(folder, `${process.pid}.bytecode`);
    const isSaved = attempt(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, script.createCachedData(), { flag: 'wx' });
      renameSync(draft, join(folder, fileName()));
      return true;
    });
    attempt(() => rmSync(draft, { force: true }));
    return isSaved;
  });
}
