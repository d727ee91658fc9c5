import { createRef } from 'preact';
import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { saveSession } from './files';
import { loadSession } from './load-session';
import { PartiesDialog } from './parties-dialog';
import { storageOf } from './browser-storage';

const input = createRef<HTMLInputElement>();

export const chooseSessionFile = () => input.current?.click();

/** The "more" menu opens the input. */
export function SaveButtons() {
  const app = useApp();
  function load({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) void loadSession(app, file);
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
  }
  return (
    <>
      <SaveSession quiet />
      <input ref={input} class="unseen" type="file" aria-label="load session" tabIndex={-1} onChange={load} />
    </>
  );
}

export function SaveSession({ quiet }: { quiet?: boolean }) {
  const { game } = useApp();
  return (
    <Button quiet={quiet} title="Download the game as a file (Ctrl+S)" onClick={() => void saveSession(game)}>
      save session
    </Button>
  );
}

/** Only where there is more than one party to tell apart. */
export function PartyName() {
  const app = useApp();
  const { list, playing } = useWatched(storageOf(app.game).parties);
  if (list.length < 2) return null;
  return (
    <Button quiet class="bar-party" title="Switch party" onClick={() => (app.dialog.value = PartiesDialog)}>
      {byId(list, playing)?.name}
    </Button>
  );
}
