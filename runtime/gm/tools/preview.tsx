import { useMemo } from 'preact/hooks';
import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { Screen } from '../../player/screen';
import { playerView } from '../../session/player-view';
import { useWatched } from '../../view/use-watched';
import { lookOf } from '../appearance';
import { useDesk, useGame } from '../desk';
import './preview.css';

function caution(map: GameMap | undefined): string | null {
  if (!map?.image) return null;
  if (!map.playerImage) return 'The player map is missing, so the players get no map.';
  return map.playerImage === map.image ? 'No player map: what you uncover is the GM’s map, secrets and all.' : null;
}

export function Preview() {
  const desk = useDesk();
  const { adventure, session, act } = useGame();
  useWatched(desk.preferences);
  const look = lookOf(desk);
  const view = useMemo(() => playerView(adventure, session, look), [adventure, session.fog, session.screen, look]);
  const isOpen = useWatched(desk.players.status) === 'open';
  const warning = caution(byId(adventure.maps, useWatched(desk.map)));
  return (
    <section class="panel preview">
      <div class="preview-screen" role="img" aria-label="What the players see">
        <div aria-hidden="true">
          <Screen view={view} />
        </div>
      </div>
      <div class="preview-buttons">
        <p class="hint" data-open={isOpen}>
          {isOpen ? 'Screen is open' : 'Screen is closed'}
        </p>
        <button class="button" disabled={!view.image} onClick={() => act({ type: 'backToMap' })}>
          back to map
        </button>
        <button class="button" disabled={!view.text} onClick={() => act({ type: 'clearText' })}>
          clear text
        </button>
      </div>
      {warning && <p class="hint preview-caution">{warning}</p>}
    </section>
  );
}
