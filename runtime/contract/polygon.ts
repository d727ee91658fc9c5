import type { Point, Polygon } from './adventure';

/** Each side, the closing one included. */
export const sidesOf = (polygon: Polygon): [Point, Point][] =>
  polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length] ?? corner]);

export function encloses(polygon: Polygon, [x, y]: Point): boolean {
  let isInside = false;
  for (const [[ax, ay], [bx, by]] of sidesOf(polygon))
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) isInside = !isInside;
  return isInside;
}
