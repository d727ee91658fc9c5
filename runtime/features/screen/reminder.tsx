import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { silence } from './clip-controls';
import { screenRules } from './rules';
import './screen.css';

/** Stands in for the preview's warnings while a narrow window has the tools out of sight. */
export function Reminder() {
  const app = useApp(screenRules);
  const { frozen, screen } = useGame(screenRules).session;
  const report = useWatched(app.players.report);
  const { clip } = frozen ?? screen;
  const held = screen.blank ? 'blank' : frozen && 'frozen';
  const words = held ? `Their screen is ${held}` : clip && silence(clip, report) && 'They hear nothing';
  if (!words) return null;
  return (
    <Button strong class="screen-reminder" onClick={() => app.bringForward('tools')}>
      {words}
    </Button>
  );
}
