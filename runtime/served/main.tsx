// The GM's page as `castellan serve` serves it: the offline page, and the devices feature.
import '../ui/looks/looks.css';
import { render } from 'preact';
import { SHELL_ELEMENT } from '../contract/device-messages';
import type { Shell } from '../contract/page';
import { PLAYER_HASH } from '../contract/player-messages';
import { devicesFeature } from '../features/devices';
import { Invitation, invitationChannel } from '../features/devices/invitation';
import { FEATURES } from '../gm/features';
import { openPage } from '../gm/open-page';

function listenForInvitation(): void {
  const place = document.body.appendChild(document.createElement('div'));
  const channel = invitationChannel();
  channel.onmessage = ({ data }) =>
    data !== true && render(typeof data === 'string' && <Invitation link={data} />, place);
  channel.postMessage(true);
}

openPage([...FEATURES, devicesFeature], JSON.parse(document.getElementById(SHELL_ELEMENT)?.textContent ?? '') as Shell);
if (location.hash === PLAYER_HASH) listenForInvitation();
