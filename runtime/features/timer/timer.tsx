import { useState } from 'preact/hooks';
import { clockTime } from '../../core/clock-time';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { useGame } from '../../ui/use-game';
import { useNow } from '../../ui/use-now';
import { elapsed, timerAt, timerRules } from './rules';
import './timer.css';

function Pace({ minutes }: { minutes: number | null }) {
  const { pace } = useGame(timerRules).adventure;
  const [all, setAll] = useState(false);
  const due = minutes === null ? 0 : pace.filter((mark) => mark.minutes <= minutes).length;
  // The mark that last came due and the one after it are the two that matter.
  const from = Math.max(0, Math.min(due - 1, pace.length - 2));
  return (
    <div class="pace">
      <ol class="bare-list grow">
        {pace.map((mark, i) => (
          <li
            key={i}
            hidden={!all && (i < from || i > from + 1)}
            data-due={i < due}
            aria-current={i === due - 1 && 'time'}
          >
            <span class="figures">{mark.minutes}′</span> <span>{mark.text}</span>
          </li>
        ))}
      </ol>
      {pace.length > 2 && minutes !== null && (
        <Button quiet aria-label="all pace marks" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'less' : 'all'}
        </Button>
      )}
    </div>
  );
}

export function Timer() {
  const { adventure, session, act } = useGame(timerRules);
  const now = useNow(!!session.timer?.runningSince);
  const timer = timerAt(session, now);
  const running = !!timer && timer.runningSince !== null;
  const time = elapsed(session, now);
  const controls = (
    <>
      <span class="timer figures" role="timer">
        {clockTime(time)}
      </span>
      {timer && !running && <Button onClick={() => act({ type: 'endTimer' })}>end</Button>}
      <Button key="run" onClick={() => act({ type: running ? 'pauseTimer' : 'startTimer' })}>
        {running ? 'pause' : timer ? 'resume' : 'Start session'}
      </Button>
    </>
  );
  return (
    <Panel id="timer" title="Timer" aside={controls}>
      {adventure.pace.length > 0 && <Pace minutes={timer && time / 60_000} />}
    </Panel>
  );
}
