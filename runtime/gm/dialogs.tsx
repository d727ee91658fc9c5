import { Fragment } from 'preact';
import { useWatched } from '../view/use-watched';
import { useDesk } from './desk';
import { ScaleDialog } from './direct/scale-dialog';
import { SendDialog } from './direct/send-dialog';
import { Dialog } from './parts/dialog';
import { SHORTCUTS } from './shortcuts';

function Help({ close }: { close: () => void }) {
  return (
    <Dialog title="Shortcuts" onClose={close}>
      <dl>
        {SHORTCUTS.map(({ key, does }) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="hint">
        With the map in focus, the arrow keys pan, + and − zoom, and Enter clicks at the cross. Right-click an HP number
        to heal 1.
      </p>
      <div class="row dialog-buttons">
        <button class="button" onClick={close}>
          close
        </button>
      </div>
    </Dialog>
  );
}

function Reset({ close }: { close: () => void }) {
  const { game } = useDesk();
  const reset = () => {
    game.act({ type: 'reset' });
    close();
  };
  return (
    <Dialog title="Start this adventure afresh?" onClose={close}>
      <p>This clears the turns, lights, HP, clocks, fog, visits, timer and log. The pins that you placed stay.</p>
      <div class="row dialog-buttons">
        <button class="button" onClick={close}>
          cancel
        </button>
        <button class="button strong" onClick={reset}>
          yes, reset
        </button>
      </div>
    </Dialog>
  );
}

const DIALOGS = { help: Help, reset: Reset, scale: ScaleDialog, send: SendDialog };

export function Dialogs() {
  const desk = useDesk();
  const open = useWatched(desk.dialog);
  const Open = open && DIALOGS[open];
  return Open && <Open close={() => (desk.dialog.value = null)} />;
}
