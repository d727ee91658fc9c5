import { byId } from '../../contract/lookup';
import { useGame } from '../../ui/use-game';
import { monsterRules } from './rules';
import type { Creature } from './trackers';
import './tracker.css';

/** What the last fight left on a creature. A press ends it. */
export function Lasting({ id, name }: Pick<Creature, 'id' | 'name'>) {
  const { session, act } = useGame(monsterRules);
  const { conditions = [], hasFled } = byId(session.lasting, id) ?? {};
  return [...(hasFled ? [''] : []), ...conditions].map((condition) => {
    const label = condition ? `end ${condition} on ${name}` : `bring back ${name}`;
    return (
      <button
        key={condition}
        class="condition"
        aria-label={label}
        title={label}
        onClick={() => act({ type: 'endLasting', id, condition })}
      >
        {condition || 'fled'}
      </button>
    );
  });
}
