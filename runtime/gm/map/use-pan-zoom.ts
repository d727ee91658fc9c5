import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../contract/adventure';
import type { Frame } from '../../view/paint';
import type { Size } from '../../view/use-size';
import { useDesk, type Vantage } from '../desk';
import { listenForSteering, type Steer } from './steering';

/** The map's width at a zoom of 1, in pixels. */
const UNIT = 1000;
const ZOOM = { least: 0.5, most: 40 };
const WHOLE: Vantage = { centre: [50, 50], zoom: 1 };

export interface Camera {
  frame: Frame;
  fit: () => void;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
}

/** Where the map lies in its view. `isBusy` says when a drag belongs to a tool. */
export function usePanZoom(
  viewport: RefObject<HTMLElement | null>,
  map: string,
  size: Size,
  aspect: number,
  isBusy: (event: Event) => boolean,
): Camera {
  const desk = useDesk();
  const [{ x, y, scale }, setTransform] = useState({ x: 0, y: 0, scale: 0 });
  const fitted = Math.min(size.width, size.height / aspect) / UNIT;

  const steer: Steer = (from, to, factor) =>
    setTransform((old) => {
      if (!(old.scale > 0 && fitted > 0)) return old;
      const scale = Math.max(fitted * ZOOM.least, Math.min(fitted * ZOOM.most, old.scale * factor));
      const grown = scale / old.scale;
      return { x: to[0] - grown * (from[0] - old.x), y: to[1] - grown * (from[1] - old.y), scale };
    });
  const latest = useRef({ steer, isBusy });
  latest.current = { steer, isBusy };
  useLayoutEffect(() => {
    if (!viewport.current) return;
    return listenForSteering(
      viewport.current,
      (...move) => latest.current.steer(...move),
      (event) => latest.current.isBusy(event),
    );
  }, [viewport]);

  const middle: Point = [size.width / 2, size.height / 2];
  function lookAt({ centre, zoom }: Vantage): void {
    if (!(fitted > 0)) return;
    const percent = (fitted * zoom * UNIT) / 100;
    setTransform({
      x: middle[0] - centre[0] * percent,
      y: middle[1] - centre[1] * percent * aspect,
      scale: fitted * zoom,
    });
  }
  useLayoutEffect(() => lookAt(desk.vantages.get(map) ?? WHOLE), [size, aspect]);

  const frame = { x, y, width: scale * UNIT, height: scale * UNIT * aspect };
  useLayoutEffect(() => {
    if (!(scale > 0 && fitted > 0)) return;
    const [left, top] = [(-100 * x) / frame.width, (-100 * y) / frame.height];
    const [width, height] = [(100 * size.width) / frame.width, (100 * size.height) / frame.height];
    desk.vantages.set(map, { centre: [left + width / 2, top + height / 2], zoom: scale / fitted });
    desk.mapInView.value = { map, x: left, y: top, width, height };
  }, [x, y, scale]);

  return {
    frame,
    fit: () => lookAt(WHOLE),
    zoomBy: (factor) => steer(middle, middle, factor),
    panBy: (x, y) => steer([0, 0], [x, y], 1),
  };
}
