import type { Pixels } from '../../../project/picture-tools';
import { heightOf, widthOf } from '../../../core/box';
import { middleOf, type Box } from './box';

const RAYS = 32;
/** Of 255, across the ring's edge. */
const LEAST_EDGE = 28;
/** A grid line or a wall may cross the ring. */
const LEAST_SHARE = 0.85;
/** In heights. */
const [WIDEST, OFF_CENTRE] = [1.6, 0.12];

/** The largest circle round a spot that has an edge nearly all the way round, or 0. */
function ringRound({ width, height, data }: Pixels, x: number, y: number, least: number, most: number): number {
  const brightness = (ray: number, reach: number) => {
    const angle = (ray / RAYS) * 2 * Math.PI;
    const column = Math.max(0, Math.min(width - 1, Math.floor(x + Math.cos(angle) * reach)));
    const row = Math.max(0, Math.min(height - 1, Math.floor(y + Math.sin(angle) * reach)));
    const at = (row * width + column) * 4;
    return ((data[at] ?? 0) + (data[at + 1] ?? 0) * 2 + (data[at + 2] ?? 0)) / 4;
  };
  const step = Math.max(1, most / 30);
  for (let reach = most; reach >= least; reach -= step / 2) {
    let rising = 0;
    let falling = 0;
    for (let ray = 0; ray < RAYS; ray++) {
      const outside = brightness(ray, reach + step * 1.5);
      const changes = [-1, -0.5, 0, 0.5].map((back) => outside - brightness(ray, reach + back * step));
      if (Math.max(...changes) > LEAST_EDGE) rising++;
      if (Math.min(...changes) < -LEAST_EDGE) falling++;
    }
    if (Math.max(rising, falling) >= RAYS * LEAST_SHARE) return reach + step * 2;
  }
  return 0;
}

/** The box that hides a key: its soft or outlined edge, and the ring or disc that it stands in. */
export function coverOf(pixels: Pixels, key: Box): Box {
  const height = heightOf(key);
  const middle = middleOf(key);
  const least = Math.max(widthOf(key), height) * 0.62;
  for (const down of [0, -1, 1]) {
    for (const across of [0, -1, 1]) {
      const x = middle.x + across * height * OFF_CENTRE;
      const y = middle.y + down * height * OFF_CENTRE;
      const reach = ringRound(pixels, x, y, least, Math.max(height * WIDEST, least * 1.5));
      if (reach) return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    }
  }
  const edge = 1.5 + height * 0.12;
  return { left: key.left - edge, top: key.top - edge, right: key.right + edge, bottom: key.bottom + edge };
}
