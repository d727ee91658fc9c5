import type { MapView } from '../session/player-view';
import type { Frame } from '../view/paint';
import type { Size } from '../view/use-size';

/** In percent of the map's width: the room left round the edge, and the least that is ever framed. */
const MARGIN = 3;
const LEAST = 32;

/** Frames all that has been revealed. */
export function fitRevealed({ fog, aspect }: MapView, screen: Size): Frame {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { ground } of fog.filter((mark) => !mark.cover)) {
    const reach = MARGIN + (ground.kind === 'stroke' ? ground.radius : 0);
    for (const [x, y] of ground.points) {
      [left, right] = [Math.min(left, x - reach), Math.max(right, x + reach)];
      [top, bottom] = [Math.min(top, y * aspect - reach), Math.max(bottom, y * aspect + reach)];
    }
  }
  const scale = Math.min(screen.width / Math.max(LEAST, right - left), screen.height / Math.max(LEAST, bottom - top));
  return {
    x: (screen.width - (left + right) * scale) / 2,
    y: (screen.height - (top + bottom) * scale) / 2,
    width: 100 * scale,
    height: 100 * aspect * scale,
  };
}
