import { distance, minus } from '../geometry/point';
import { sidesOf } from '../geometry/polygon';
import { spotOf, valueAt, type Plane, type Spot } from './mask';

/** The pixel corners round the outside of the mask's topmost piece, clockwise, or along the edge that passes over `first`. */
export function contourOf(mask: Plane, first = mask.data.indexOf(1)): Spot[] {
  if (first < 0) return [];
  const [startX, startY] = spotOf(mask, first);
  const corners: Spot[] = [];
  let [x, y, dx, dy] = [startX, startY, 1, 0];
  do {
    corners.push([x, y]);
    x += dx;
    y += dy;
    const leftAhead = valueAt(mask, x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
    const rightAhead = valueAt(mask, x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
    if (leftAhead) [dx, dy] = [dy, -dx];
    else if (!rightAhead) [dx, dy] = [-dy, dx];
  } while (x !== startX || y !== startY);
  return corners;
}

/** A dent counts for more than a bump, since a line across it shows what lies beyond the wall. */
const DENT = 1.5;

/** Douglas and Peucker's method: keeps the corners that stand out by more than `slack`. The last is left off. */
function straighten(line: Spot[], slack: number): Spot[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const [dx, dy] = minus(last, first);
  const length = Math.hypot(dx, dy);
  let [furthest, most] = [0, slack];
  line.forEach((corner, i) => {
    const [ox, oy] = minus(corner, first);
    const outside = (ox * dy - oy * dx) / length;
    const off = length ? Math.max(outside, -outside * DENT) : Math.hypot(ox, oy);
    if (off > most) [furthest, most] = [i, off];
  });
  if (!furthest) return [first];
  return [...straighten(line.slice(0, furthest + 1), slack), ...straighten(line.slice(furthest), slack)];
}

/** The ring with few enough corners to adjust by hand, as long as that moves it by no more than a wall. */
export function simplify(ring: Spot[]): Spot[] {
  let corners = ring;
  for (const slack of [1.3, 1.8, 2.4]) {
    corners = straighten([...ring, ...ring.slice(0, 1)], slack);
    if (corners.length <= 32) break;
  }
  return corners;
}

/** Whether the outline is longer for its area than a room four times as long as it is wide. */
export function isStraggling(corners: Spot[]): boolean {
  let length = 0;
  let area = 0;
  for (const [a, b] of sidesOf(corners)) {
    length += distance(a, b);
    area += (a[0] * b[1] - b[0] * a[1]) / 2;
  }
  return length * length > 27 * Math.abs(area);
}
