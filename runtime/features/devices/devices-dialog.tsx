import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Hint, Row } from '../../ui/layout';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { viewNow } from '../screen/feed-players';
import { screenRules } from '../screen/rules';
import { QrCode } from './invitation';
import { deviceRules, MOVING } from './rules';
import { seatsOf } from './seats';
import { hostOf } from './table-host';
import './devices.css';

const MOVING_NAMES = { never: 'never', turn: 'on their turn', always: 'at any time' };

function DeviceList() {
  const app = useApp(deviceRules, screenRules);
  const { session } = useGame(deviceRules);
  const { line, devices } = hostOf(app);
  const seats = seatsOf(useWatched(devices), session, viewNow(app));
  const distinct = [...new Map(devices.value.map((device) => [device.id, device])).values()];
  if (distinct.length === 0) return <Hint>Nobody is connected.</Hint>;
  return (
    <ul class="bare-list devices-list" aria-label="Connected">
      {distinct.map(({ id, address }) => {
        const name = seats.get(id)?.character.name ?? 'A display';
        return (
          <li key={id} class="row">
            <span class="grow">
              {name} <small class="hint">{address}</small>
            </span>
            <Button aria-label={`remove ${name}`} onClick={() => line.send({ type: 'remove', device: id })}>
              remove
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

function ChangeLink() {
  const { line } = hostOf(useApp());
  const [isAsking, setAsking] = useState(false);
  function press(): void {
    if (isAsking) line.send({ type: 'changeLink' });
    setAsking(!isAsking);
  }
  return (
    <Button strong={isAsking} onClick={press} onBlur={() => setAsking(false)}>
      {isAsking ? 'yes, disconnect everyone' : 'change the link'}
    </Button>
  );
}

export function DevicesDialog({ close }: { close: () => void }) {
  const host = hostOf(useApp());
  const { session, act } = useGame(deviceRules);
  const link = useWatched(host.link);
  const isInviting = useWatched(host.isInviting);
  const isOpen = useWatched(host.line.state) === 'open' && link !== '';
  return (
    <Dialog title="Other devices" onClose={close} closer="close">
      {isOpen ? (
        <div class="devices-link">
          <QrCode link={link} />
          <div>
            <p>
              {link.startsWith('http://127.')
                ? 'Only this computer can open this link. The terminal says if no network was found.'
                : 'Scan this with a device on the same network, or type the link.'}
            </p>
            <p>
              <code>{link}</code>
            </p>
            <Row>
              <Button aria-pressed={isInviting} onClick={() => (host.isInviting.value = !isInviting)}>
                show the code on the TV
              </Button>
              <ChangeLink />
            </Row>
          </div>
        </div>
      ) : (
        <p>This tab is not connected to the server.</p>
      )}
      <DeviceList />
      <Row role="group" aria-label="Players move their own tokens">
        <span class="grow">Players move their own tokens</span>
        {MOVING.map((when) => (
          <Button
            key={when}

            aria-pressed={when === session.playersMove}
            onClick={() => act({ type: 'letPlayersMove', when })}
          >
            {MOVING_NAMES[when]}
          </Button>
        ))}
      </Row>
      {session.characters.length === 0 && <Hint>Add the party’s names, so that each player can choose one.</Hint>}
    </Dialog>
  );
}
