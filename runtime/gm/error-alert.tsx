import { useLayoutEffect, useState } from 'preact/hooks';
import { Alert } from '../ui/alert';
import { Button } from '../ui/button';
import { runCommand } from '../ui/command';
import { listen } from '../ui/listen';
import { useApp } from '../ui/use-game';

/** Tells of an error that left the page standing. */
export function ErrorAlert() {
  const app = useApp();
  const [message, setMessage] = useState('');
  // The browser's own warnings, such as of a resizing loop, come without an error.
  useLayoutEffect(
    () => listen(window, ['error'], ({ error }) => error instanceof Error && setMessage(error.message)),
    [],
  );
  if (!message) return null;
  const save = <Button onClick={() => runCommand(app, 'save-session')}>save session</Button>;
  return (
    <Alert buttons={save} dismiss={() => setMessage('')}>
      <strong>Something went wrong in the page</strong> ({message}). Your game is whole. If it happens again, download
      the game and reload.
    </Alert>
  );
}
