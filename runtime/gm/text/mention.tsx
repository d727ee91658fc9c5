import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { MentionNode } from '../../contract/prose';
import { creaturesOf, mentionsIn } from '../../session/trackers';
import { useDesk } from '../desk';
import { EntryContext } from './entry-context';
import { Tracker } from './tracker';
import './mention.css';

/** Not a button element: a name must wrap with its line, and may hold dice. */
export function MonsterLink({ monster, children }: { monster: string; children: ComponentChildren }) {
  const desk = useDesk();
  function press(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    desk.openStatBlock(monster);
  }
  return (
    <span class="monster-link" role="button" tabIndex={0} onClick={() => desk.openStatBlock(monster)} onKeyDown={press}>
      {children}
    </span>
  );
}

export function Mention({ mention, children }: { mention: MentionNode; children: ComponentChildren }) {
  const entry = useContext(EntryContext);
  // Creatures of one kind are numbered through the whole area, so no two share a name.
  const kin = entry && mention.hp.length > 0 ? mentionsIn(entry.prose).filter(({ name }) => name === mention.name) : [];
  const before = kin.slice(0, Math.max(0, kin.indexOf(mention))).reduce((sum, { hp }) => sum + hp.length, 0);
  return (
    <>
      {mention.monster ? <MonsterLink monster={mention.monster}>{children}</MonsterLink> : children}
      {mention.hp.length === 0 ? (
        mention.hpText
      ) : (
        <span class="trackers" title={mention.hpText.trim()}>
          {' '}
          <span class="trackers-label">HP</span>
          {creaturesOf(mention, before + 1).map((creature) => (
            <Tracker key={creature.id} creature={creature} />
          ))}
        </span>
      )}
    </>
  );
}
