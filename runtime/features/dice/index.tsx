import type { AppOf, Feature } from '../../ui/app';
import { doesAct, opensDialog } from '../../ui/command';
import { Dice } from './dice';
import { DiceBox } from './dice-box';
import { diceRules } from './rules';

export const diceFeature = {
  rules: diceRules,
  commands: [
    {
      id: 'dice-box',
      name: 'dice box',
      does: 'Roll any dice',
      key: 'D',
      run: opensDialog(DiceBox),
    },
    {
      id: 'show-the-roll',
      name: 'show the roll',
      does: 'Show the players the latest roll, or hide it',
      key: 'Shift+D',
      available: ({ game }) => !!game.session.value.lastRoll,
      run: doesAct({ type: 'toggleRollShown' }),
    },
  ],
  prose: { dice: (node) => <Dice {...node} /> },
} satisfies Feature<AppOf<typeof diceRules>>;
