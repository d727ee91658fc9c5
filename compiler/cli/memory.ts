// What was read from pictures, kept between builds. It is only a cache: where it can't be used, the work is done again.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { PictureTools } from '../internal';

const { CASTELLAN_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
export const CACHE_FOLDER =
  CASTELLAN_CACHE ?? join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(homedir(), '.cache'), 'castellan');
const MOST_FILES = 1000;
const OURS = /^[\da-f]{64}\.json$/;

const pathOf = (name: string) =>
  join(CACHE_FOLDER, `${createHash('sha256').update(MAP_CODE_HASH).update(name).digest('hex')}.json`);

async function dropOldest(): Promise<void> {
  const paths = (await readdir(CACHE_FOLDER)).filter((name) => OURS.test(name)).map((name) => join(CACHE_FOLDER, name));
  if (paths.length <= MOST_FILES) return;
  const files = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of files.sort((a, b) => b.time - a.time).slice(MOST_FILES / 2)) await rm(path);
}

async function write(name: string, value: unknown): Promise<void> {
  await mkdir(CACHE_FOLDER, { recursive: true });
  await writeFile(pathOf(name), JSON.stringify(value));
  await dropOldest();
}

export const diskMemory: PictureTools['memory'] = {
  get: (name) =>
    readFile(pathOf(name), 'utf8')
      .then((text): unknown => JSON.parse(text))
      .catch(() => undefined),
  set: (name, value) => write(name, value).catch(() => undefined),
};
