import type { Monster } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { Form, type Submit } from '../../ui/form';
import { Row } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { fightRules } from './rules';
import './fight.css';

/** For a menu: a switch for each number in the stat block, and a line for any that it doesn't offer. */
export function Numbers({ owners, monster }: { owners: string[]; monster: Monster | undefined }) {
  const { session, act } = useGame(fightRules);

  const tracked = session.tallies.filter(({ owner }) => owner === owners[0]);
  const offered = [...(monster?.facts?.numbers ?? []), ...tracked].filter(
    (one, i, all) => all.findIndex(({ label }) => label === one.label) === i,
  );
  const add: Submit = (field, form) => {
    act({ type: 'trackNumber', owners, label: field('what'), max: Number(field('many')) });
    form.reset();
  };
  return (
    <div class="fight-numbers">
      <Row>
        <span class="hint">Track</span>
        {offered.map(({ label, max }) => {
          const isOn = tracked.some((tally) => tally.label === label);
          return (
            <Button
              key={label}
              aria-pressed={isOn}
              onClick={() => act({ type: 'trackNumber', owners, label, max: isOn ? null : max })}
            >
              {label} {max}
            </Button>
          );
        })}
      </Row>
      <Form class="row" submit={add}>
        <input
          name="what"
          class="grow"
          aria-label="what to track"
          placeholder="anything else"
          required
          pattern=".*\S.*"
        />
        <input name="many" aria-label="how many" placeholder="3" required type="number" min={1} max={999999} />
        <Button>track</Button>
      </Form>
    </div>
  );
}
