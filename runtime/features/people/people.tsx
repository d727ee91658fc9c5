import { useMemo } from 'preact/hooks';
import type { Entry } from '../../contract/adventure';
import { isPerson } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { EntryLinks } from '../areas/entry-links';
import { screenRules } from '../screen/rules';
import { appearancesOf, peopleIn } from './appearances';
import { portraitOf } from './portrait';

export function SendPortrait({ person }: { person: Entry }) {
  const { adventure, act } = useApp(screenRules).game;
  const image = portraitOf(person, adventure);
  // Its caption may give away who they are.
  const send = () => image && act({ type: 'sendImage', image: { ...image, alt: '' } });
  return image ? <Button onClick={send}>send portrait</Button> : null;
}

/** Under a person, where they appear. Under an area, who is named in it. */
export function Appearances({ entry }: { entry: Entry }) {
  const { adventure } = useApp().game;
  const others = useMemo(
    () => (isPerson(entry) ? appearancesOf(entry, adventure) : entry.kind === 'area' ? peopleIn(entry, adventure) : []),
    [adventure, entry],
  );
  return <EntryLinks label={isPerson(entry) ? 'Appears in' : 'People'} entries={others} />;
}
