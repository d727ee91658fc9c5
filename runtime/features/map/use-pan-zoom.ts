import panzoom, { type PanZoom } from 'panzoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import { middleOf } from '../../geometry/ground';
import { midpoint, minus } from '../../geometry/point';
import { centreOf, clientPoint, type Frame } from '../../ui/frame';
import { listen } from '../../ui/listen';
import { fromView } from '../../ui/map-tool';
import type { Size } from '../../ui/use-size';
import { useWatched } from '../../ui/use-watched';
import { useWorkspace, type Vantage } from './workspace';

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
  panBy: (by: Point) => void;
}

/** `busy` says when a drag belongs to something else, such as the brush. The wheel and a pinch always work. */
export function usePanZoom(
  viewport: RefObject<HTMLElement | null>,
  map: string,
  size: Size,
  aspect: number,
  busy: (event: Event) => boolean,
): Camera {
  const { vantages, mapInView, sought } = useWorkspace();
  const lastSought = useWatched(sought);
  const [{ x, y, scale }, setTransform] = useState({ x: 0, y: 0, scale: 0 });

  const control = useRef<PanZoom | null>(null);
  const isBusy = useRef(busy);
  isBusy.current = busy;
  const panBy = (by: Point) => control.current?.moveBy(...by, false);

  useLayoutEffect(() => {
    const owner = viewport.current;
    if (!owner) return;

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
    let last: Point | undefined;
    const stopListening = listen(owner, ['touchstart', 'touchmove', 'touchend'], (event) => {
      const [first, second] = Array.from(event.touches, clientPoint);
      // panzoom has no way to refuse a one-finger drag, so it is kept from hearing of one.
      if (event.type === 'touchstart' && !second && isBusy.current(event)) event.stopImmediatePropagation();
      // It zooms with two fingers, but doesn't pan with them.
      const middle = first && second && midpoint(first, second);
      if (event.type === 'touchmove' && last && middle) panBy(minus(middle, last));
      last = middle;
    });
    return () => {
      stopListening();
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
  useLayoutEffect(() => lookAt(vantages.get(map) ?? WHOLE), [size, aspect, lastSought]);

  const frame = { x, y, width: scale * UNIT, height: scale * UNIT * aspect };
  useLayoutEffect(() => {
    if (!(scale > 0 && fitted > 0)) return;
    const [left, top] = fromView([0, 0], frame);
    const [right, bottom] = fromView([size.width, size.height], frame);
    const box = { left, top, right, bottom };
    vantages.set(map, { centre: middleOf(box), zoom: scale / fitted });
    mapInView.value = { map, box };
  }, [x, y, scale]);

  return {
    frame,
    isWhole:
      !scale ||
      Math.hypot(2 * x + frame.width - size.width, 2 * y + frame.height - size.height, (scale - fitted) * UNIT) < 2,
    fit: () => lookAt(WHOLE),
    zoomBy: (factor) => control.current?.zoomTo(...centreOf(size), factor),
    panBy,
  };
}
