import type { Clip } from '../../contract/player-view';
import { clamp } from '../../geometry/numbers';
import { waitingView } from './player-view';
import { act, type ScreenSession } from './state';

/** A sound must answer its controls even on a frozen screen. */
function withClip(session: ScreenSession, started: number, change: (clip: Clip) => Clip | null): ScreenSession {
  const changed = <Shown extends { clip: Clip | null }>(shown: Shown): Shown =>
    shown.clip?.started === started ? { ...shown, clip: change(shown.clip) } : shown;
  return { ...session, screen: changed(session.screen), frozen: session.frozen && changed(session.frozen) };
}

export const freezeActs = {
  toggleFrozen: act(
    'freeze',
    (session, _, context) => ({
      ...session,
      frozen: session.frozen ? null : waitingView(context, session, context.adventure.look),
    }),
    { isNoStep: true },
  ),
  // Undo never starts a finished sound again, nor makes one loud.
  stopClip: act<{ started: number }>('stop', (session, { started }) => withClip(session, started, () => null), {
    outlastsUndo: true,
  }),
  loopClip: act<{ started: number; loop: boolean }>('loop', (session, { started, loop }) =>
    withClip(session, started, (clip) => ({ ...clip, loop })),
  ),
  setVolume: act<{ started: number; volume: number }>(
    'volume',
    (session, { started, volume }) => withClip(session, started, (clip) => ({ ...clip, volume: clamp(volume, 0, 1) })),
    { isNoStep: true, outlastsUndo: true },
  ),
};
