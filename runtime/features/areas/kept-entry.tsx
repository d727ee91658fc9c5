import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Hint } from '../../ui/layout';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { EntryButton } from './entry-links';
import { EntryText } from './entry-text';
import { readingOf, useOpenEntry } from './reading';
import './kept-entry.css';

/** The entry that stays in view beside the one being read. */
export function KeptEntry() {
  const app = useApp();
  const open = useOpenEntry();
  const entry = byId(app.game.adventure.entries, useWatched(app.preferences).kept);
  if (!entry) return null;
  return (
    <section class="kept" aria-label="Kept open">
      <div class="row kept-title">
        <h2 class="heading grow">
          <EntryButton entry={entry} />
        </h2>
        <Button quiet onClick={() => readingOf(app).toggleKept(entry.id)}>
          close
        </Button>
      </div>
      <div key={entry.id} class="kept-text" tabIndex={0}>
        {entry === open ? <Hint>It will show here when you open another entry.</Hint> : <EntryText entry={entry} />}
      </div>
    </section>
  );
}
