import type { ComponentChildren } from 'preact';
import { byId } from '../../contract/lookup';
import { boundsOf } from '../../geometry/ground';
import { hasOtherDisplay, otherDisplay } from '../../platform/displays';
import { MenuItem } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { mapRules } from '../map/rules';
import { squaresAcross } from '../map/rules/camera';
import { fogOn } from '../map/rules/fog';
import { CAMERA_MODES, type CameraMode } from '../map/rules/state';
import { workspaceOf } from '../map/workspace';
import { otherDeviceOf } from './other-device';
import { screenRules } from './rules';
import { ScaleDialog } from './scale-dialog';
import { SendDialog } from './send-dialog';

const CAMERA_NAMES: Record<CameraMode, string> = {
  fit: 'fit what is revealed',
  follow: 'follow my view',
  hold: 'hold still',
  inch: 'one-inch squares',
};

function Item(props: {
  run: () => unknown;
  on?: boolean;
  off?: boolean;
  shortcut?: string;
  children: ComponentChildren;
}) {
  const { run, on, off, shortcut, children } = props;
  return (
    <MenuItem aria-pressed={on} aria-keyshortcuts={shortcut} disabled={off} onClick={() => void run()}>
      {children}
      {shortcut && !on && <kbd aria-hidden="true">{shortcut}</kbd>}
    </MenuItem>
  );
}

function MapItems() {
  const app = useApp(screenRules, mapRules);
  const { adventure, session, act } = useGame(screenRules, mapRules);
  const { inch } = useWatched(app.players.cues);
  const revealed = adventure.maps.filter(({ id }) => boundsOf(fogOn(session, id), 1));
  function choose(mode: CameraMode): void {
    const map = byId(adventure.maps, session.shownMap ?? workspaceOf(app).map.value);
    if (mode === 'inch' && !(inch && map && squaresAcross(adventure, session, map))) app.dialog.value = ScaleDialog;
    else act({ type: 'setCamera', mode });
  }
  return (
    <>
      <hr />
      {CAMERA_MODES.map((mode) => (
        <Item key={mode} on={mode === session.camera.mode} run={() => choose(mode)}>
          {CAMERA_NAMES[mode]}
        </Item>
      ))}
      <Item run={() => act({ type: 'turnScreen' })}>rotate a quarter turn</Item>
      {revealed.some(({ id }) => id !== session.shownMap) && (
        <>
          <hr />
          {revealed.map(({ id, name }) => (
            <Item key={id} on={id === session.shownMap} run={() => act({ type: 'showMap', map: id })}>
              show {name}
            </Item>
          ))}
        </>
      )}
    </>
  );
}

export function ScreenMenu() {
  const app = useApp(screenRules, mapRules);
  const { players } = app;
  const { adventure, session, act } = useGame(screenRules, mapRules);
  const report = useWatched(players.report);
  async function move(): Promise<void> {
    const other = await otherDisplay();
    if (other) players.openAt(other.place);
    else players.open();
  }
  return (
    <Menu label="screen" class="icon-sliders">
      <Item on={session.screen.blank} shortcut="B" run={() => act({ type: 'toggleBlank' })}>
        blank
      </Item>
      <Item on={!!session.frozen} shortcut="F" run={() => act({ type: 'toggleFrozen' })}>
        freeze
      </Item>
      <Item shortcut="S" run={() => (app.dialog.value = SendDialog)}>
        send words or a picture…
      </Item>
      {adventure.maps.length > 0 && <MapItems />}
      <hr />
      {hasOtherDisplay() && <Item run={move}>put on the other display</Item>}
      <Item run={() => (app.dialog.value = otherDeviceOf(app).Dialog)}>use another device…</Item>
      <Item off={!report || report.isFullScreen} run={() => players.fullScreen()}>
        full screen
      </Item>
    </Menu>
  );
}
