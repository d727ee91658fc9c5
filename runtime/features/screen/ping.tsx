import { useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { isUncovered } from '../../geometry/ground';
import type { App, AppOf } from '../../ui/app';
import { isWithin } from '../../ui/frame';
import type { MapTool, Scene, ToolInUse } from '../../ui/map-tool';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { Sheet, spot } from '../map/sheet';
import { frameOf, onScreen } from './display/camera';
import { CSS_INCH } from './display/screen';
import { viewNow } from './feed-players';
import { screenRules } from './rules';

const PING_MS = 3000;

/** Why the players would not see a ping there. Null if they would. */
function obstacle(app: AppOf<typeof screenRules>, map: string, at: Point): string | null {
  const { frozen, shownMap } = app.game.session.value;
  const view = viewNow(app);
  if (frozen || view.blank) return `Their screen is ${view.blank ? 'blank' : 'frozen'}.`;
  if (!view.map || shownMap !== map || view.image || view.clip?.isVideo) return 'This map is not on their screen.';
  if (!isUncovered(view.map.fog, view.map.aspect, at)) return 'That spot is covered.';
  const size = app.players.report.value?.window;
  if (!size) return null;
  const frame = frameOf(view.map, size, app.players.cues.value.inch ?? CSS_INCH);
  return isWithin(onScreen(at, frame, view.map.turns, size), size)
    ? null
    : 'That spot is off the edge of their screen.';
}

/** It must not outlast the map and the fog that it was checked against, so `isHidden` is asked after each act. */
export function showPing({ game, players }: App, at: Point, isHidden: () => boolean): void {
  const ping = { at, serial: Date.now() };
  players.cue({ ping });
  const stopWatching = game.session.watch(() => isHidden() && end());
  function end(): void {
    stopWatching();
    if (players.cues.value.ping === ping) players.cue({ ping: null });
  }
  setTimeout(end, PING_MS);
}

function usePing({ map, frame }: Scene): ToolInUse {
  const app = useApp(screenRules);
  const { players } = app;
  const { ping } = useWatched(players.cues);
  const [refusal, setRefusal] = useState<string | null>(null);
  return {
    hint: refusal ? `No ping. ${refusal}` : 'Click a spot to point it out to the players.',
    click({ at }) {
      const reason = obstacle(app, map.id, at);
      setRefusal(reason);
      if (!reason) showPing(app, at, () => !!obstacle(app, map.id, at));
    },
    overlay: ping && (
      <Sheet frame={frame}>
        <span key={ping.serial} class="ping" style={spot(ping.at)} />
      </Sheet>
    ),
  };
}

export const ping: MapTool = { id: 'ping', name: 'ping', place: 'play', use: usePing };
