import panzoom, { type PanZoom } from 'panzoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../view/paint';
import type { Size } from '../../view/use-size';

/** The map's width at a zoom of 1, in pixels. */
const UNIT = 1000;
const ZOOM = { least: 0.5, most: 40 };

export interface Camera {
  frame: Frame;
  fit: () => void;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
}

/** `busy` says when a drag belongs to something else, such as the brush. The wheel and a pinch always work. */
export function usePanZoom(
  viewport: RefObject<HTMLElement | null>,
  size: Size,
  aspect: number,
  busy: (event: Event) => boolean,
): Camera {
  const [{ x, y, scale }, setTransform] = useState({ x: 0, y: 0, scale: 0 });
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
    return () => {
      owner.removeEventListener('touchstart', shield);
      created.dispose();
    };
  }, [viewport]);

  function fit(): void {
    const zoom = Math.min(size.width, size.height / aspect) / UNIT;
    const camera = control.current;
    if (!camera || !(zoom > 0)) return;
    camera.setMinZoom(zoom * ZOOM.least);
    camera.setMaxZoom(zoom * ZOOM.most);
    camera.zoomAbs(0, 0, zoom);
    camera.moveTo((size.width - zoom * UNIT) / 2, (size.height - zoom * UNIT * aspect) / 2);
    setTransform({ ...camera.getTransform() });
  }
  useLayoutEffect(fit, [size, aspect]);

  return {
    frame: { x, y, width: scale * UNIT, height: scale * UNIT * aspect },
    fit,
    zoomBy: (factor) => control.current?.zoomTo(size.width / 2, size.height / 2, factor),
    panBy: (x, y) => control.current?.moveBy(x, y, false),
  };
}
