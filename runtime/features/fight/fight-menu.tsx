import { menuItem } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { useApp, useGame } from '../../ui/use-game';
import { PartyDialog } from '../party/party-dialog';
import { JoinDialog } from './join-dialog';
import { fightRules } from './rules';

export function FightMenu() {
  const app = useApp(fightRules);
  const { session, act } = useGame(fightRules);
  const { bySide, eachRound, isOff } = session.initiative;
  const isShown = !!session.fight?.isShown;

  return (
    <Menu label="options">
      {menuItem('add to the fight', () => (app.dialog.value = JoinDialog))}
      {menuItem('the party', () => (app.dialog.value = PartyDialog))}
      {menuItem('show the order', () => act({ type: 'showFight', on: !isShown }), isShown)}
      <hr />
      {menuItem('side initiative', () => act({ type: 'setInitiativeRule', bySide: true }), bySide && !isOff)}
      {menuItem('individual initiative', () => act({ type: 'setInitiativeRule', bySide: false }), !bySide && !isOff)}
      {menuItem('no initiative', () => act({ type: 'setInitiativeRule', isOff: true }), !!isOff)}
      {menuItem('roll each round', () => act({ type: 'setInitiativeRule', eachRound: !eachRound }), eachRound)}
      {menuItem('roll initiative', () => act({ type: 'rollInitiative' }))}
    </Menu>
  );
}
