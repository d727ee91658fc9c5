import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Bubble } from './bubble';
import { Button } from './button';
import { listen } from './listen';
import './menu.css';

interface Props {
  label: string;
  class?: string;
  children: ComponentChildren;
}

const CONTROLS = ':is(button, input, select, textarea):not(:disabled)';
const isOnItem = ({ target }: Event) => target instanceof Element && target.closest('.menu-item');

/** A button that floats rarer controls beside it. A press on a `menu-item` closes it; any other control leaves it open. */
export function Menu({ label, class: name = 'quiet', children }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const controls = () => [...(list.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  useLayoutEffect(() => {
    if (!open) return;
    controls()[0]?.focus({ preventScroll: true });
    return listen(window, ['pointerdown'], ({ target }) => {
      if (![button, list].some(({ current }) => target instanceof Node && current?.contains(target))) setOpen(false);
    });
  }, [open]);

  function pressKey(event: KeyboardEvent): void {
    const all = controls();
    const here = all.findIndex((control) => control === event.target);
    const step = event.target instanceof HTMLButtonElement && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const tabsOut = event.key === 'Tab' && here === (event.shiftKey ? 0 : all.length - 1);
    if (step) all.at((here + step) % all.length)?.focus();
    else if (event.key === 'Escape' || tabsOut) close();
    else return;
    event.preventDefault();
  }
  return (
    <>
      <Button ref={button} class={`menu-button ${name}`} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </Button>
      {open && (
        <Bubble anchor={button} class="menu" below>
          <div
            ref={list}
            role="group"
            aria-label={label}
            onKeyDown={pressKey}
            // Before the item acts, so that a dialog has somewhere to return the focus, and the item may move it on.
            onClickCapture={(event) => isOnItem(event) && button.current?.focus()}
            onClick={(event) => isOnItem(event) && setOpen(false)}
          >
            {children}
          </div>
        </Bubble>
      )}
    </>
  );
}
