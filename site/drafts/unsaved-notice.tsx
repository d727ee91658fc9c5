import './drafts.css';
import { useEffect, useState } from 'preact/hooks';
import type { Draft } from './draft';

/** What storage refused is not among the recent adventures, so this is the way back to it. */
export function UnsavedNotice({ draft, onOpen }: { draft: Draft; onOpen: () => void }) {
  const [, redraw] = useState({});
  useEffect(() => draft.subscribe(() => redraw({})), [draft]);
  if (draft.status !== 'failed') return null;
  return (
    <div class="unsaved-notice" role="alert">
      <p>This browser could not keep your changes. Save them as a zip before you leave.</p>
      <button class="button small" onClick={onOpen}>
        Back to {draft.name}
      </button>
    </div>
  );
}
