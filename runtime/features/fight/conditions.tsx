import { useRef, useState } from 'preact/hooks';
import { readAmount } from '../../dice/amount';
import { MenuItem } from '../../ui/button';
import { fieldOf } from '../../ui/form-values';
import { Hint, Row } from '../../ui/layout';
import { Menu } from '../../ui/menu';
import { useGame } from '../../ui/use-game';
import type { Picking } from './picking';
import { fightRules } from './rules';

const COMMON = ['asleep', 'blind', 'charmed', 'frightened', 'held', 'poisoned', 'prone', 'stunned'];
const FIFTH_EDITION =
  'blinded charmed concentrating frightened grappled incapacitated invisible paralyzed poisoned prone restrained stunned unconscious'.split(
    ' ',
  );
/** `stunned 2`, or `blind 1d4` */
const WITH_ROUNDS = /^(.+) (\d*d?\d[-+\d]*)$/i;

function Choices({ picking }: { picking: Picking }) {
  const { session, act } = useGame(fightRules);
  const form = useRef<HTMLFormElement>(null);
  const [unread, setUnread] = useState(false);
  const inUse = session.fight?.standings.flatMap(({ conditions }) => conditions.map(({ name }) => name)) ?? [];

  function add(event: Event, typed: string): void {
    event.preventDefault();
    const given = fieldOf(form.current, 'rounds');
    const [, name = typed, length = given] = given ? [] : (WITH_ROUNDS.exec(typed) ?? []);
    const rounds = readAmount(length);
    if (!name || (length && rounds === null)) {
      // The menu stays open.
      event.stopPropagation();
      form.current?.querySelector('input')?.focus();
      setUnread(true);
      return;
    }
    act({ type: 'addCondition', ids: picking.ids, name, rounds });
    picking.done();
  }
  return (
    <form ref={form} class="fight-conditions">
      <Row>
        <input name="condition" class="grow" aria-label="condition" placeholder="condition" autocomplete="off" />
        <input name="rounds" aria-label="rounds" placeholder="rounds" inputMode="numeric" autocomplete="off" />
        <MenuItem aria-label="add the condition" onClick={(event) => add(event, fieldOf(form.current, 'condition'))}>
          add
        </MenuItem>
      </Row>
      <Hint role="status">
        {unread ? 'Give it a name, and a number or dice for rounds.' : 'With no rounds, it lasts until you click it.'}
      </Hint>
      {[...new Set([...inUse, ...(session.system?.name === '5e' ? FIFTH_EDITION : COMMON)])].map((name) => (
        <MenuItem key={name} type="button" onClick={(event) => add(event, name)}>
          {name}
        </MenuItem>
      ))}
    </form>
  );
}

export function Conditions({ picking }: { picking: Picking }) {
  return (
    <Menu label="condition" class="fight-condition">
      <Choices picking={picking} />
    </Menu>
  );
}
