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
import { Crash, CrashGuard, listenForErrors } from './keep/crash';
import { listenForSessions } from './keep/files';
import { openCarriedGame } from './keep/other-game';
import { Said } from './keep/said';
import { returnLostFocus } from './lost-focus';
import { Page } from './page';
import { listenForShortcuts } from './shortcuts';
import { LightWatch } from './tools/light-watch';

function openDesk(root: HTMLElement, game: Game): void {
  const { adventure } = game;
  const media = pageMedia(adventure.media);
  const desk = new Desk(game, new PlayerWindow(adventure.id, media, game.lock.status), openPreferences(adventure.id));

  feedPlayers(desk);
  openCarriedGame(game);
  listenForSessions(game);
  listenForPictures(desk);
  listenForPrinting(desk);
  applyLook(desk);
  returnLostFocus();
  listenForShortcuts(desk);
  render(
    <DeskContext.Provider value={desk}>
      <MediaContext.Provider value={media}>
        <CrashGuard game={game}>
          <Page />
          <LightWatch />
          <Reminder />
          <SendSelection />
          <Said />
        </CrashGuard>
      </MediaContext.Provider>
    </DeskContext.Provider>,
    root,
  );
}

export function startGmPage(root: HTMLElement, adventure: Adventure): void {
  document.title = `GM ONLY · ${adventure.title}`;
  addEventListener('hashchange', () => {
    if (location.hash === PLAYER_HASH) location.reload();
  });
  listenForErrors();

  let game: Game | undefined;
  try {
    game = new Game(adventure);
    openDesk(root, game);
  } catch (error) {
    console.error(error);
    document.documentElement.dataset.look ??= adventure.look;
    render(<Crash adventure={adventure} game={game} error={error} />, root);
  }
}
