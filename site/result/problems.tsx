import './problems.css';
import { useState } from 'preact/hooks';
import type { Problem } from '../../compiler/index';

const AT_FIRST = 50;

function ProblemList({ problems, label }: { problems: Problem[]; label: string }) {
  const [all, setAll] = useState(false);
  const shown = all ? problems : problems.slice(0, AT_FIRST);
  return (
    <>
      <ul aria-label={label}>
        {shown.map(({ severity, file, line, source, message }) => (
          <li class={severity}>
            <p class="problem-place">
              <b>{severity}</b> {file && `${file}, line ${line}`}
            </p>
            {source?.trim() && <pre>{source}</pre>}
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {shown.length < problems.length && (
        <button class="button small" onClick={() => setAll(true)}>
          Show all {problems.length}
        </button>
      )}
    </>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  const of = (severity: Problem['severity']) => problems.filter((problem) => problem.severity === severity);
  const toFix = [...of('error'), ...of('warning')];
  const notes = of('note');
  return (
    <div class="problems">
      {toFix.length === 0 ? (
        <p class="problems-none">Nothing to fix.</p>
      ) : (
        <>
          <h3>
            Things to fix <span>{toFix.length}</span>
          </h3>
          <p class="problems-lead">None of these stops you playing: the rest is built.</p>
          <ProblemList problems={toFix} label="things to fix" />
        </>
      )}
      {notes.length > 0 && (
        <details open={notes.length <= 3}>
          <summary>
            {notes.length} {notes.length === 1 ? 'note' : 'notes'} on how it was read
          </summary>
          <ProblemList problems={notes} label="notes" />
        </details>
      )}
    </div>
  );
}
