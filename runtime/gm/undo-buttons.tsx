import { Button } from '../ui/button';
import { runCommand } from '../ui/command';
import { useApp } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';
import './undo-buttons.css';

export function UndoButtons() {
  const app = useApp();
  const { past, future } = useWatched(app.game.history);
  const ways = [
    { way: 'undo', step: past.at(-1), key: 'Ctrl+Z' },
    { way: 'redo', step: future.at(-1), key: 'Ctrl+Shift+Z' },
  ] as const;
  return (
    <span class="undo-buttons" data-unused={past.length + future.length === 0}>
      {ways.map(({ way, step, key }) => (
        <Button
          key={way}
          quiet
          aria-label={way}
          // Not `disabled`, which would drop the keyboard's focus at the last step.
          aria-disabled={!step}
          title={step ? `${way} ${step.name} · ${key}` : `Nothing to ${way}`}
          onClick={() => runCommand(app, way)}
        >
          <svg viewBox="0 0 16 16" aria-hidden>
            <path d="M6 2.5 2.5 6 6 9.5M3 6h6.75a3.75 3.75 0 0 1 0 7.5H7" />
          </svg>
        </Button>
      ))}
    </span>
  );
}
