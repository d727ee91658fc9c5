import type { Point } from '../../contract/adventure';

/** Zooms by `factor` about the point `from`, and carries that point `to` another. Points are pixels in the view. */
export type Steer = (from: Point, to: Point, factor: number) => void;

/** One turn of the wheel changes the size by at most a quarter, however many pixels it claims. */
const WHEEL = { most: 0.25, pixels: 128, pixelsToALine: 100 };

/** The middle of one or two fingers, and how far apart they are. */
function gripOf(pointers: Map<number, Point>): { middle: Point; spread: number } {
  const [a = [0, 0], b = a] = pointers.values();
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}

/**
 * Steers by drag, pinch and wheel, and returns the way to stop.
 * `isBusy` says when a drag belongs to something else, such as the brush. The wheel and a pinch always work.
 */
export function listenForSteering(view: HTMLElement, steer: Steer, isBusy: (event: Event) => boolean): () => void {
  const pointers = new Map<number, Point>();
  let mayDrag = false;

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = view.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, placeOf(event));
    mayDrag = pointers.size > 1 || !isBusy(event);
  }
  function lift({ pointerId }: PointerEvent): void {
    pointers.delete(pointerId);
  }
  function move(event: PointerEvent): void {
    // A menu that opens under the mouse swallows the button's release.
    if (!event.buttons && event.pointerType === 'mouse') lift(event);
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(event.pointerId, placeOf(event)));
    if (mayDrag) steer(before.middle, after.middle, before.spread && after.spread ? after.spread / before.spread : 1);
  }
  function turn(event: WheelEvent): void {
    if (!event.deltaY) return;
    event.preventDefault();
    const share = (event.deltaY * (event.deltaMode ? WHEEL.pixelsToALine : 1)) / WHEEL.pixels;
    steer(placeOf(event), placeOf(event), 1 - Math.max(-WHEEL.most, Math.min(WHEEL.most, share)));
  }

  const listening = new AbortController();
  const { signal } = listening;
  view.addEventListener('pointerdown', press, { signal });
  view.addEventListener('wheel', turn, { signal, passive: false });
  // The window follows the drag, since a captured pointer could not click a pin.
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal, capture: true });
  addEventListener('pointercancel', lift, { signal, capture: true });
  return () => listening.abort();
}
