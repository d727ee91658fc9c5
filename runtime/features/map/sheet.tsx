import type { ComponentChildren } from 'preact';
import type { Point } from '../../contract/adventure';
import { atPixel, type Frame } from '../../ui/frame';

export const spot = ([x, y]: Point) => ({ left: `${x}%`, top: `${y}%` });

export const placedAt = ({ x, y, width, height }: Frame) => ({
  ...atPixel([x, y]),
  width: `${width}px`,
  height: `${height}px`,
});

/** The same place, in a way that costs nothing to pan. Whole pixels keep it sharp. */
export function slidTo(frame: Frame) {
  const whole = (pixels: number) => `${Math.round(pixels * devicePixelRatio) / devicePixelRatio}px`;
  return { ...placedAt({ ...frame, x: 0, y: 0 }), translate: `${whole(frame.x)} ${whole(frame.y)}` };
}

/** A clear sheet the size of the map, on which things are placed in percent. */
export function Sheet({ frame, children }: { frame: Frame; children: ComponentChildren }) {
  return (
    <div class="map-sheet" style={placedAt(frame)}>
      {children}
    </div>
  );
}
