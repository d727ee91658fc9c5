import type { ComponentChildren } from 'preact';
import type { Frame } from '../../view/paint';

export const placedAt = ({ x, y, width, height }: Frame) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** A clear sheet the size of the map, on which things are placed in percent. */
export function Sheet({ frame, children }: { frame: Frame; children: ComponentChildren }) {
  return (
    <div class="map-sheet" style={placedAt(frame)}>
      {children}
    </div>
  );
}
