import { useEffect, useState } from 'preact/hooks';
import { Watched } from '../../core/watched';
import { holdPasted, keepPasted } from '../../platform/pasted';
import type { App } from '../../ui/app';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Hint } from '../../ui/layout';
import { perApp } from '../../ui/per-app';
import { Slot } from '../../ui/slot';
import { useApp } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { useWatched } from '../../ui/use-watched';
import { screenRules } from './rules';

function Line({ close, choose }: { close: () => void; choose: (file: File) => void }) {
  const { game } = useApp(screenRules);
  const [line, setLine] = useState('');
  function send(): void {
    if (!line.trim()) return;
    game.act({ type: 'sendText', text: { children: [line.trim()] } });
    close();
  }
  return (
    <>
      <Form class="row" submit={send}>
        <input
          class="grow"
          aria-label="Words for the players"
          placeholder="Type a line"
          onInput={(event) => setLine(event.currentTarget.value)}
        />
        <Button strong disabled={!line.trim()}>
          send
        </Button>
      </Form>
      <Hint>You can also select words in the text, or paste or drop a picture anywhere on the page.</Hint>
      <div class="row dialog-buttons">
        <label class="button screen-file">
          choose a picture
          <input
            class="unseen"
            type="file"
            accept="image/*"
            onChange={({ currentTarget: { files } }) => files?.[0] && choose(files[0])}
          />
        </label>
        <Button onClick={close}>cancel</Button>
      </div>
    </>
  );
}

/** The clipboard may hold anything, so the GM sees it first. */
function Pasted({ media, close }: { media: string; close: () => void }) {
  const { game } = useApp(screenRules);
  const picture = usePicture(media);
  const [isUnkept, setUnkept] = useState(false);
  async function send(): Promise<void> {
    const { screen, frozen, sights } = game.session.value;
    const inUse = [screen, frozen, ...sights].flatMap(
      (shown) => (shown && 'image' in shown && shown.image?.media) || [],
    );
    const isKept = await keepPasted(game.adventure.id, media, inUse);
    game.act({ type: 'sendPasted', media });
    if (isKept) close();
    else setUnkept(true);
  }
  const canSend = typeof picture !== 'string' && !isUnkept;
  return (
    <>
      {typeof picture !== 'string' && <img class="screen-pasted" src={picture.src} alt="The picture to send" />}
      {picture === 'failed' && <p role="alert">That is not a picture that this browser can show. Try PNG or JPEG.</p>}
      {isUnkept && (
        <p role="alert">Sent, but the browser’s storage is blocked or full, so it won’t outlast a reload.</p>
      )}
      <div class="row dialog-buttons">
        <Button onClick={close}>{isUnkept ? 'close' : 'cancel'}</Button>
        {canSend && <Slot name="pastedButtons" media={media} picture={picture} />}
        {canSend && (
          <Button ref={focus} strong onClick={() => void send()}>
            show this picture
          </Button>
        )}
      </div>
    </>
  );
}

const focus = (button: HTMLElement | null) => button?.focus();

/** Sends what the adventure doesn't hold: a typed line, or a picture that is pasted, dropped or chosen. */
export function SendDialog({ close }: { close: () => void }) {
  const app = useApp(screenRules);
  const pasted = useWatched(pastedOf(app));
  useEffect(() => () => void (pastedOf(app).value = null), [app]);
  return (
    <Dialog title="Send to the players" onClose={close}>
      {pasted ? (
        <Pasted key={pasted} media={pasted} close={close} />
      ) : (
        <Line close={close} choose={(file) => offerPicture(app, file)} />
      )}
    </Dialog>
  );
}

/** The id of a pasted picture that the GM has yet to confirm. */
const pastedOf = perApp(() => new Watched<string | null>(null));

/** Asks the GM whether to show it. */
export function offerPicture(app: App, file: File): void {
  pastedOf(app).value = holdPasted(app.game.adventure.id, file);
  app.dialog.value = SendDialog;
}
