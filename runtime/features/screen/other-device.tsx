import { Watched } from '../../core/watched';
import { Dialog } from '../../ui/dialog';
import { perApp } from '../../ui/per-app';

export const HOW_TO_SERVE =
  'For a tablet, TV or phone, run “castellan serve” with this file on the GM’s computer, and open the link that it prints.';

function Explanation({ close }: { close: () => void }) {
  return (
    <Dialog title="Other devices" onClose={close} closer="close">
      <p>This file uses no network, so its player screen is a window of this browser. {HOW_TO_SERVE}</p>
      <p>Press “save page” first, and serve that copy, to take the game along. Never send the players the file.</p>
    </Dialog>
  );
}

/** What “screen” opens for other devices. A served page puts its own in place of the explanation, and counts them. */
export const otherDeviceOf = perApp(() => ({ Dialog: Explanation, connected: new Watched(0) }));
