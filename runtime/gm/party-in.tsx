import { useEffect, useState } from 'preact/hooks';
import { fightRules } from '../features/fight/rules';
import { Party } from '../features/party/party';
import { useApp, useFields } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';

/** Below this, page.css shows only one of the two side columns. */
const NARROW = '(width < 1100px)';

/** The party stands in whichever side column is in view. In a fight the characters are in its order instead. */
export function PartyIn({ column }: { column: 'map' | 'tools' }) {
  const side = useWatched(useApp().side);
  const { fight } = useFields(fightRules, 'fight');
  const [isNarrow, setNarrow] = useState(() => matchMedia(NARROW).matches);
  useEffect(() => {
    const query = matchMedia(NARROW);
    query.onchange = () => setNarrow(query.matches);
    return () => (query.onchange = null);
  }, []);
  return !fight && column === (isNarrow ? side : 'map') && <Party />;
}
