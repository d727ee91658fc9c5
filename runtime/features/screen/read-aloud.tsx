import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { forPlayers } from '../../contract/player-text';
import type { GmQuoteNode, Prose, ReadAloudNode } from '../../contract/prose';
import { isSameJson } from '../../core/same-json';
import { useApp, useGame } from '../../ui/use-game';
import { EntryContext } from '../areas/entry-context';
import { areaRules } from '../areas/rules';

import { screenRules } from './rules';
import { ToPlayers } from './to-players';
import './read-aloud.css';

/** Boxed text that the author folded away or set aside is for later than the doorway. */
const openBoxes = (prose: Prose): ReadAloudNode[] =>
  prose.flatMap((node) => {
    if (typeof node === 'string') return [];
    if (node.type !== 'element') return node.type === 'readAloud' ? node : [];
    const isAside = node.tag === 'details' || (node.tag === 'aside' && node.attributes?.tone !== 'embed');
    return isAside ? [] : openBoxes(node.children);
  });

function useSending(text: ReadAloudNode | GmQuoteNode) {
  const { act } = useApp(screenRules).game;
  const sent = forPlayers(text.children);
  return {
    isIn: (seen: object) => 'text' in seen && isSameJson(seen.text, sent),
    onClick: () => act({ type: 'sendText', text }),
  };
}

export function ReadAloud({ text, children }: { text: ReadAloudNode; children: ComponentChildren }) {
  const { session } = useGame(screenRules, areaRules);
  const entry = useContext(EntryContext);
  const sending = useSending(text);
  const isOffered =
    entry?.id === session.here &&
    openBoxes(entry.prose)[0] === text &&
    ![session.screen, ...session.sights].some(sending.isIn);
  return (
    <blockquote class="read-aloud" data-offered={isOffered}>
      {children}
      <ToPlayers
        {...sending}
        strong={isOffered}
        // The focus may arrive while Enter is still held down.
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      />
    </blockquote>
  );
}

export function GmQuote({ text, children }: { text: GmQuoteNode; children: ComponentChildren }) {
  return (
    <blockquote class="gm-quote">
      {children}
      <ToPlayers
        {...useSending(text)}
        quiet
        class=""
        title="This reads as if it were meant for you, not for the players"
      >
        send anyway
      </ToPlayers>
    </blockquote>
  );
}
