import { join } from 'node:path';
import { makeFolder } from './command.js';

/** The path of the file that `start` makes the page download. */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  const path = join(makeFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
