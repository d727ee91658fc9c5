import { useState } from 'preact/hooks';
import { download } from '../platform/download';
import type { SetAside } from '../platform/storage';
import { useWatched } from '../view/use-watched';
import { useDesk } from './desk';
import './alerts.css';

function SetAsideAlert({ fault, text }: SetAside) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="alert" role="alert">
      <p>
        {fault === 'newer' ? 'A save from a newer Castellan was found.' : 'A damaged save was found.'} It has been set
        aside, not overwritten, and the game goes on without it.
      </p>
      <button class="button" onClick={() => download('castellan-set-aside.json', new Blob([text]))}>
        keep a copy
      </button>
      <button class="button" onClick={() => setDismissed(true)}>
        dismiss
      </button>
    </div>
  );
}

/** Trouble that the GM must know of. None of it stops play. */
export function Alerts() {
  const { game, players } = useDesk();
  const saving = useWatched(game.saving);
  const blocked = useWatched(players.status) === 'blocked';
  return (
    <div>
      {!saving && (
        <div class="alert" role="alert">
          <p>
            <strong>This game is not being saved.</strong> The browser’s storage is blocked or full. You can play on,
            but keep this page open.
          </p>
        </div>
      )}
      {game.setAside.map((save) => (
        <SetAsideAlert key={save.text} {...save} />
      ))}
      {blocked && (
        <div class="alert" role="alert">
          <p>
            The browser blocked the popup for the player screen. Allow popups for this page, or{' '}
            <a href={players.address} target={players.name} rel="opener">
              open the player screen in a tab
            </a>{' '}
            and drag it to the other display.
          </p>
          <button class="button" onClick={() => (players.status.value = 'closed')}>
            dismiss
          </button>
        </div>
      )}
    </div>
  );
}
