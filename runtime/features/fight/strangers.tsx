import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { useOpenEntry } from '../areas/reading';
import type { Source } from './joining';
import { strangersOf } from './present';
import { fightRules } from './rules';

/** A button for each name with no stats in the open entry. One with no count is as often a thing, and shows only with `all`. */
export function Strangers({ bring, all }: { bring: (from: Source) => void; all?: boolean }) {
  const { adventure, session } = useGame(fightRules);
  const entry = useOpenEntry();
  const strangers = entry ? strangersOf(session, entry, adventure).filter(({ count }) => all ?? count) : [];
  if (!entry || strangers.length === 0) return null;
  return (
    <Row>
      <span class="hint">Also in the text</span>
      {strangers.map(({ id, name, count }) => (
        <Button key={id} onClick={() => bring({ area: entry.id, stranger: id })}>
          + {count && `${count} × `}
          {name}
        </Button>
      ))}
    </Row>
  );
}
