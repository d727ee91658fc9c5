import './ui/looks/looks.css';
import type { Adventure } from './contract/adventure';
import { ADVENTURE_ELEMENT, GAME_ELEMENT, ROOT_ELEMENT } from './contract/page';
import { startGmPage } from './gm/start';
import { PLAYER_HASH } from './contract/player-messages';
import { rememberShell } from './platform/page-copy';
import { startPlayerScreen } from './player/start';
import { titleCard } from './contract/player-view';

const root = document.getElementById(ROOT_ELEMENT);
const data = document.getElementById(ADVENTURE_ELEMENT);

if (root && data) {
  const adventure = JSON.parse(data.textContent) as Adventure;
  if (location.hash === PLAYER_HASH) {
    // The players' window keeps nothing of the adventure but its title card.
    data.remove();
    document.getElementById(GAME_ELEMENT)?.remove();
    addEventListener('DOMContentLoaded', () => {
      for (const chunk of document.querySelectorAll('[data-media], [data-source]')) chunk.remove();
    });
    startPlayerScreen(root, adventure.id, titleCard(adventure, adventure.look));
  } else {
    rememberShell();
    void startGmPage(root, adventure);
  }
}
