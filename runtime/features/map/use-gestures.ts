import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { isOnMap } from '../../geometry/point';
import type { Size } from '../../ui/use-size';
import type { Drag, Pointer, ToolInUse } from '../../ui/map-tool';
import type { Camera } from './use-pan-zoom';

/** A pointer that moves further than this is dragging, not clicking. */
const CLICK_SLOP = { mouse: 5, finger: 10 };
const REACH = { mouse: 11, finger: 22 };
const KEY_STEP = { usual: 20, fine: 2 };

interface Press {
  from: Point;
  moved: boolean;
  /** Whether the tool grabbed it. */
  taken: boolean;
  by: keyof typeof REACH;
}

/** The drag that a tool has taken. `pointer` is null when the keyboard holds it. */
export interface Held {
  drag: Drag;
  pointer: number | null;
}

export const grabsForItself = ({ target }: Event) => target instanceof Element && !!target.closest('[data-grabs]');

/** Turns mouse, touch and keys on the view into the same few calls on the tool. */
export function useGestures(
  tool: RefObject<ToolInUse>,
  held: { current: Held | null },
  { frame, panBy, zoomBy }: Camera,
  size: Size,
) {
  const press = useRef<Press>({ from: [0, 0], moved: false, taken: false, by: 'mouse' });

  const pointerAt = (x: number, y: number, shift: boolean, reach: number): Pointer => ({
    at: [Math.round((1e4 * (x - frame.x)) / frame.width) / 100, Math.round((1e4 * (y - frame.y)) / frame.height) / 100],
    shift,
    reach,
  });
  function pointed(event: MouseEvent): Pointer {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return pointerAt(event.clientX - box.left, event.clientY - box.top, event.shiftKey, REACH[press.current.by]);
  }
  const crosshair = (shift = false) => pointerAt(size.width / 2, size.height / 2, shift, REACH.mouse);
  function release(): Drag | undefined {
    const drag = held.current?.drag;
    held.current = null;
    return drag;
  }
  const cancel = () => release()?.cancel();

  // The keyboard drags by moving the map under the crosshair.
  useLayoutEffect(() => {
    if (held.current?.pointer === null) held.current.drag.move(crosshair());
  }, [frame.x, frame.y, frame.width]);

  function keysFor({ shiftKey }: KeyboardEvent): ToolInUse['keys'] {
    const step = shiftKey ? KEY_STEP.fine : KEY_STEP.usual;
    const here = crosshair(shiftKey);
    const moving = {
      ArrowLeft: () => panBy(step, 0),
      ArrowRight: () => panBy(-step, 0),
      ArrowUp: () => panBy(0, step),
      ArrowDown: () => panBy(0, -step),
      '+': () => zoomBy(1.3),
      '=': () => zoomBy(1.3),
      '-': () => zoomBy(1 / 1.3),
    };
    const drop = () => release()?.end(here, true);
    if (held.current) return { ...moving, Enter: drop, ' ': drop, Escape: cancel };
    return {
      ...moving,
      Enter() {
        const drag = tool.current.grab?.(here);
        if (drag) drag.end(here, false);
        else if (isOnMap(here.at)) tool.current.click?.(here);
      },
      ' '() {
        const drag = tool.current.grab?.(here);
        held.current = drag ? { drag, pointer: null } : null;
        drag?.move(here);
      },
      ...tool.current.keys,
    };
  }

  return {
    onPointerDown(event: PointerEvent): void {
      cancel();
      const by = event.pointerType === 'touch' ? 'finger' : 'mouse';
      // A second finger makes it a pinch.
      press.current = { from: [event.clientX, event.clientY], moved: !event.isPrimary, taken: false, by };
      if (!event.isPrimary || event.button !== 0 || grabsForItself(event)) return;
      const drag = tool.current.grab?.(pointed(event));
      if (!drag) return;
      held.current = { drag, pointer: event.pointerId };
      press.current.taken = true;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      const { from, by } = press.current;
      if (event.buttons)
        press.current.moved ||= Math.hypot(event.clientX - from[0], event.clientY - from[1]) > CLICK_SLOP[by];
      if (held.current?.pointer === event.pointerId && press.current.moved) held.current.drag.move(pointed(event));
      if (event.pointerType !== 'touch') tool.current.hover?.(pointed(event));
    },
    onPointerUp(event: PointerEvent): void {
      if (held.current?.pointer === event.pointerId) release()?.end(pointed(event), press.current.moved);
    },
    onPointerCancel: cancel,
    onPointerLeave: () => tool.current.hover?.(null),
    onBlur: () => held.current?.pointer === null && cancel(),
    onClickCapture(event: MouseEvent): void {
      if (event.detail === 0 || grabsForItself(event)) return;
      const pointer = pointed(event);
      // The end of a drag is not a click, on a pin or anywhere else.
      if (press.current.moved || press.current.taken) event.stopPropagation();
      else if (isOnMap(pointer.at)) tool.current.click?.(pointer);
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
      const run = keysFor(event)?.[event.key];
      if (!run) return;
      event.preventDefault();
      run();
    },
  };
}
