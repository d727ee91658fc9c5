import type { Monster } from '../../contract/adventure';
import { statBlockGroupId } from '../../contract/ids';
import { MenuItem } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { useApp, useGame } from '../../ui/use-game';
import { Numbers } from './numbers';
import { fightRules } from './rules';
import { fightWith } from './starting';

/** What can be done with any stat block. */
export function BlockMenu({ monster }: { monster: Monster }) {
  const app = useApp(fightRules);
  const { fight } = useGame(fightRules).session;
  const { id, name, count } = monster;
  return (
    <Menu label="use">
      <MenuItem onClick={() => fightWith(app, { monster: id, name, count: count ?? 1 })}>
        {fight ? 'add to the fight' : 'start a fight'}
      </MenuItem>
      <hr />
      <Numbers owners={[statBlockGroupId(id)]} monster={monster} />
    </Menu>
  );
}
