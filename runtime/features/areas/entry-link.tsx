import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Entry } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { plainText } from '../../contract/prose';
import { Bubble } from '../../ui/bubble';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { useApp } from '../../ui/use-game';
import { usePeek } from '../../ui/use-peek';
import { entryAddress } from './address';
import { readingOf } from './reading';
import './entry-link.css';

const OPENING_LENGTH = 320;

function Opening({ entry }: { entry: Entry }) {
  // A line to a block, however the author's editor wrapped it.
  const blocks = entry.prose.map((block) => plainText([block]).replaceAll('\n', ' '));
  const text = blocks.filter(Boolean).join('\n');
  const opening = text.length > OPENING_LENGTH ? `${text.slice(0, OPENING_LENGTH).replace(/\s+\S*$/, '')} …` : text;
  return <p>{opening}</p>;
}

/** Hover or focus previews the entry. A finger can't hover, so its first tap previews and its second opens. */
export function EntryLink({ entry: id, children }: { entry: string; children: ComponentChildren }) {
  const app = useApp();
  const anchor = useRef<HTMLAnchorElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const peek = usePeek(anchor, card);
  const cardId = useId();
  const entry = peek.by && byId(app.game.adventure.entries, id);
  function open(): void {
    peek.close();
    readingOf(app).open(id);
  }
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!peek.takesTap()) open();
  }
  return (
    <>
      <a
        ref={anchor}
        class="entry-link"
        href={entryAddress(id)}
        aria-describedby={entry ? cardId : undefined}
        onClick={follow}
        {...peek.onAnchor}
      >
        {children}
      </a>
      {entry && (
        <Bubble anchor={anchor} below>
          <div
            ref={card}
            id={cardId}
            class="entry-preview"
            role={peek.by === 'touch' ? 'group' : 'tooltip'}
            {...peek.onCard}
          >
            <Row>
              <b class="grow">{entryTitle(entry)}</b>
              {peek.by === 'touch' && <Button onClick={open}>open</Button>}
            </Row>
            <Opening entry={entry} />
          </div>
        </Bubble>
      )}
    </>
  );
}
