import { useLayoutEffect, useRef } from 'preact/hooks';
import { entryTitle, isPerson } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Slot } from '../../ui/slot';
import { useApp } from '../../ui/use-game';
import { AreaButtons } from './area-buttons';
import { EntryText, EntryTitle } from './entry-text';
import { KeptEntry } from './kept-entry';
import { readingOf, useOpenEntry } from './reading';
import { WaysIn } from './ways-in';
import './reader.css';

function Step({ step, label, shortcut }: { step: 1 | -1; label: string; shortcut: string }) {
  const app = useApp();
  const next = readingOf(app).neighbour(step);
  return (
    <Button
      aria-disabled={!next}
      title={next && `${entryTitle(next)} (${shortcut})`}
      onClick={() => readingOf(app).step(step)}
    >
      {label}
    </Button>
  );
}

/** The open area or section. Its buttons stay put, however long the title or the text. */
export function Reader() {
  const entry = useOpenEntry();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [entry?.id]);
  if (!entry) return null;
  return (
    <>
      <div class="reader-buttons row">
        {entry.kind === 'area' && <Slot name="areaButtons" area={entry} />}
        {entry.kind === 'area' && <AreaButtons area={entry} />}
        {isPerson(entry) && <Slot name="personButtons" person={entry} />}
        <span class="row reader-steps">
          <Step step={-1} label="prev" shortcut="[" />
          <Step step={1} label="next" shortcut="]" />
        </span>
      </div>
      <div class="readers">
        <div class="readers-row">
          <div ref={scroller} class="reader" tabIndex={0}>
            <Slot name="aboveEntry" />
            <article key={entry.id}>
              <EntryTitle entry={entry} />
              <EntryText entry={entry} />
              {entry.kind === 'area' && <WaysIn area={entry} />}
              <Slot name="belowEntry" entry={entry} />
            </article>
          </div>
          <KeptEntry />
        </div>
      </div>
    </>
  );
}
