// A built page is served with another script in place of its own. Its pictures are passed on from the disk, unread.
import { open, type FileHandle } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { gmScript, gmStyle } from '#served';
import type { Adventure } from '../../../runtime/contract/adventure';
import { SHELL_ELEMENT } from '../../../runtime/contract/device-messages';
import { withOutline } from '../../../runtime/contract/outline/make-outline';
import {
  ADVENTURE_ELEMENT,
  gameInPage,
  inertJson,
  isPageStart,
  jsonInPage,
  pageStart,
} from '../../../runtime/contract/page';
import { shellFor } from '../../internal';
import { cause, Failure } from '../failure';

/** The adventure follows the styles, within this many bytes. */
const HEAD_BYTES = 2 ** 21;

/** All of the page up to the end of its script, where its pictures begin. Null if it is no page of ours. */
async function readStart(file: FileHandle): Promise<Buffer | null> {
  for (let size = HEAD_BYTES; ; size *= 2) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0);
    if (!isPageStart(buffer.toString('utf8', 0, HEAD_BYTES))) return null;
    const script = buffer.indexOf('\n<script>');
    const end = buffer.indexOf('</script>\n', script);
    if (script >= 0 && end >= 0) return buffer.subarray(0, end + '</script>\n'.length);
    if (bytesRead < size) return null;
  }
}

async function readPage(file: FileHandle) {
  const start = await readStart(file);
  const html = start?.toString() ?? '';
  const adventure = jsonInPage(html, ADVENTURE_ELEMENT) as Adventure | null;
  if (!start || typeof adventure?.id !== 'string') throw new Error('it is not a whole Castellan page');
  return { adventure, game: gameInPage(html) ?? undefined, picturesAt: start.length };
}

export async function adventureIdIn(path: string): Promise<string> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    return (await readPage(file)).adventure.id;
  } catch (error) {
    throw new Failure(`${path} cannot be served: ${cause(error)}. Give a page that Castellan made, or its folder.`);
  } finally {
    await file?.close();
  }
}

/** Its policy differs from the offline page's in one thing: it may open a socket to `host`. */
export async function writeGmPage(path: string, host: string, to: Writable): Promise<void> {
  const file = await open(path);
  try {
    const { adventure, game, picturesAt } = await readPage(file);
    const offline = await shellFor(adventure);
    // A page of release 0.1 has no outline.
    const start = pageStart(withOutline(adventure), { script: gmScript, styles: [...offline.styles, gmStyle] }, game)
      .replace("default-src 'none'", (rule) => `${rule}; connect-src ws://${host}`)
      .replace('\n<script>', (script) => `\n${inertJson(SHELL_ELEMENT, offline)}${script}`);
    to.write(start);
    await pipeline(file.createReadStream({ start: picturesAt, autoClose: false }), to);
  } finally {
    await file.close();
  }
}
