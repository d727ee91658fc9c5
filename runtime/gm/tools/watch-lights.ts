import type { Game } from '../../platform/game';
import { needsCatchingUp } from '../../session/real-time';

/** Sees to it that a real-time light warns when it dies, whichever panels are in view. */
export function watchLights(game: Game): void {
  function look(): void {
    if (needsCatchingUp(game.session.value, Date.now())) game.happen({ type: 'catchUpLights' });
  }
  look();
  setInterval(look, 1000);
}
