import { MenuItem } from '../../ui/button';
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
  const item = (label: string, run: () => unknown, isOn?: boolean) => (
    <MenuItem aria-pressed={isOn} onClick={run}>
      {label}
    </MenuItem>
  );
  return (
    <Menu label="options">
      {item('add to the fight', () => (app.dialog.value = JoinDialog))}
      {item('the party', () => (app.dialog.value = PartyDialog))}
      {item('show the order', () => act({ type: 'showFight', on: !isShown }), isShown)}
      <hr />
      {item('side initiative', () => act({ type: 'setInitiativeRule', bySide: true }), bySide && !isOff)}
      {item('individual initiative', () => act({ type: 'setInitiativeRule', bySide: false }), !bySide && !isOff)}
      {item('no initiative', () => act({ type: 'setInitiativeRule', isOff: true }), !!isOff)}
      {item('roll each round', () => act({ type: 'setInitiativeRule', eachRound: !eachRound }), eachRound)}
      {item('roll initiative', () => act({ type: 'rollInitiative' }))}
    </Menu>
  );
}
