import { useState } from 'preact/hooks';
import type { Entry } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import type { AppOf } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { useApp, useFields, useGame } from '../../ui/use-game';
import { EntryButton } from '../areas/entry-links';
import { logRules } from '../log/rules';
import { noteRules } from './rules';
import './notes.css';

/** Every keystroke is an act, so there is nothing to save and nothing to lose. */
function NoteField({ entry, label }: { entry: string; label: string }) {
  const { session, act } = useGame(noteRules);
  const text = byId(session.notes, entry)?.text ?? '';
  return (
    <div class="note-field" data-text={text}>
      <textarea
        rows={1}
        aria-label={label}
        placeholder="Your notes…"
        value={text}
        onInput={(event) => act({ type: 'writeNote', area: entry, text: event.currentTarget.value })}
        onKeyDown={({ key, currentTarget }) =>
          key === 'Escape' && currentTarget.closest<HTMLElement>('.reader')?.focus()
        }
      />
    </div>
  );
}

export function writeNote(app: AppOf<typeof noteRules>): void {
  app.bringForward('text');
  // As soon as it is drawn: a letter that came first would be taken for a shortcut.
  queueMicrotask(() => {
    const field = document.querySelector<HTMLTextAreaElement>('.reader .note-field textarea');
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  });
}

/** Every note in one place, those whose areas have gone first. */
export function AllNotes({ close }: { close: () => void }) {
  const { adventure, session } = useGame(noteRules, logRules);
  // A note that is emptied keeps its place until the dialog closes.
  const [notes] = useState(session.notes);
  const kept = adventure.entries.filter(({ id }) => byId(notes, id));
  const strays = notes.filter(({ id }) => !byId(kept, id));
  const logged = [...session.log.entries()].filter(([, { kind }]) => kind === 'note');
  return (
    <Dialog title="Your notes" onClose={close} closer="close">
      <div class="all-notes">
        {notes.length + logged.length === 0 && <p>None yet. Write at the foot of any area, or press N.</p>}
        {strays.map(({ id, title }) => (
          <section key={id} data-note={id}>
            <h3>
              {title} <span class="hint">is no longer in the file</span>
            </h3>
            <NoteField entry={id} label={`Notes on ${title}`} />
          </section>
        ))}
        {kept.map((entry) => (
          <section key={entry.id}>
            <h3>
              <EntryButton entry={entry} leave={close} />
            </h3>
            <NoteField entry={entry.id} label={`Notes on ${entryTitle(entry)}`} />
          </section>
        ))}
        {logged.length > 0 && <h3>In the log</h3>}
        {logged.map(([i, { turn, text }]) => (
          <p key={i} data-note={`log ${i}`}>
            <span class="figures hint">T{turn}</span> {text}
          </p>
        ))}
      </div>
    </Dialog>
  );
}

export const EntryNote = ({ entry }: { entry: Entry }) => <NoteField entry={entry.id} label="Notes" />;

/** A row in the contents for the notes whose areas have gone. */
export function StrayNotes() {
  const app = useApp(noteRules);
  const strays = useFields(noteRules, 'notes').notes.filter(({ id }) => !byId(app.game.adventure.entries, id));
  if (strays.length === 0) return null;
  return (
    <li>
      <button class="contents-row" onClick={() => (app.dialog.value = AllNotes)}>
        <em>Notes with no area ({strays.length})</em>
      </button>
    </li>
  );
}
