import type { ComponentChildren } from 'preact';
import { Button } from './button';
import './alert.css';

interface Props {
  children: ComponentChildren;
  buttons?: ComponentChildren;
  dismiss?: () => void;
  /** `status` is for news that is no trouble. */
  role?: 'alert' | 'status';
}

/** A strip under the bar. */
export function Alert({ children, buttons, dismiss, role = 'alert' }: Props) {
  return (
    <div class="alert" role={role}>
      <p>{children}</p>
      {buttons}
      {dismiss && <Button onClick={dismiss}>dismiss</Button>}
    </div>
  );
}
