import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Seat, SharedTable } from '../contract/device-messages';
import { NO_CUES } from '../contract/player-messages';
import { Invitation } from '../features/devices/invitation';
import { Screen } from '../features/screen/display/screen';
import { WindowButtons } from '../player/window-buttons';
import { Button } from '../ui/button';
import { useWatched } from '../ui/use-watched';
import { CharacterDialog, DiceDialog, HandoutsDialog, type DialogProps } from './dialogs';
import { DisplayMap, looking, PlayerMap, tapping } from './player-map';
import { Status } from './status';
import { useFeed } from './table-feed';
import './device.css';

interface Props {
  table: SharedTable;
  open: (dialog: ComponentType<DialogProps>) => void;
}

/** After this, the button shows only at a touch, so that a TV is left clear. */
const OFFER_MS = 30_000;
/** A display plays sounds aloud, and has nobody to tell how that goes. */
const tellNobody = () => undefined;

function Display({ table: { view, ping, invitation }, open }: Props) {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), OFFER_MS);
    return () => clearTimeout(timer);
  }, []);
  // No device has been measured, so none draws one-inch squares.
  const map = view.map && { ...view.map, squares: null };
  return (
    <main>
      <Screen view={{ ...view, map }} cues={{ ...NO_CUES, ping }} DrawMap={DisplayMap} tell={tellNobody} />
      {invitation && <Invitation link={invitation} />}
      <WindowButtons />
      <Button strong class="device-join" data-new={isNew} onClick={() => open(CharacterDialog)}>
        join as a player
      </Button>
    </main>
  );
}

function Player({ table: { view, ping }, seat, open }: Props & { seat: Seat }) {
  const tool = useWatched(tapping);
  const isLookingAway = useWatched(looking)?.sheet === (view.map?.sheet ?? null);
  // A phone is turned by its holder.
  const map = view.map && { ...view.map, squares: null, turns: 0 as const };
  const hint = tool === 'ping' ? 'Tap a spot to point it out.' : tool && seat.token && 'Tap where to go.';
  return (
    <main class="device-player">
      <div class="device-screen">
        <Screen view={{ ...view, map }} cues={{ ...NO_CUES, ping }} DrawMap={PlayerMap} />
        {map && hint && <p class="device-hint">{hint}</p>}
        {isLookingAway && (
          <Button class="device-recentre" onClick={() => (looking.value = null)}>
            follow the GM
          </Button>
        )}
      </div>
      <nav class="device-bar">
        <Button quiet title="Choose another character" onClick={() => open(CharacterDialog)}>
          <span>{seat.character.name}</span>
        </Button>
        <Button
          disabled={!map}
          aria-pressed={tool === 'ping'}
          onClick={() => (tapping.value = tool === 'ping' ? null : 'ping')}
        >
          ping
        </Button>
        <Button onClick={() => open(DiceDialog)}>dice</Button>
        <Button onClick={() => open(HandoutsDialog)}>handouts</Button>
      </nav>
    </main>
  );
}

export function DevicePage() {
  const { table, seat } = useWatched(useFeed().heard);
  const [Open, setOpen] = useState<ComponentType<DialogProps> | null>(null);
  const open: Props['open'] = (dialog) => setOpen(() => dialog);
  useLayoutEffect(() => {
    document.title = table?.view.title ?? 'Castellan';
    if (table) Object.assign(document.documentElement.dataset, { look: table.view.look, theme: 'dark' });
  }, [table?.view.title, table?.view.look]);
  return (
    <>
      {table && (seat ? <Player table={table} seat={seat} open={open} /> : <Display table={table} open={open} />)}
      {table && Open && <Open table={table} close={() => setOpen(null)} />}
      <Status />
    </>
  );
}
