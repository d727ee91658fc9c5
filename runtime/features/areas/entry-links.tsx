import type { Entry } from '../../contract/adventure';
import { entryTitle } from '../../contract/lookup';
import { useApp } from '../../ui/use-game';
import { EntryLink } from './entry-link';
import { readingOf } from './reading';

/** A line of links under an entry's text. */
export function EntryLinks({ label, entries }: { label: string; entries: Entry[] }) {
  if (entries.length === 0) return null;
  return (
    <p class="ways-in hint">
      {label}
      {entries.map((entry) => (
        <EntryLink key={entry.id} entry={entry.id}>
          {entryTitle(entry)}
        </EntryLink>
      ))}
    </p>
  );
}

/** An entry's title, which opens it. `leave` first closes whatever it stands in. */
export function EntryButton({ entry, leave }: { entry: Entry; leave?: () => void }) {
  const app = useApp();
  function open(): void {
    leave?.();
    readingOf(app).open(entry.id);
  }
  return <button onClick={open}>{entryTitle(entry)}</button>;
}
