import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listen } from './listen';

/** Long enough for a pointer to pass over, or to cross from the anchor to its card. */
const PAUSE_MS = 250;

type By = 'hover' | 'focus' | 'touch' | null;

/** When to show a card beside an anchor: on hover, on keyboard focus or after a tap, until Escape or a press elsewhere. */
export function usePeek(anchor: RefObject<HTMLElement | null>, card: RefObject<HTMLElement | null>) {
  const [by, setBy] = useState<By>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const isTouched = useRef(false);
  function show(next: By): void {
    clearTimeout(timer.current);
    setBy(next);
  }
  const soon = (next: By) => (event: PointerEvent) => {
    if (event.pointerType === 'touch') return;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setBy(next), PAUSE_MS);
  };
  useEffect(() => () => clearTimeout(timer.current), []);
  useLayoutEffect(() => {
    if (!by) return;
    return listen(window, ['keydown', 'pointerdown'], (event) => {
      const { target } = event;
      if (event instanceof KeyboardEvent) {
        if (event.key !== 'Escape') return;
        event.preventDefault();
      } else if ([anchor, card].some(({ current }) => target instanceof Node && current?.contains(target))) return;
      show(null);
    });
  }, [by, anchor, card]);
  const onCard = { onPointerEnter: soon('hover'), onPointerLeave: soon(null) };
  return {
    by,
    onCard,
    onAnchor: {
      ...onCard,
      onPointerDown: (event: PointerEvent) => void (isTouched.current = event.pointerType === 'touch'),
      onFocus: () => anchor.current?.matches(':focus-visible') && show('focus'),
      onBlur: () => by === 'focus' && show(null),
    },
    close: () => show(null),
    /** Call on a click. True if it was a first tap, which shows the card and should do no more. */
    takesTap(): boolean {
      const isFirst = isTouched.current && by !== 'touch';
      isTouched.current = false;
      if (isFirst) show('touch');
      return isFirst;
    },
  };
}
