import { useEffect, useState } from 'preact/hooks';
import { areasOf } from '../contract/lookup';
import { isPlayed } from '../core/new-game';
import { useOpenEntry } from '../features/areas/reading';
import { areaRules } from '../features/areas/rules';
import { otherDeviceOf } from '../features/screen/other-device';
import { Button } from '../ui/button';
import { useApp, useFields } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';
import './first-steps.css';

function Steps({ close }: { close: () => void }) {
  const app = useApp(areaRules);
  const entry = useOpenEntry();
  const { here } = useFields(areaRules, 'here');
  const devices = useWatched(otherDeviceOf(app).connected);
  const steps = [
    ['Open the players’ screen with “players”', useWatched(app.players.status) === 'open' || devices > 0],
    ['Pick a room', entry?.kind === 'area'],
    ['Press “enter”', !!here],
  ] as const;
  const isAllDone = steps.every(([, isDone]) => isDone);
  // A GM who plays on without the players' screen has no more use for them either.
  useEffect(() => {
    if (isPlayed(app.game.session.value, app.game.rules)) close();
  }, [entry?.id, isAllDone]);
  return (
    <section class="row first-steps" aria-label="First steps">
      <ol class="bare-list row grow">
        {steps.map(([words, isDone]) => (
          <li key={words} data-done={isDone}>
            {words}
          </li>
        ))}
      </ol>
      <Button onClick={close}>got it</Button>
    </section>
  );
}

/** Three hints, at an adventure's first opening alone. */
export function FirstSteps() {
  const app = useApp();
  const { adventure, session, rules } = app.game;
  const [isOpen, setOpen] = useState(
    () => !app.preferences.value.isWelcomed && areasOf(adventure).length > 0 && !isPlayed(session.value, rules),
  );
  useEffect(() => app.prefer({ isWelcomed: true }), [app]);
  return isOpen && <Steps close={() => setOpen(false)} />;
}
