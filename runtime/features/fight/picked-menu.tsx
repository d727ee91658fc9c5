import { byId } from '../../contract/lookup';
import type { ActionOf } from '../../core/rules';
import { MenuItem, menuItem } from '../../ui/button';
import { fieldOf } from '../../ui/form-values';
import { Menu } from '../../ui/menu';
import { useGame } from '../../ui/use-game';
import { Numbers } from './numbers';
import type { Picking } from './picking';
import { fightRules } from './rules';
import { TypedStats } from './typed-stats';

/** The rarer things to do to those who are picked. */
export function PickedMenu({ picking }: { picking: Picking }) {
  const { adventure, act } = useGame(fightRules);
  const { targets, ids } = picking;
  const foe = targets.find((one) => one.foe)?.foe;
  const haveFled = targets.every(({ hasLeft }) => hasLeft);
  const run = (action: ActionOf<typeof fightRules>) => {
    act(action);
    picking.done();
  };
  const item = (label: string, action: ActionOf<typeof fightRules>) => menuItem(label, () => run(action));
  return (
    <Menu label="change" class="">
      <p class="hint row fight-numbers">{targets.map(({ name }) => name).join(', ')}</p>
      {item(haveFled ? 'come back' : 'flee', { type: 'setFled', ids, on: !haveFled })}
      {foe && (
        <>
          {item(foe.side === 'foes' ? 'side with the party' : 'side with the foes', { type: 'changeSides', ids })}
          {item('remove from the fight', { type: 'removeFoes', ids })}
          {!foe.monster && <TypedStats kind={foe.kind} />}
          <hr />
          {foe.known
            ? item('hide the name again', { type: 'nameFoes', ids, name: null })
            : item('tell players the name', { type: 'nameFoes', ids })}
          <form class="row fight-numbers">
            <input
              name="alias"
              class="grow"
              aria-label="name for the players"
              placeholder="or another name"
              autocomplete="off"
            />
            <MenuItem
              onClick={(event) => {
                event.preventDefault();
                const name = fieldOf(event.currentTarget.form, 'alias');
                if (name) run({ type: 'nameFoes', ids, name });
              }}
            >
              tell
            </MenuItem>
          </form>
        </>
      )}
      <hr />
      <Numbers owners={ids} monster={byId(adventure.monsters, foe?.monster)} />
    </Menu>
  );
}
