import type { Entry } from '../../contract/adventure';
import { byId, isPerson } from '../../contract/lookup';
import { Hint } from '../../ui/layout';
import { Text } from '../../ui/prose';
import { useApp } from '../../ui/use-game';
import { EntryContext } from './entry-context';

export function EntryTitle({ entry }: { entry: Entry }) {
  const { adventure } = useApp().game;
  const under = entry.kind === 'area' ? byId(adventure.entries, entry.under)?.name : undefined;
  const above = under ?? entry.trail?.at(-1);
  return (
    <header class="reader-title">
      <div class="grow">
        {above && above !== entry.name && <Hint>{above}</Hint>}
        <h2 class="heading">
          {entry.kind === 'area' && entry.key && <span class="reader-key">{entry.key}</span>} {entry.name}
        </h2>
      </div>
    </header>
  );
}

export function EntryText({ entry }: { entry: Entry }) {
  return (
    <EntryContext.Provider value={entry}>
      <div class="prose" data-person={isPerson(entry) || undefined}>
        <Text prose={entry.prose} />
      </div>
    </EntryContext.Provider>
  );
}
