import type { PlayerView } from '../../contract/player-view';
import type { App, AppOf } from '../../ui/app';
import { lookOf } from '../../ui/appearance';
import { withRules } from '../../ui/use-game';
import { mapRules } from '../map/rules';
import { workspaceOf } from '../map/workspace';
import { playerView } from './player-view';
import { screenRules } from './rules';

/** A pan is passed on this often, since each step is saved. */
const FOLLOW_MS = 120;

export const viewNow = (app: AppOf<typeof screenRules>): PlayerView =>
  playerView(app.game, app.game.session.value, lookOf(app));

function followTheGm(app: App): void {
  const { game } = withRules(app, mapRules);
  const { mapInView } = workspaceOf(app);
  let isDue = false;
  function follow(): void {
    isDue = false;
    if (mapInView.value) game.act({ type: 'followView', ...mapInView.value });
  }
  function soon(): void {
    if (isDue || game.session.value.camera.mode !== 'follow') return;
    isDue = true;
    setTimeout(follow, FOLLOW_MS);
  }
  mapInView.watch(soon);
  game.session.watch(soon);
}

/** Keeps the players' window in step with the game. */
export function feedPlayers(app: AppOf<typeof screenRules>): void {
  const { game, players } = app;
  const show = () => void players.show(viewNow(app));
  for (const watched of [game.session, app.preferences, players.cues]) watched.watch(show);
  players.report.watch((report) => {
    if (report?.clip?.state === 'ended' && report.clip.started === viewNow(app).clip?.started)
      game.happen({ type: 'stopClip', started: report.clip.started });
  });
  players.asked.watch((asked) => {
    if (asked && asked.blank !== game.session.value.screen.blank) game.act({ type: 'toggleBlank' });
  });
  followTheGm(app);
  show();
}
