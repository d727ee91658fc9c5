import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Game } from '../core/game';
import { resetRules } from '../core/new-game';
import type { ActionOf } from '../core/rules';
import type { Session } from '../core/session';
import { Button } from '../ui/button';
import { Hint, Row } from '../ui/layout';
import { useApp } from '../ui/use-game';
import './crash.css';

interface Props {
  game: Game<Session, ActionOf<typeof resetRules>> | undefined;
  /** Downloads the game. */
  save: () => Promise<void> | void;
  error: unknown;
  retry?: () => void;
}

export function Crash({ game, save, error, retry }: Props) {
  const last = game?.history.value.past.at(-1);
  function undo(): void {
    game?.undo();
    retry?.();
  }
  const again = retry ?? (() => location.reload());
  async function startAfresh(): Promise<void> {
    await save();
    game?.act({ type: 'reset' });
    // The pause lets the download begin.
    setTimeout(again, 500);
  }
  return (
    <main class="crash">
      <h1 class="heading">The page has crashed</h1>
      <p role="alert">
        Your game is not lost. Download it first: “load session” restores it in any copy of this adventure.
      </p>
      <Row>
        <Button strong onClick={() => void save()}>
          save session
        </Button>
        {retry && last && <Button onClick={undo}>undo {last.name}</Button>}
        <Button onClick={again}>try again</Button>
        {game && (
          <Button quiet onClick={() => void startAfresh()}>
            download and start afresh
          </Button>
        )}
      </Row>
      <Hint>{error instanceof Error ? error.message : String(error)}</Hint>
    </main>
  );
}

export function CrashGuard({ save, children }: Pick<Props, 'save'> & { children: ComponentChildren }) {
  const { game } = useApp(resetRules);
  const [error, retry] = useErrorBoundary((caught) => console.error(caught)) as [unknown, () => void];
  return error ? <Crash game={game} save={save} error={error} retry={retry} /> : <>{children}</>;
}
