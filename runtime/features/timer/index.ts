import type { AppOf, Feature } from '../../ui/app';
import { doesAct } from '../../ui/command';
import { timerAt, timerRules } from './rules';
import { Timer } from './timer';

const timerOf = ({ game }: AppOf<typeof timerRules>) => timerAt(game.session.value, Date.now());

const isTiming = (app: AppOf<typeof timerRules>) => typeof timerOf(app)?.runningSince === 'number';

export const timerFeature = {
  rules: timerRules,
  commands: [
    {
      id: 'start-timer',
      name: 'start timer',
      available: (app) => !isTiming(app),
      run: doesAct({ type: 'startTimer' }),
    },
    {
      id: 'pause-timer',
      name: 'pause timer',
      available: isTiming,
      run: doesAct({ type: 'pauseTimer' }),
    },
    {
      id: 'end-session',
      name: 'end session',
      available: (app) => !!timerOf(app),
      run: doesAct({ type: 'endTimer' }),
    },
  ],
  slots: { panel: Timer },
} satisfies Feature<AppOf<typeof timerRules>>;
