import type { AppOf } from '../../ui/app';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { screenRules } from './rules';
import { selectedWords } from './selected-words';

/** False if there is nothing to send. */
export function sendSelection({ game }: AppOf<typeof screenRules>): boolean {
  const text = selectedWords();
  if (!text) return false;
  game.act({ type: 'sendText', text: { children: text } });
  getSelection()?.removeAllRanges();
  return true;
}

export function SendSelection() {
  const app = useApp(screenRules);
  return (
    selectedWords() && (
      <Button strong title="Send these words to the players (S)" onClick={() => sendSelection(app)}>
        send these words
      </Button>
    )
  );
}
