// What the dialogs that list games, parties and restore points share.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';

interface RowProps {
  children: ComponentChildren;
  /** A smaller second line. */
  hint?: ComponentChildren;
  buttons: ComponentChildren;
}

export const ListRow = ({ children, hint, buttons }: RowProps) => (
  <li class="row">
    <p class="grow">
      {children}
      <span class="hint">{hint}</span>
    </p>
    {buttons}
  </li>
);

/** It takes two presses. */
export function RemoveButton({ what, quiet, remove }: { what: string; quiet?: boolean; remove: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const label = isAsking ? 'yes, remove' : 'remove';
  return (
    <Button
      strong={isAsking}
      quiet={quiet && !isAsking}
      aria-label={`${label} ${what}`}
      onBlur={() => setAsking(false)}
      onClick={() => (isAsking ? remove() : setAsking(true))}
    >
      {label}
    </Button>
  );
}
