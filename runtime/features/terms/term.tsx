import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Term } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import type { App } from '../../ui/app';
import { Bubble } from '../../ui/bubble';
import { Credit } from '../../ui/credit';
import { Dialog } from '../../ui/dialog';
import { Text } from '../../ui/prose';
import { useApp } from '../../ui/use-game';
import { usePeek } from '../../ui/use-peek';
import './term.css';

const termOf = ({ game }: App, id: string) => byId(game.adventure.terms ?? [], id);

const TermText = ({ term }: { term: Term }) => (
  <div class="prose term-text" tabIndex={-1}>
    <Text prose={term.prose} />
    <Credit id={term.credit} />
  </div>
);

export function openTerm(app: App, id: string): void {
  const term = termOf(app, id);
  if (!term) return;
  app.dialog.value = ({ close }) => (
    <Dialog title={term.name} onClose={close} closer="close">
      <TermText term={term} />
    </Dialog>
  );
}

/** Hover, focus or a tap shows a card. A click or Enter opens a dialog, where the keyboard can reach its dice. */
export function TermLink({ id, children }: { id: string; children: ComponentChildren }) {
  const app = useApp();
  const anchor = useRef<HTMLSpanElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const peek = usePeek(anchor, card);
  const cardId = useId();
  const term = peek.by && termOf(app, id);
  function open(event: Event): void {
    event.preventDefault();
    peek.close();
    openTerm(app, id);
  }
  return (
    <>
      <span
        ref={anchor}
        class="term"
        role="button"
        tabIndex={0}
        aria-describedby={term ? cardId : undefined}
        onClick={(event) => peek.takesTap() || open(event)}
        onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && open(event)}
        {...peek.onAnchor}
      >
        {children}
      </span>
      {term && (
        <Bubble anchor={anchor} below>
          <div ref={card} id={cardId} class="term-card" role="tooltip" {...peek.onCard}>
            <b>{term.name}</b>
            <TermText term={term} />
          </div>
        </Bubble>
      )}
    </>
  );
}
