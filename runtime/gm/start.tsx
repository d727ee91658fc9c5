import { render } from 'preact';
import type { PageAdventure } from '../contract/outline/schema';
import { PLAYER_HASH } from '../contract/player-messages';
import { titleCard } from '../contract/player-view';
import { Game } from '../core/game';
import { resetRules } from '../core/new-game';
import type { ActionOf } from '../core/rules';
import type { Session } from '../core/session';
import { Watched } from '../core/watched';
import { followAddress } from '../features/areas/address';
import type { BrowserStorage } from '../features/saves/browser-storage';
import type { Campaign } from '../features/saves/campaign';
import { downloadStored, saveSession } from '../features/saves/files';
import { openStorage } from '../features/saves/open-storage';
import { SameTitleQuestion } from '../features/saves/same-title';
import { listenForPictures } from '../features/screen/pasting';
import { holdKeys } from '../platform/early-keys';
import { pageMedia } from '../platform/media';
import { PlayerWindow } from '../platform/player-window';
import { openPreferences } from '../platform/preferences';
import { TabLock } from '../platform/tab-lock';
import type { Feature } from '../ui/app';
import { showLook } from '../ui/appearance';
import { createApp } from '../ui/create-app';
import { Crash } from './crash';
import { rulesOf } from './features';
import { Root } from './root';

export async function startGmPage(
  root: HTMLElement,
  adventure: PageAdventure,
  features: readonly Feature[],
): Promise<void> {
  document.title = `GM ONLY · ${adventure.title}`;
  addEventListener('hashchange', () => {
    if (location.hash === PLAYER_HASH) location.reload();
  });
  const rules = rulesOf(features);
  const keys = holdKeys();
  const lock = new TabLock(adventure.id);
  // It asks nothing before the database has answered, by when all below is ready.
  const opening = openStorage(adventure, rules, lock, askWhichGame);
  const media = pageMedia(adventure.media);
  // Once there is a game, a tab feeds the players only when it has caught up with the last live tab's play.
  const feeding = new Watched(lock.status.value);
  const stopFeeding = lock.status.watch((status) => (feeding.value = status));
  const players = new PlayerWindow(adventure.id, media, feeding, (news) => opened?.showToast(news));
  const preferences = openPreferences(adventure.id);

  function askWhichGame(campaigns: Campaign[]): Promise<Campaign | null> {
    keys.drop();
    // Their window may still be open on the other adventure.
    void players.show(titleCard(adventure, preferences.value.look ?? adventure.look));
    return new Promise((answer) =>
      render(<SameTitleQuestion adventure={adventure} campaigns={campaigns} answer={answer} />, root),
    );
  }

  let storage: BrowserStorage | undefined;
  let opened: Game<Session, ActionOf<typeof resetRules>> | undefined;
  try {
    showLook(adventure, preferences.value);
    storage = await opening;
    const game = (opened = new Game(adventure, adventure.outline, rules, storage));
    stopFeeding();
    feeding.value = storage.lock.status.value;
    storage.lock.status.watch((status) => (feeding.value = status));
    const app = createApp({ game, features, players, preferences });
    followAddress(app);
    // After the listener for session files, since this one takes any file that is left.
    listenForPictures(app);
    render(<Root app={app} media={media} save={() => saveSession(game)} />, root);
    await keys.press();
  } catch (error) {
    console.error(error);
    keys.drop();
    const save = () => (opened ? saveSession(opened) : storage && downloadStored(storage));
    render(<Crash game={opened} save={save} error={error} />, root);
  }
}
