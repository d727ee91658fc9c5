import { render } from 'preact';
import type { Adventure } from '../contract/adventure';
import { Game } from '../platform/game';
import { pageMedia } from '../platform/media';
import { PLAYER_HASH } from '../platform/messages';
import { PlayerWindow } from '../platform/player-window';
import { openPreferences } from '../platform/preferences';
import { MediaContext } from '../view/use-picture';
import { listenForPrinting } from './afterwards/printing';
import { applyLook } from './appearance';
import { Desk, DeskContext } from './desk';
import { feedPlayers } from './direct/feed-players';
import { listenForPictures } from './direct/pasting';
import { Reminder } from './direct/reminder';
import { SendSelection } from './direct/send-selection';
import { Page } from './page';
import { listenForShortcuts } from './shortcuts';
import { watchLights } from './tools/watch-lights';

export function startGmPage(root: HTMLElement, adventure: Adventure): void {
  document.title = `GM ONLY · ${adventure.title}`;
  addEventListener('hashchange', () => {
    if (location.hash === PLAYER_HASH) location.reload();
  });

  const media = pageMedia(adventure.media);
  const desk = new Desk(new Game(adventure), new PlayerWindow(adventure.id, media), openPreferences(adventure.id));

  feedPlayers(desk);
  listenForPictures(desk);
  listenForPrinting(desk);
  applyLook(desk);
  listenForShortcuts(desk);
  watchLights(desk.game);
  render(
    <DeskContext.Provider value={desk}>
      <MediaContext.Provider value={media}>
        <Page />
        <Reminder />
        <SendSelection />
      </MediaContext.Provider>
    </DeskContext.Provider>,
    root,
  );
}
