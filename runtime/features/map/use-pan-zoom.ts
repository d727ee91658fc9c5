import panzoom, { type PanZoom } from 'panzoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import type { Frame } from '../../ui/frame';
import { useApp } from '../../ui/use-game';
import type { Size } from '../../ui/use-size';
import { useWatched } from '../../ui/use-watched';
import { workspaceOf, type Vantage } from './workspace';

/** The map's width at a zoom of 1, in pixels. */
const UNIT = 1000;
const ZOOM = { least: 0.5, most: 40 };
const WHOLE: Vantage = { centre: [50, 50], zoom: 1 };

export interface Camera {
  frame: Frame;
  /** Whether it lies as "fit" leaves it. */
  isWhole: boolean;
  fit: () => void;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
}

/** panzoom zooms with two fingers, but doesn't pan with them. Gives the way to stop listening. */
function followTwoFingers(owner: HTMLElement, pan: (right: number, down: number) => void): () => void {
  let last: Point | null = null;
  function follow({ type, touches }: TouchEvent): void {
    const [a, b] = Array.from(touches);
    const middle: Point | null = a && b ? [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2] : null;
    if (type === 'touchmove' && last && middle) pan(middle[0] - last[0], middle[1] - last[1]);
    last = middle;
  }
  const listening = new AbortController();
  for (const type of ['touchstart', 'touchmove', 'touchend'] as const)
    owner.addEventListener(type, follow, { capture: true, passive: true, signal: listening.signal });
  return () => listening.abort();
}

/** `busy` says when a drag belongs to something else, such as the brush. The wheel and a pinch always work. */
export function usePanZoom(
  viewport: RefObject<HTMLElement | null>,
  map: string,
  size: Size,
  aspect: number,
  busy: (event: Event) => boolean,
): Camera {
  const app = useApp();
  const [{ x, y, scale }, setTransform] = useState({ x: 0, y: 0, scale: 0 });
  const sought = useWatched(workspaceOf(app).sought);
  const control = useRef<PanZoom | null>(null);
  const isBusy = useRef(busy);
  isBusy.current = busy;

  useLayoutEffect(() => {
    const owner = viewport.current;
    if (!owner) return;
    // panzoom has no way to refuse a one-finger drag, so it is kept from hearing of one.
    const shield = (event: TouchEvent) => {
      if (event.touches.length === 1 && isBusy.current(event)) event.stopImmediatePropagation();
    };
    owner.addEventListener('touchstart', shield, { passive: true });
    const created = panzoom(owner, {
      controller: { getOwner: () => owner, applyTransform: (transform) => setTransform({ ...transform }) },
      beforeMouseDown: (event) => isBusy.current(event),
      // Left alone, it swallows taps on pins, zooms on a double click and takes the arrow keys.
      onTouch: () => false,
      zoomDoubleClickSpeed: 1,
      filterKey: () => true,
      smoothScroll: false,
    });
    control.current = created;
    const stopFollowing = followTwoFingers(owner, (right, down) => created.moveBy(right, down, false));
    return () => {
      owner.removeEventListener('touchstart', shield);
      stopFollowing();
      created.dispose();
    };
  }, [viewport]);

  const fitted = Math.min(size.width, size.height / aspect) / UNIT;
  function lookAt({ centre, zoom }: Vantage): void {
    const camera = control.current;
    if (!camera || !(fitted > 0)) return;
    const width = fitted * zoom * UNIT;
    camera.setMinZoom(fitted * ZOOM.least);
    camera.setMaxZoom(fitted * ZOOM.most);
    camera.zoomAbs(0, 0, fitted * zoom);
    camera.moveTo(size.width / 2 - (centre[0] * width) / 100, size.height / 2 - (centre[1] * width * aspect) / 100);
    setTransform({ ...camera.getTransform() });
  }
  useLayoutEffect(() => lookAt(workspaceOf(app).vantages.get(map) ?? WHOLE), [size, aspect, sought]);

  const frame = { x, y, width: scale * UNIT, height: scale * UNIT * aspect };
  useLayoutEffect(() => {
    if (!(scale > 0 && fitted > 0)) return;
    const left = (-100 * x) / frame.width;
    const top = (-100 * y) / frame.height;
    const width = (100 * size.width) / frame.width;
    const height = (100 * size.height) / frame.height;
    workspaceOf(app).vantages.set(map, { centre: [left + width / 2, top + height / 2], zoom: scale / fitted });
    workspaceOf(app).mapInView.value = { map, x: left, y: top, width, height };
  }, [x, y, scale]);

  return {
    frame,
    isWhole:
      !scale ||
      Math.hypot(2 * x + frame.width - size.width, 2 * y + frame.height - size.height, (scale - fitted) * UNIT) < 2,
    fit: () => lookAt(WHOLE),
    zoomBy: (factor) => control.current?.zoomTo(size.width / 2, size.height / 2, factor),
    panBy: (x, y) => control.current?.moveBy(x, y, false),
  };
}
