import type { ComponentChildren } from 'preact';
import { forPlayers } from '../../contract/player-text';
import type { ReadAloudNode } from '../../contract/prose';
import { useGame } from '../desk';
import './read-aloud.css';

export function ReadAloud({ text, children }: { text: ReadAloudNode; children: ComponentChildren }) {
  const { session, act } = useGame();
  const onScreen =
    !!session.screen.text && JSON.stringify(session.screen.text) === JSON.stringify(forPlayers(text.children));
  return (
    <blockquote class="read-aloud">
      {children}
      <span class="to-players">
        {onScreen && <span class="on-screen">on their screen</span>}
        <button class="button" onClick={() => act({ type: 'sendText', text })}>
          to players
        </button>
      </span>
    </blockquote>
  );
}
