import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../contract/adventure';

/** Places are in pixels from the middle of the element. */
interface Gestures {
  tap(at: Point, isOnHandle: boolean): void;
  /** A pan, a pinch or the wheel. */
  move(from: Point, to: Point, zoom: number): void;
  /** A drag that began on a button. Null where a second finger or the browser has cut it short. */
  drag(at: Point | null, isOver: boolean): void;
}

/** A finger wobbles by this many pixels in a tap. */
const WOBBLE = 8;
const WHEEL_PIXELS_TO_DOUBLE = 400;

const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function placeOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

/** Gives the listeners for an element that fingers or a mouse work on. */
export function useTouches(gestures: Gestures): HTMLAttributes<HTMLDivElement> {
  const fingers = useRef(new Map<number, Point>()).current;
  const press = useRef({ isOnHandle: false, hasMoved: false });

  function lift(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const { isOnHandle, hasMoved } = press.current;
    const at = event.type === 'pointerup' ? placeOf(event) : null;
    if (hasMoved && isOnHandle) gestures.drag(at, true);
    if (!hasMoved && at) gestures.tap(at, isOnHandle);
  }
  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, placeOf(event));
      const isAlone = fingers.size === 1;
      if (!isAlone) gestures.drag(null, true);
      press.current = { isOnHandle: isAlone && !!(event.target as Element).closest('button'), hasMoved: !isAlone };
    },
    onPointerMove(event) {
      const from = fingers.get(event.pointerId);
      const to = placeOf(event);
      if (!from || (!press.current.hasMoved && apart(from, to) < WOBBLE)) return;
      press.current.hasMoved = true;
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) gestures.move(between(from, other), between(to, other), apart(to, other) / (apart(from, other) || 1));
      else if (press.current.isOnHandle) gestures.drag(to, false);
      else gestures.move(from, to, 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event) {
      event.preventDefault();
      gestures.move(placeOf(event), placeOf(event), 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    },
  };
}
