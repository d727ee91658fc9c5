import { boundsOf } from '../../geometry/ground';
import { hasOtherDisplay, otherDisplay } from '../../platform/displays';
import { menuItem, MenuItem } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { mapRules } from '../map/rules';
import { squaresAcross } from '../map/rules/camera';
import { fogOn } from '../map/rules/fog';
import { CAMERA_MODES, type CameraMode } from '../map/rules/state';
import { otherDeviceOf } from './other-device';
import { screenRules } from './rules';
import { mapToScale, ScaleDialog } from './scale-dialog';
import { SendDialog } from './send-dialog';

const CAMERA_NAMES: Record<CameraMode, string> = {
  fit: 'fit what is revealed',
  follow: 'follow my view',
  hold: 'hold still',
  inch: 'one-inch squares',
};

const keyedItem = (label: string, key: string, run: () => unknown, isOn?: boolean) => (
  <MenuItem aria-pressed={isOn} aria-keyshortcuts={key} onClick={run}>
    {label}
    {!isOn && <kbd aria-hidden="true">{key}</kbd>}
  </MenuItem>
);

function MapItems() {
  const app = useApp(mapRules);
  const { adventure, session, act } = useGame(screenRules, mapRules);
  const { inch } = useWatched(app.players.cues);
  const revealed = adventure.maps.filter(({ id }) => boundsOf(fogOn(session, id), 1));
  function choose(mode: CameraMode): void {
    const map = mapToScale(app);
    if (mode === 'inch' && !(inch && map && squaresAcross(adventure, session, map))) app.dialog.value = ScaleDialog;
    else act({ type: 'setCamera', mode });
  }
  return (
    <>
      <hr />
      {CAMERA_MODES.map((mode) => menuItem(CAMERA_NAMES[mode], () => choose(mode), mode === session.camera.mode))}
      {menuItem('rotate a quarter turn', () => act({ type: 'turnScreen' }))}
      {revealed.some(({ id }) => id !== session.shownMap) && (
        <>
          <hr />
          {revealed.map(({ id, name }) =>
            menuItem(`show ${name}`, () => act({ type: 'showMap', map: id }), id === session.shownMap),
          )}
        </>
      )}
    </>
  );
}

export function ScreenMenu() {
  const app = useApp();
  const { players } = app;
  const { adventure, session, act } = useGame(screenRules);
  const report = useWatched(players.report);
  async function move(): Promise<void> {
    const other = await otherDisplay();
    if (other) players.openAt(other.place);
    else players.open();
  }
  return (
    <Menu label="screen" class="icon-sliders">
      {keyedItem('blank', 'B', () => act({ type: 'toggleBlank' }), session.screen.blank)}
      {keyedItem('freeze', 'F', () => act({ type: 'toggleFrozen' }), !!session.frozen)}
      {keyedItem('send words or a picture…', 'S', () => (app.dialog.value = SendDialog))}
      {adventure.maps.length > 0 && <MapItems />}
      <hr />
      {hasOtherDisplay() && menuItem('put on the other display', move)}
      {menuItem('use another device…', () => (app.dialog.value = otherDeviceOf(app).Dialog))}
      <MenuItem disabled={!report || report.isFullScreen} onClick={() => players.fullScreen()}>
        full screen
      </MenuItem>
    </Menu>
  );
}
