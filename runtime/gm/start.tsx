import { render } from 'preact';
import type { Adventure } from '../contract/adventure';
import { Game } from '../platform/game';
import { embeddedMedia } from '../platform/media';
import { PLAYER_HASH } from '../platform/messages';
import { PlayerWindow } from '../platform/player-window';
import { openPreferences } from '../platform/preferences';
import { playerView } from '../session/player-view';
import { MediaContext } from '../view/use-picture';
import { applyLook, lookOf } from './appearance';
import { Desk, DeskContext } from './desk';
import { Page } from './page';
import { listenForShortcuts } from './shortcuts';

export function startGmPage(root: HTMLElement, adventure: Adventure): void {
  document.title = `GM ONLY · ${adventure.title}`;
  addEventListener('hashchange', () => {
    if (location.hash === PLAYER_HASH) location.reload();
  });

  const media = embeddedMedia(adventure.media);
  const desk = new Desk(new Game(adventure), new PlayerWindow(adventure.id, media), openPreferences(adventure.id));

  const showPlayers = () => void desk.players.show(playerView(adventure, desk.game.session.value, lookOf(desk)));
  desk.game.session.watch(showPlayers);
  desk.preferences.watch(showPlayers);
  showPlayers();

  applyLook(desk);
  listenForShortcuts(desk);
  render(
    <DeskContext.Provider value={desk}>
      <MediaContext.Provider value={media}>
        <Page />
      </MediaContext.Provider>
    </DeskContext.Provider>,
    root,
  );
}
