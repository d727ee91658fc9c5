import { useLayoutEffect, useState } from 'preact/hooks';
import { Alert } from '../ui/alert';
import { Button } from '../ui/button';
import { runCommand } from '../ui/command';
import { useApp } from '../ui/use-game';

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Tells of an error that left the page standing. */
export function ErrorAlert() {
  const app = useApp();
  const [message, setMessage] = useState('');
  useLayoutEffect(() => {
    // The browser's own warnings, such as of a resizing loop, come without an error.
    const reportError = ({ error }: ErrorEvent) => error instanceof Error && setMessage(messageOf(error));
    addEventListener('error', reportError);
    return () => removeEventListener('error', reportError);
  }, []);
  if (!message) return null;
  const save = <Button onClick={() => runCommand(app, 'save-session')}>save session</Button>;
  return (
    <Alert buttons={save} dismiss={() => setMessage('')}>
      <strong>Something went wrong in the page</strong> ({message}). Your game is whole. If it happens again, download
      the game and reload.
    </Alert>
  );
}
