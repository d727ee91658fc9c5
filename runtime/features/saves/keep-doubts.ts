import type { App } from '../../ui/app';

/** A game is fitted to a rebuild once, perhaps days before it is played. What was doubtful is told until it is dismissed. */
export function keepDoubts(app: App): void {
  const { game, preferences } = app;
  const { edition = '' } = game.outline;
  const [kept = '', keptIn] = preferences.value.doubts ?? [];
  if (!game.rebuilt.value && keptIn === edition) game.rebuilt.value = game.doubts = kept;
  function keep(): void {
    if (game.mayAct(false)) app.prefer({ doubts: game.rebuilt.value && game.doubts ? [game.doubts, edition] : null });
  }
  if (game.doubts) keep();
  game.rebuilt.watch(keep);
}
