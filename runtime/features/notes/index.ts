import type { AppOf, Feature } from '../../ui/app';
import { opensDialog } from '../../ui/command';
import { AllNotes, EntryNote, StrayNotes, writeNote } from './notes';
import { noteRules } from './rules';

export const notesFeature = {
  rules: noteRules,
  commands: [
    { id: 'write-a-note', name: 'write a note', does: 'Write a note on this area', key: 'N', run: writeNote },
    { id: 'all-notes', name: 'all notes', menu: 'records', run: opensDialog(AllNotes) },
  ],
  slots: { belowEntry: EntryNote, contents: StrayNotes },
  marks: ({ game }) => ({ notes: game.session.value.notes.map(({ id }) => id) }),
} satisfies Feature<AppOf<typeof noteRules>>;
