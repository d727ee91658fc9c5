import { useState } from 'preact/hooks';
import type { LineState } from '../../platform/server-line';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { storageOf } from '../saves/browser-storage';
import { chooseSessionFile } from '../saves/buttons';
import { hostOf } from './table-host';

const STOPPED = 'The server does not answer, so other devices are not kept up. Play on: they catch up when it is back.';
const TROUBLES: Partial<Record<LineState, string>> = {
  lost: STOPPED,
  invalid: STOPPED,
  replaced: 'The GM’s page was opened in another browser, which now has the devices.',
  otherVersion: 'The server is another version of Castellan. Reload this page.',
};

const button = (label: string, run: () => void) => (
  <Button strong onClick={run}>
    {label}
  </Button>
);

/** A browser keeps a served page's game apart from the same adventure's on disk. */
function NoGameYet() {
  const { game } = useApp();
  useGame();
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed || !storageOf(game).campaign.isEmpty) return null;
  return (
    <Alert role="status" buttons={button('load a session file', chooseSessionFile)} dismiss={() => setDismissed(true)}>
      <strong>There is no game at this address yet.</strong> To go on with one, press “save session” where you played
      it.
    </Alert>
  );
}

export function DeviceAlerts() {
  const { line, isRebuilt, isInviting } = hostOf(useApp());
  const state = useWatched(line.state);
  const trouble = TROUBLES[state];
  return (
    <>
      <NoGameYet />
      {trouble && (
        <Alert buttons={state === 'replaced' && button('take them back', () => line.open())}>{trouble}</Alert>
      )}
      {useWatched(isRebuilt) && (
        <Alert role="status" buttons={button('reload', () => location.reload())}>
          The adventure has been built again. The game is kept when you reload.
        </Alert>
      )}
      {useWatched(isInviting) && (
        <Alert role="status" buttons={button('take the code down', () => (isInviting.value = false))}>
          The players’ displays show the code to join by, and nothing else.
        </Alert>
      )}
    </>
  );
}
