import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { warningsIn } from '../log/notices';
import { needsCatchingUp } from './real-time';
import { lightRules } from './rules';
import './light-watch.css';

/** Sees that a real-time light dies on time, and says so where the Turns panel is folded or out of view. */
export function LightWatch() {
  const { game } = useApp(lightRules);
  const { turn } = useGame(lightRules).session;
  const [warning, setWarning] = useState('');
  useEffect(() => setWarning(''), [turn]);
  useEffect(() => {
    function look(): void {
      const before = game.session.value;
      if (!needsCatchingUp(before, Date.now())) return;
      game.happen({ type: 'catchUpLights' });
      const { notices } = game.session.value;
      const isPanelInView = !!document.querySelector<HTMLElement>('.turns')?.offsetParent;
      setWarning(isPanelInView ? '' : warningsIn(notices.slice(before.notices.length)));
    }
    look();
    const watch = setInterval(look, 1000);
    return () => clearInterval(watch);
  }, [game]);
  if (!warning) return null;
  return (
    <div class="bubble row light-warning" role="alert">
      <strong>{warning}</strong>
      <Button onClick={() => setWarning('')}>dismiss</Button>
    </div>
  );
}
