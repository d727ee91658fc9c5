import { useMemo } from 'preact/hooks';
import type { Area, Entry } from '../../contract/adventure';
import { areasOf } from '../../contract/lookup';
import { nodesIn } from '../../contract/nodes';
import { useApp } from '../../ui/use-game';
import { EntryLinks } from './entry-links';

export const leadsTo = (from: Entry, to: Entry) =>
  from !== to && nodesIn(from.prose).some((node) => node.type === 'link' && node.entry === to.id);

/** The areas whose text links to this one. */
export function WaysIn({ area }: { area: Area }) {
  const { adventure } = useApp().game;
  const others = useMemo(() => areasOf(adventure).filter((other) => leadsTo(other, area)), [adventure, area]);
  return <EntryLinks label="Linked from" entries={others} />;
}
