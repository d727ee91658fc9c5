import type { PageAdventure } from '../contract/outline/schema';
import { ADVENTURE_ELEMENT, GAME_ELEMENT, ROOT_ELEMENT, type Shell } from '../contract/page';
import { PLAYER_HASH } from '../contract/player-messages';
import { titleCard } from '../contract/player-view';
import { rememberShell } from '../platform/page-copy';
import { startPlayerScreen } from '../player/start';
import type { Feature } from '../ui/app';
import { startGmPage } from './start';

/** Starts the GM's page or the players' window. `shell` is what "save page" writes, where that is not this page's own. */
export function openPage(features: readonly Feature[], shell?: Shell): void {
  const root = document.getElementById(ROOT_ELEMENT);
  const data = document.getElementById(ADVENTURE_ELEMENT);
  if (!root || !data) return;
  const adventure = JSON.parse(data.textContent) as PageAdventure;
  if (location.hash === PLAYER_HASH) {
    // The players' window keeps nothing of the adventure but its title card.
    data.remove();
    document.getElementById(GAME_ELEMENT)?.remove();
    addEventListener('DOMContentLoaded', () => {
      for (const chunk of document.querySelectorAll('[data-media], [data-source]')) chunk.remove();
    });
    startPlayerScreen(root, adventure.id, titleCard(adventure, adventure.look));
  } else {
    rememberShell(shell);
    // Off the script's own stack: V8 parses the whole script twice more for any stack trace that has it as a frame.
    queueMicrotask(() => void startGmPage(root, adventure, features));
  }
}
