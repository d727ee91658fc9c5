import type { AppOf, Command } from '../../ui/app';
import { doesAct, opensDialog } from '../../ui/command';
import { withRules } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { systemRules } from '../system/rules';
import { areTurnsAway } from './house-rules';
import { offersOwnWandering } from './own-wandering';
import { turnRules } from './rules';
import { RulesDialog } from './rules-dialog';

export const nextTurn = (app: AppOf<typeof turnRules>) =>
  app.game.act({ type: 'nextTurn', open: readingOf(app).entry.value?.id });
export const checkWandering = (app: AppOf<typeof turnRules>) =>
  app.game.act({ type: 'checkWandering', open: readingOf(app).entry.value?.id });

/** A round's steps come before those of the turn that the fight broke into. */
const stepsInHand = ({ game }: AppOf<typeof turnRules>) =>
  (['round', 'turn'] as const).find((each) => game.session.value.passes.some(({ id }) => id === each));

export const turnCommands: Command<AppOf<typeof turnRules>>[] = [
  { id: 'next-turn', name: 'next turn', key: 'T', run: nextTurn },
  {
    id: 'next-step',
    name: 'next step',
    does: 'Next step of the turn or the round',
    key: '.',
    available: (app) => !!stepsInHand(app),
    run: (app) => app.game.act({ type: 'nextStep', each: stepsInHand(app) ?? 'turn' }),
  },
  { id: 'check-wandering', name: 'check wandering', does: 'Roll for an encounter', run: checkWandering },
  {
    id: 'rest',
    name: 'rest',
    does: 'Count the turns to the next rest from now',
    menu: 'turns',
    run: doesAct({ type: 'rest' }),
  },
  { id: 'roll-reaction', name: 'roll reaction', menu: 'turns', run: doesAct({ type: 'rollReaction' }) },
  {
    id: 'make-a-wandering-table',
    name: 'make a wandering table',
    does: 'Let this adventure’s own monsters wander',
    menu: 'turns',
    available: ({ game }) => offersOwnWandering(game.adventure, game.session.value),
    run: doesAct({ type: 'takeOwnWandering' }),
  },
  {
    id: 'turns-and-lights',
    name: 'turns and lights',
    menu: 'more',
    available: ({ game }) => areTurnsAway(game.session.value),
    run: (app) => withRules(app, systemRules).game.act({ type: 'askFor', tool: 'turns' }),
  },
  {
    id: 'house-rules',
    name: 'house rules',
    does: 'Change the lights, rests, and the wandering table, odds and schedule',
    menu: 'turns',
    run: opensDialog(RulesDialog),
  },
  {
    id: 'turn-back',
    name: 'turn -1',
    does: 'Go back one turn',
    available: ({ game }) => game.session.value.turn > 0,
    run: doesAct({ type: 'turnBack' }),
  },
];
