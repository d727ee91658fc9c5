import type { AppOf, Command, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { timeRules } from './rules';
import { EventDialog, passTime, STEPS, TimePanel } from './time';

type TimeApp = AppOf<typeof timeRules>;

export const timeFeature = {
  rules: timeRules,
  commands: [
    {
      id: 'day-and-hour',
      name: 'day and hour',
      does: 'Keep the time in the game’s world',
      menu: 'more',
      available: ({ game }) => !game.session.value.isTimeKept,
      run(app) {
        app.game.act({ type: 'keepTime', on: true });
        app.bringForward('tools');
      },
    },
    { id: 'set-event', name: 'set an event', run: opensDialog(EventDialog) },
    ...STEPS.map((step): Command<TimeApp> => ({ id: step.id, name: step.name, run: (app) => passTime(app, step) })),
  ],
  slots: { panel: TimePanel },
} satisfies Feature<TimeApp>;
