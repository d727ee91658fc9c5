import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { ARROWS } from '../../geometry/arrows';
import { hundredths } from '../../geometry/numbers';
import { distance, isOnMap, minus, times } from '../../geometry/point';
import { centreOf, clientPoint } from '../../ui/frame';
import type { Size } from '../../ui/use-size';
import { fromView, type Drag, type Pointer, type ToolInUse } from '../../ui/map-tool';
import { useWatched } from '../../ui/use-watched';
import type { Camera } from './use-pan-zoom';
import { useWorkspace } from './workspace';

/** A pointer that moves further than this is dragging, not clicking. */
const CLICK_SLOP = { mouse: 5, finger: 10 };
const REACH = { mouse: 11, finger: 22 };
const KEY_STEP = { usual: 20, fine: 2 };
const KEY_ZOOM: Record<string, number> = { '+': 1.3, '=': 1.3, '-': 1 / 1.3 };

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

  const pointerAt = (pixel: Point, shift: boolean, reach: number): Pointer => ({
    at: fromView(pixel, frame).map(hundredths) as Point,
    shift,
    reach,
  });
  function pointed(event: MouseEvent): Pointer {
    const { x, y } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return pointerAt(minus(clientPoint(event), [x, y]), event.shiftKey, REACH[press.current.by]);
  }
  const crosshair = (shift = false) => pointerAt(centreOf(size), shift, REACH.mouse);
  function release(): Drag | undefined {
    const drag = held.current?.drag;
    held.current = null;
    return drag;
  }
  const cancel = () => release()?.cancel();

  // A drag doesn't outlast its tool.
  const toolId = useWatched(useWorkspace().tool);
  useLayoutEffect(() => cancel, [toolId]);

  // The keyboard drags by moving the map under the crosshair.
  useLayoutEffect(() => {
    if (held.current?.pointer === null) held.current.drag.move(crosshair());
  }, [frame.x, frame.y, frame.width]);

  /** False if the key means nothing here. */
  function pressKey({ key, shiftKey }: KeyboardEvent): boolean {
    const step = shiftKey ? KEY_STEP.fine : KEY_STEP.usual;
    const here = crosshair(shiftKey);
    const { grab, click, keys } = tool.current;
    if (ARROWS[key]) panBy(times(ARROWS[key], [-step, -step]));
    else if (KEY_ZOOM[key]) zoomBy(KEY_ZOOM[key]);
    else if (held.current) {
      if (key === 'Escape') cancel();
      else if (key === 'Enter' || key === ' ') release()?.end(here, true);
      else return false;
    } else if (key === 'Enter') {
      const drag = grab?.(here);
      if (drag) drag.end(here, false);
      else if (isOnMap(here.at)) click?.(here);
    } else if (key === ' ') {
      const drag = grab?.(here);
      held.current = drag ? { drag, pointer: null } : null;
      drag?.move(here);
    } else if (keys?.[key]) keys[key]();
    else return false;
    return true;
  }

  return {
    onPointerDown(event: PointerEvent): void {
      cancel();
      const by = event.pointerType === 'touch' ? 'finger' : 'mouse';
      // A second finger makes it a pinch.
      press.current = { from: clientPoint(event), moved: !event.isPrimary, taken: false, by };
      if (!event.isPrimary || event.button !== 0 || grabsForItself(event)) return;
      const drag = tool.current.grab?.(pointed(event));
      if (!drag) return;
      held.current = { drag, pointer: event.pointerId };
      press.current.taken = true;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      const { from, by } = press.current;
      if (event.buttons) press.current.moved ||= distance(clientPoint(event), from) > CLICK_SLOP[by];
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
      if (pressKey(event)) event.preventDefault();
    },
  };
}
