import { useRef, useState } from 'preact/hooks';
import { readAmount } from '../../dice/amount';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { useGame } from '../../ui/use-game';
import { focusPick, type Picking } from './picking';
import { fightRules } from './rules';
import type { Blow } from './wounds';

/** `3` or `2d6` is damage, `-3` heals, `/7` is half of 7, `=3` sets the HP, and `t3` the temporary HP. */
const SIGNS: Record<string, Blow> = { '-': 'heal', '−': 'heal', '=': 'set', '/': 'half', '+': 'hit', t: 'temp' };

export function Blows({ picking }: { picking: Picking }) {
  const { act } = useGame(fightRules);
  const input = useRef<HTMLInputElement>(null);
  const [unread, setUnread] = useState(false);
  const { targets, ids } = picking;

  function strike(pressed: Blow): void {
    const typed = input.current?.value.trim() ?? '';
    const signed = SIGNS[typed.charAt(0).toLowerCase()];
    const amount = readAmount(signed ? typed.slice(1) : typed);
    setUnread(amount === null);
    if (amount === null) return input.current?.focus();
    act({ type: 'strike', ids, how: pressed === 'hit' ? (signed ?? pressed) : pressed, amount });
    input.current?.form?.reset();
    picking.done();
  }
  function press(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    input.current?.form?.reset();
    setUnread(false);
    focusPick();
  }
  return (
    <Form class="row fight-blows" submit={() => strike('hit')}>
      <input
        ref={input}
        class="grow fight-amount"
        aria-label="amount"
        aria-invalid={unread}
        placeholder={targets.length > 1 ? `${targets.length} picked` : targets[0]?.name}
        inputMode="numeric"

        onKeyDown={press}
      />
      <Button>hit</Button>
      {(['half', 'heal'] as const).map((how) => (
        <Button key={how} type="button" onClick={() => strike(how)}>
          {how}
        </Button>
      ))}
      {unread && (
        <p class="hint fight-fault" role="alert">
          Type a number or dice: 3, 2d6, -2 to heal, =8 to set, t5 for temporary HP.
        </p>
      )}
    </Form>
  );
}
