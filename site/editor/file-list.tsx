import { useEffect, useState } from 'preact/hooks';
import type { Editor } from './editor';

/** The draft's files, each with a way to remove it. The last note stays, as there would be nothing to write in. */
export function FileList({ editor: { draft } }: { editor: Editor }) {
  const [, redraw] = useState({});
  const listed = draft.files().map(({ path }) => path);
  // Typing redraws it only when it makes a new note.
  useEffect(() =>
    draft.subscribe(
      ({ kind, paths }) => (kind !== 'edit' || !paths.every((path) => listed.includes(path))) && redraw({}),
    ),
  );
  const notes = draft.notes();
  function remove(path: string): void {
    if (confirm(`Remove ${path} from this draft? Undo can’t bring it back. Files on your disk stay as they are.`))
      draft.remove(path);
  }
  return (
    <ul class="editor-files" aria-label="Files">
      {listed.map((path) => (
        <li key={path}>
          <span>{path}</span>
          {(notes.length > 1 || notes[0] !== path) && (
            <button aria-label={`Remove ${path}`} onClick={() => remove(path)}>
              Remove
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
