import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import './dialog.css';

export interface Closes {
  close: () => void;
}

interface Props {
  title: string;
  onClose: () => void;
  /** The label of a button at the foot that closes it. `buttons` stand after that one. */
  closer?: string;
  buttons?: ComponentChildren;
  /** A stray press beside it leaves it open. */
  holdsTyping?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, closer, buttons, holdsTyping, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && !holdsTyping && onClose()}
    >
      <div class="dialog-body">
        <h2 id={titleId} class="heading">
          {title}
        </h2>
        {children}
        {(closer ?? buttons) && (
          <div class="row dialog-buttons">
            {closer && <Button onClick={onClose}>{closer}</Button>}
            {buttons}
          </div>
        )}
      </div>
    </dialog>
  );
}
