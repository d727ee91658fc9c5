import { readAmount } from '../../dice/amount';
import { Button } from '../../ui/button';
import { Form, type Submit } from '../../ui/form';
import { useGame } from '../../ui/use-game';
import { focusPick } from './picking';
import { fightRules } from './rules';
import { typedStatsOf } from './state';

/** The HP and AC of a kind of creature that has none written. */
export function TypedStats({ kind }: { kind: string }) {
  const { session, act } = useGame(fightRules);
  const typed = typedStatsOf(session, kind);
  const submit: Submit = (field) => {
    act({ type: 'typeStats', kind, hp: readAmount(field('hp')) || null, ac: field('ac') });
    if (!typed) focusPick();
  };
  function check({ currentTarget: field }: Event & { currentTarget: HTMLInputElement }): void {
    field.setCustomValidity(field.value && !readAmount(field.value) ? 'Give a number or dice, such as 9 or 2d8.' : '');
  }
  return (
    <Form class="row fight-stats" submit={submit}>
      <span class="hint grow">Each {kind}</span>
      <input
        name="hp"
        aria-label={`HP of each ${kind}`}
        placeholder="HP"
        defaultValue={typed?.hp ?? ''}

        onInput={check}
      />
      <input name="ac" aria-label={`AC of each ${kind}`} placeholder="AC" defaultValue={typed?.ac} />
      <Button>set</Button>
    </Form>
  );
}
