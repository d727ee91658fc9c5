import { createPortal, type ComponentChildren, type RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../geometry/numbers';
import { listen } from './listen';
import './bubble.css';

const GAP = 6;

/** Floats beside its anchor, so that nothing on the page shifts to make room. */
export function Bubble(props: {
  anchor: RefObject<HTMLElement | null>;
  class?: string;
  below?: boolean;
  children: ComponentChildren;
}) {
  const bubble = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function place(): void {
      const box = bubble.current;
      const anchor = props.anchor.current?.getBoundingClientRect();
      if (!box || !anchor) return;
      const above = anchor.top - box.offsetHeight - GAP;
      const below = anchor.bottom + GAP;
      const fitsBelow = below + box.offsetHeight < innerHeight;
      const left = anchor.left + (anchor.width - box.offsetWidth) / 2;
      box.style.left = `${clamp(left, GAP, innerWidth - box.offsetWidth - GAP)}px`;
      box.style.top = `${fitsBelow && (props.below || above < 0) ? below : Math.max(0, above)}px`;
    }
    place();
    return listen(window, ['scroll'], place);
  });
  return createPortal(
    <div ref={bubble} class={`bubble ${props.class ?? ''}`}>
      {props.children}
    </div>,
    props.anchor.current?.closest('dialog') ?? document.body,
  );
}
