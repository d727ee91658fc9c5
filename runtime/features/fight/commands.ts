import type { AppOf, Command } from '../../ui/app';
import { doesAct, opensDialog } from '../../ui/command';
import { JoinDialog } from './join-dialog';
import { fightRules } from './rules';
import { atHand, fightWith, focusFight } from './starting';

const fightOf = ({ game }: AppOf<typeof fightRules>) => game.session.value.fight;
const isFighting = (app: AppOf<typeof fightRules>) => !!fightOf(app);

function fight(app: AppOf<typeof fightRules>): void {
  const from = atHand(app);
  if (isFighting(app)) focusFight(app);
  else if (from) fightWith(app, from);
  else app.dialog.value = JoinDialog;
}

export const fightCommands: Command<AppOf<typeof fightRules>>[] = [
  {
    id: 'fight',
    name: 'fight',
    does: 'Start a fight, or go to the one that is running',
    key: 'X',
    menu: 'more',
    run: fight,
  },
  {
    id: 'next-in-the-fight',
    name: 'next in the fight',
    does: 'Advance to the next in the fight',
    key: 'A',
    available: isFighting,
    run: doesAct({ type: 'passTurn' }),
  },
  {
    id: 'add-to-the-fight',
    name: 'add to the fight',
    key: 'J',
    available: isFighting,
    run: opensDialog(JoinDialog),
  },
  {
    id: 'roll-initiative',
    name: 'roll initiative',
    available: isFighting,
    run: doesAct({ type: 'rollInitiative' }),
  },
  {
    id: 'show-the-order',
    name: 'show the order',
    does: 'Show the players the order of the fight, or hide it',
    key: 'O',
    available: isFighting,
    run: (app) => app.game.act({ type: 'showFight', on: !fightOf(app)?.isShown }),
  },
  {
    id: 'end-the-fight',
    name: 'end the fight',
    key: 'Shift+X',
    available: isFighting,
    run: doesAct({ type: 'endFight' }),
  },
];
