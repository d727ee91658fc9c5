import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { memberId } from '../../contract/ids';
import type { MentionNode, ProseNode } from '../../contract/prose';
import { useGame } from '../../ui/use-game';
import { EntryContext } from '../areas/entry-context';
import { Lasting } from './lasting';
import { monsterRules } from './rules';
import { trackersFor } from './tracker';
import { groupsIn, membersOf, talliesOf } from './trackers';

/** Creatures with no HP can still have fled. */
function Untracked({ mention }: { mention: MentionNode }) {
  const members = useGame(monsterRules).session.lasting.filter(({ id }) => id.startsWith(memberId(mention.id, '')));
  return members.map(({ id }) => <Lasting key={id} id={id} name={mention.singular ?? mention.name} />);
}

/** The trackers of a mention or stat block, or the button that makes them. */
export function GroupTrackers({
  node,
  title,
}: {
  node: MentionNode | Extract<ProseNode, { type: 'statblock' }>;
  title?: string;
}) {
  const { adventure, session, act } = useGame(monsterRules);
  const entry = useContext(EntryContext);
  const row = useRef<HTMLSpanElement>(null);
  const wasAsked = useRef(false);
  // The button that was pressed has gone, so the first tracker takes its focus.
  useLayoutEffect(() => {
    if (wasAsked.current) row.current?.querySelector('button')?.focus({ preventScroll: true });
    wasAsked.current = false;
  });
  const [group] = groupsIn([node], adventure);
  if (!group) return node.type === 'mention' ? <Untracked mention={node} /> : null;
  const kin = groupsIn(entry?.prose ?? [], adventure).filter(({ name }) => name === group.name);
  const place = kin.findIndex(({ id }) => id === group.id);
  const members = membersOf(session, group, kin);
  if (members.length === 0) {
    // Naming a monster again, with no count, seldom means another one.
    if (node.type === 'mention' && (place < 0 || (place > 0 && group.count === null))) return null;
    const label = `track HP of ${group.count ? `${group.count} × ` : ''}${group.name}`;
    const muster = () => {
      wasAsked.current = true;
      act({ type: 'muster', group });
    };
    return (
      <button class="tracker-offer" aria-label={label} title={`${label} (${group.hp.join(', ')})`} onClick={muster}>
        +HP
      </button>
    );
  }

  return (
    <span ref={row} class="trackers" title={title}>
      {' '}
      <span class="trackers-label">HP</span>
      {members.flatMap((creature) => [
        ...trackersFor([creature, ...talliesOf(session, creature)]),
        <Lasting key={`lasting ${creature.id}`} {...creature} />,
      ])}
    </span>
  );
}
