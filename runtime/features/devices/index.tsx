import { useContext, useLayoutEffect } from 'preact/hooks';
import type { App, Feature } from '../../ui/app';
import { Button } from '../../ui/button';
import type { Scene } from '../../ui/map-tool';
import { useApp, useFields } from '../../ui/use-game';
import { MediaContext } from '../../ui/use-picture';
import { useWatched } from '../../ui/use-watched';
import { Sheet, spot } from '../map/sheet';
import { otherDeviceOf } from '../screen/other-device';
import { screenRules } from '../screen/rules';
import { DeviceAlerts } from './alerts';
import { DevicesDialog } from './devices-dialog';
import { invitationChannel } from './invitation';
import { deviceRules } from './rules';
import { hostOf } from './table-host';

const openDevices = (app: App) => (app.dialog.value = DevicesDialog);

function ConnectDevices() {
  const host = hostOf(useApp());
  const library = useContext(MediaContext);
  useLayoutEffect(() => {
    if (library) host.start(library);
  }, []);
  return null;
}

function DevicesButton() {
  const app = useApp();
  const count = useWatched(otherDeviceOf(app).connected);
  return (
    <Button title="The players’ link, and who is connected" onClick={() => openDevices(app)}>
      devices{count > 0 && ` (${count})`}
    </Button>
  );
}

/** A player's ping must show whatever tool the GM holds. */
function PingLayer({ map, frame }: Scene) {
  const { ping } = useWatched(useApp().players.cues);
  const { shownMap } = useFields(screenRules, 'shownMap');
  if (!ping || shownMap !== map.id) return null;
  return (
    <Sheet frame={frame}>
      <span key={ping.serial} class="ping" style={spot(ping.at)} />
    </Sheet>
  );
}

function inviteOnSecondWindow(app: App): void {
  const { isInviting, link } = hostOf(app);
  const channel = invitationChannel();
  const post = () => channel.postMessage(isInviting.value ? link.value : null);
  for (const watched of [isInviting, link]) watched.watch(post);
  // A window that has just opened asks.
  channel.onmessage = ({ data }) => data === true && isInviting.value && post();
}

/** Only the page that `castellan serve` serves has this feature. */
export const devicesFeature = {
  rules: deviceRules,
  commands: [{ id: 'devices', name: 'devices', does: 'Show the players’ link and QR code', run: openDevices }],
  slots: { barButtons: DevicesButton, alerts: DeviceAlerts, overlay: ConnectDevices },
  mapLayers: [PingLayer],
  start(app) {
    const other = otherDeviceOf(app);
    const { devices } = hostOf(app);
    other.Dialog = DevicesDialog;
    devices.watch(() => (other.connected.value = new Set(devices.value.map(({ id }) => id)).size));
    inviteOnSecondWindow(app);
  },
} satisfies Feature;
