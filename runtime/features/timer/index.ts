import type { AppOf, Feature } from '../../ui/app';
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
      run: ({ game }) => game.act({ type: 'startTimer' }),
    },
    {
      id: 'pause-timer',
      name: 'pause timer',
      available: isTiming,
      run: ({ game }) => game.act({ type: 'pauseTimer' }),
    },
    {
      id: 'end-session',
      name: 'end session',
      available: (app) => !!timerOf(app),
      run: ({ game }) => game.act({ type: 'endTimer' }),
    },
  ],
  slots: { panel: Timer },
} satisfies Feature<AppOf<typeof timerRules>>;
