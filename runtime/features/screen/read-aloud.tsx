import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { forPlayers } from '../../contract/player-text';
import type { GmQuoteNode, Prose, ReadAloudNode } from '../../contract/prose';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { EntryContext } from '../areas/entry-context';
import { areaRules } from '../areas/rules';
import { OnScreen } from './on-screen';
import { screenRules } from './rules';
import './read-aloud.css';

/** Boxed text that the author folded away or set aside is for later than the doorway. */
const openBoxes = (prose: Prose): ReadAloudNode[] =>
  prose.flatMap((node) => {
    if (typeof node === 'string') return [];
    if (node.type !== 'element') return node.type === 'readAloud' ? node : [];
    const isAside = node.tag === 'details' || (node.tag === 'aside' && node.attributes?.tone !== 'embed');
    return isAside ? [] : openBoxes(node.children);
  });

export function ReadAloud({ text, children }: { text: ReadAloudNode; children: ComponentChildren }) {
  const { session, act } = useGame(screenRules, areaRules);
  const entry = useContext(EntryContext);
  const sent = JSON.stringify(forPlayers(text.children));
  const isOffered =
    entry?.id === session.here &&
    openBoxes(entry.prose)[0] === text &&
    ![session.screen, ...session.sights].some((seen) => 'text' in seen && JSON.stringify(seen.text) === sent);
  return (
    <blockquote class="read-aloud" data-offered={isOffered}>
      {children}
      <span class="to-players">
        <OnScreen isIn={(shown) => JSON.stringify(shown.text) === sent} />
        <Button
          strong={isOffered}
          class="icon-send"
          // The focus may arrive while Enter is still held down.
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          onClick={() => act({ type: 'sendText', text })}
        >
          to players
        </Button>
      </span>
    </blockquote>
  );
}

export function GmQuote({ text, children }: { text: GmQuoteNode; children: ComponentChildren }) {
  const { act } = useGame(screenRules);
  const sent = JSON.stringify(forPlayers(text.children));
  return (
    <blockquote class="gm-quote">
      {children}
      <span class="to-players">
        <OnScreen isIn={(shown) => JSON.stringify(shown.text) === sent} />
        <Button
          quiet
          title="This reads as if it were meant for you, not for the players"
          onClick={() => act({ type: 'sendText', text })}
        >
          send anyway
        </Button>
      </span>
    </blockquote>
  );
}
