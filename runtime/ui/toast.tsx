import { useApp } from './use-game';
import { useTimeout } from './use-timeout';
import { useWatched } from './use-watched';
import './toast.css';

const SHOWN_MS = 6000;

/** A passing word. It floats and takes no clicks, so nothing moves and nothing is in the way. */
export function Toast() {
  const { game } = useApp();
  const toast = useWatched(game.toast);
  useTimeout(() => toast && (game.toast.value = null), SHOWN_MS, [game, toast]);
  return (
    <div class="toast" role="status">
      {toast && <p>{toast.text}</p>}
    </div>
  );
}
