import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ActionOf } from '../../core/rules';
import { Bubble } from '../../ui/bubble';
import { Button } from '../../ui/button';
import { Hint, Row } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { monsterRules } from './rules';
import { hitPoints, tempHp, type Creature } from './trackers';
import './tracker.css';

/** `3` is damage, `-3` heals, `=3` sets the HP, and `t3` the temporary HP. */
const TYPED = /^([-−–+=t]?)\s*(\d{1,9})$/;

type Pressed = 'damage' | 'heal' | 'temp' | 'leave' | 'cancel';

function actionFor(creature: Creature, typed: string, how: Pressed): ActionOf<typeof monsterRules> | null {
  const [, sign, digits] = TYPED.exec(typed.trim().toLowerCase()) ?? [];
  if (!digits) return null;
  if (sign === 't' || how === 'temp') return { type: 'setTempHp', creature, hp: Number(digits) };
  if (sign === '=') return { type: 'setHitPoints', creature, hp: Number(digits) };
  return {
    type: 'damage',
    creature,
    amount: how === 'heal' || (sign && sign !== '+') ? -Number(digits) : Number(digits),
  };
}

function DamageForm({ creature, close }: { creature: Creature; close: (refocus: boolean) => void }) {
  const { session, act } = useGame(monsterRules);
  const input = useRef<HTMLInputElement>(null);
  const closed = useRef(false);
  const [unread, setUnread] = useState(false);
  const { hp, max } = hitPoints(session, creature);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);

  function finish(how: Pressed): void {
    if (closed.current) return;
    const typed = how === 'cancel' ? '' : (input.current?.value ?? '');
    const action = actionFor(creature, typed, how);
    if (!action && typed.trim() && how !== 'leave') {
      setUnread(true);
      return;
    }
    closed.current = true;
    if (action) act(action);
    close(how !== 'leave');
  }

  return (
    <form
      class="damage"
      onSubmit={(event) => {
        event.preventDefault();
        finish('damage');
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        finish('cancel');
      }}
      // Safari gives a clicked button no focus, which would look like leaving the form.
      onMouseDown={(event) => event.target !== input.current && event.preventDefault()}
      onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node | null) || finish('leave')}
    >
      <strong>
        {creature.name}: {hp} of {max} {creature.unit}
      </strong>
      <Row>
        <input
          ref={input}
          class="figures"
          aria-label="damage"
          aria-invalid={unread}
          inputMode="numeric"
          autocomplete="off"
        />
        <Button strong>{creature.unit ? 'lose' : 'hit'}</Button>
        <Button type="button" onClick={() => finish('heal')}>
          {creature.unit ? 'regain' : 'heal'}
        </Button>
        {!creature.unit && (
          <Button type="button" title="Temporary HP" onClick={() => finish('temp')}>
            temp
          </Button>
        )}
      </Row>
      <Hint>{unread ? 'Type a number, such as 3, -2 or =8.' : '-2 heals, =8 sets'}</Hint>
    </form>
  );
}

export function Tracker({ creature }: { creature: Creature }) {
  const { session, act } = useGame(monsterRules);
  const button = useRef<HTMLButtonElement>(null);
  const [editing, setEditing] = useState(false);
  const { hp, max, over } = hitPoints(session, creature);
  const { unit, isUse } = creature;
  const temp = tempHp(session, creature.id);
  const isDown = hp === 0 && !unit;
  const state = isDown ? 'down' : hp < max ? 'hurt' : 'whole';

  function close(refocus: boolean): void {
    setEditing(false);
    if (refocus) button.current?.focus();
  }
  /** A use is spent with one press, and the press after the last brings them all back. */
  const press = () => (isUse ? act({ type: 'setHitPoints', creature, hp: hp > 0 ? hp - 1 : max }) : setEditing(true));
  function healOne(event: Event): void {
    event.preventDefault();
    act({ type: 'damage', creature, amount: -1 });
  }

  return (
    <>
      <button
        ref={button}
        class="tracker figures"
        data-state={state}
        aria-label={`${creature.name} ${unit ?? 'HP'}`}
        title={`${creature.name}: ${hp} of ${max} ${unit ?? 'HP'}${isDown ? ', down' : ''}${over ? `, ${over} damage left over` : ''}`}
        onClick={press}
        onContextMenu={healOne}
      >
        <b>{hp}</b>
        <small>{isDown ? ' down' : `/${max}${unit ? ` ${unit}` : ''}`}</small>
        {temp > 0 && <i title="Temporary HP"> +{temp}</i>}
        {over > 0 && isDown && <sup> {over} over</sup>}
      </button>
      {editing && (
        <Bubble anchor={button}>
          <DamageForm creature={creature} close={close} />
        </Bubble>
      )}
    </>
  );
}

export const trackersFor = (creatures: readonly Creature[]) =>
  creatures.map((one) => <Tracker key={one.id} creature={one} />);
