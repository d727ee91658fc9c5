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

/** Douglas and Peucker's method: keeps the corners that stand out by more than `slack`. The last is left off. */
function straighten(line: Spot[], slack: number): Spot[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const [dx, dy] = [last[0] - first[0], last[1] - first[1]];
  const length = Math.hypot(dx, dy);
  let [furthest, most] = [0, slack];
  line.forEach(([x, y], i) => {
    const [ox, oy] = [x - first[0], y - first[1]];
    const off = length ? Math.abs(ox * dy - oy * dx) / length : Math.hypot(ox, oy);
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
  let [length, area] = [0, 0];
  corners.forEach(([x, y], i) => {
    const [lastX, lastY] = corners.at(i - 1) ?? [x, y];
    length += Math.hypot(x - lastX, y - lastY);
    area += (lastX * y - x * lastY) / 2;
  });
  return length * length > 27 * Math.abs(area);
}
