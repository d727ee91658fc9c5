import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { PASTED } from '../../contract/player-view';
import { counted } from '../../core/rebuild/news';
import { lookOf } from '../../ui/appearance';
import { Button } from '../../ui/button';
import { Hint, Row } from '../../ui/layout';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { workspaceOf } from '../map/workspace';
import { ClipControls } from './clip-controls';
import { otherDeviceOf } from './other-device';
import { playerView, waitingView } from './player-view';
import { screenRules } from './rules';
import { ScreenMenu } from './screen-menu';
import { SmallScreen } from './small-screen';
import { SquarePad } from './square-pad';
import './preview.css';

/** A map that the GM pasted is known to be the players' too. */
function Caution({ map }: { map: GameMap | undefined }) {
  const app = useApp();
  const { dismissed } = useWatched(app.preferences);
  if (!map?.image || map.image.startsWith(PASTED)) return null;
  if (!map.playerImage)
    return <p class="hint preview-caution">The player map is missing, so the players get no map.</p>;
  const id = `no-player-map:${map.image}`;
  if (map.playerImage !== map.image || dismissed.includes(id)) return null;
  return (
    <p class="hint preview-caution">
      No player map: the players see the GM’s map. Hide its secrets with patches.
      <Button quiet aria-label="dismiss" onClick={() => app.prefer({ dismissed: [...dismissed, id] })}>
        ×
      </Button>
    </p>
  );
}

export function ScreenPreview() {
  const app = useApp(screenRules);
  const { adventure, session, act } = useGame(screenRules);
  useWatched(app.preferences);
  const look = lookOf(app);
  const { screen, camera, frozen } = session;
  const waiting = waitingView(app.game, session, look);
  const view = frozen || screen.blank ? playerView(app.game, session, look) : waiting;
  const isOpen = useWatched(app.players.status) === 'open';
  const devices = useWatched(otherDeviceOf(app).connected);
  const elsewhere = devices > 0 && `On ${counted(devices, 'device')}`;
  const map = byId(adventure.maps, useWatched(workspaceOf(app).map));
  const held = [screen.blank && 'Blank', frozen && 'Frozen'].filter(Boolean).join(', ');
  return (
    <section class="panel preview" data-held={!!held}>
      <div class="preview-live">
        <SmallScreen view={view} label="What the players see" isLive />
        {held && (
          <strong class="heading preview-held" role="status">
            {held}
          </strong>
        )}
      </div>
      <div class="preview-buttons">
        <Hint data-open={isOpen || devices > 0}>{isOpen ? 'Screen is open' : elsewhere || 'Screen is closed'}</Hint>
        <ScreenMenu />
        <Button disabled={!waiting.image && !waiting.clip?.isVideo} onClick={() => act({ type: 'backToMap' })}>
          back to map
        </Button>
        <Button disabled={!waiting.text} onClick={() => act({ type: 'clearText' })}>
          clear text
        </Button>
      </div>
      {held && (
        <div class="row screen-row preview-waiting">
          <SmallScreen view={waiting} label="What is waiting" />
          <div class="grow">
            <Hint>This is waiting{waiting.clip && waiting.clip.started !== view.clip?.started && ', with sound'}.</Hint>
            <Row>
              {screen.blank && (
                <Button strong onClick={() => act({ type: 'toggleBlank' })}>
                  unblank
                </Button>
              )}
              {frozen && (
                <Button strong onClick={() => act({ type: 'toggleFrozen' })}>
                  unfreeze
                </Button>
              )}
            </Row>
          </div>
        </div>
      )}
      {view.clip && <ClipControls clip={view.clip} />}
      {camera.mode === 'inch' && waiting.map && <SquarePad hasSquares={!!waiting.map.squares} />}
      <Caution map={map} />
    </section>
  );
}
