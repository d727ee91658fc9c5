import { Button } from '../../ui/button';
import { fieldOf, readAmount } from '../../ui/form-values';
import { useGame } from '../../ui/use-game';
import { focusPick } from './picking';
import { fightRules } from './rules';
import { typedStatsOf } from './state';

/** The HP and AC of a kind of creature that has none written. */
export function TypedStats({ kind }: { kind: string }) {
  const { session, act } = useGame(fightRules);
  const typed = typedStatsOf(session, kind);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = event.currentTarget;
    act({ type: 'typeStats', kind, hp: readAmount(fieldOf(form, 'hp')) || null, ac: fieldOf(form, 'ac') });
    if (!typed) focusPick();
  }
  function check({ currentTarget: field }: Event & { currentTarget: HTMLInputElement }): void {
    field.setCustomValidity(field.value && !readAmount(field.value) ? 'Give a number or dice, such as 9 or 2d8.' : '');
  }
  return (
    <form class="row fight-stats" onSubmit={submit}>
      <span class="hint grow">Each {kind}</span>
      <input
        name="hp"
        aria-label={`HP of each ${kind}`}
        placeholder="HP"
        defaultValue={typed?.hp ?? ''}
        autocomplete="off"
        onInput={check}
      />
      <input name="ac" aria-label={`AC of each ${kind}`} placeholder="AC" defaultValue={typed?.ac} autocomplete="off" />
      <Button>set</Button>
    </form>
  );
}
