import { SYSTEMS, type GameSystem } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Hint } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { systemRules } from './rules';

const DEFAULTS: Record<GameSystem, string> = {
  '5e': 'Initiative is a d20 each. Uses and recharges are tracked. Turns are folded.',
  'old-school': 'Initiative is a d6 a side. Every creature has morale.',
  story: 'No initiative. Turns, lights and fights wait under “more”.',
};

export function SystemDialog({ close }: { close: () => void }) {
  const { session, act } = useGame(systemRules);
  return (
    <Dialog title="Game system" onClose={close} closer="done">
      {SYSTEMS.map((name) => (
        <div key={name}>
          <Button aria-pressed={session.system?.name === name} onClick={() => act({ type: 'setSystem', name })}>
            {name}
          </Button>
          <Hint>{DEFAULTS[name]}</Hint>
        </div>
      ))}
    </Dialog>
  );
}
