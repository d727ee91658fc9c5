// A built page is played at index.html?play=KEY. A blob: address would have no storage or player window when the
// site is on disk, and Firefox would give a second file a storage of its own.
import type { Built } from '../build/messages';
import { UserError } from '../common/errors';
import { loadPage, storePage } from './page-store';

export const pageKeyInAddress = () => new URLSearchParams(location.search).get('play');

export const playAddress = (key: string) => `?${new URLSearchParams({ play: key }).toString()}`;

export const playTabName = (key: string) => `castellan-play${playAddress(key)}`;

/** Opens the game in its own tab, the same one after a rebuild; or in this tab, where popups are blocked. */
export async function play(built: Built): Promise<void> {
  const key = await storePage(built);
  const address = new URL(playAddress(key), location.href);
  const tab = open(address, playTabName(key));
  if (tab) tab.focus();
  else location.assign(address);
}

const missingPage = () =>
  new UserError(
    'This adventure is not in this browser',
    'The address works only in the browser that built the page, until its storage is cleared. Build the adventure again from the home page; any saved game is picked up where it stopped.',
  );

/** Replaces this document with the stored page, a piece at a time, so the game starts before its pictures are in. */
export async function showPage(key: string): Promise<void> {
  const page = await loadPage(key).catch(() => {
    throw new UserError(
      'This browser is blocking storage',
      'Playing from this site needs it. Allow site data here and reload, or build the adventure again from the home page and save it as a file.',
    );
  });
  if (!page) throw missingPage();
  const reader = page.stream().pipeThrough(new TextDecoderStream()).getReader();
  let piece = await reader.read().catch(() => {
    throw missingPage();
  });
  document.open();
  try {
    // Only the parser applies the page's policy and runs its script as it would for a file.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    for (; !piece.done; piece = await reader.read()) document.write(piece.value);
  } catch {
    // Leave the game running: it reports pictures that never arrive.
  } finally {
    document.close();
  }
}
