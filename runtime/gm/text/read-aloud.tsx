import type { ComponentChildren } from 'preact';
import { forPlayers } from '../../contract/player-text';
import type { ReadAloudNode } from '../../contract/prose';
import { useDesk } from '../desk';
import { OnScreen } from './on-screen';
import './read-aloud.css';

export function ReadAloud({ text, children }: { text: ReadAloudNode; children: ComponentChildren }) {
  const { act } = useDesk().game;
  const sent = JSON.stringify(forPlayers(text.children));
  return (
    <blockquote class="read-aloud">
      {children}
      <span class="to-players">
        <OnScreen isIn={(shown) => JSON.stringify(shown.text) === sent} />
        <button class="button" onClick={() => act({ type: 'sendText', text })}>
          to players
        </button>
      </span>
    </blockquote>
  );
}
