import type { Point, Polygon } from '../contract/adventure';
import { sidesOf } from '../contract/polygon';

export const rectangle = ([left, top]: Point, [right, bottom]: Point): Polygon => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The stretches of a level line that lie inside the polygon, as a canvas would fill it. */
export function stretchesAt(polygon: Polygon, y: number): [from: number, to: number][] {
  const crossings = sidesOf(polygon)
    .filter(([a, b]) => a[1] <= y !== b[1] <= y)
    .map(([a, b]) => ({ x: a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]), turn: Math.sign(b[1] - a[1]) }))
    .sort((a, b) => a.x - b.x);
  let winding = 0;
  return crossings.flatMap(({ x, turn }, i) => {
    winding += turn;
    return winding ? [[x, crossings[i + 1]?.x ?? x]] : [];
  });
}

export const encloses = (polygon: Polygon, [x, y]: Point): boolean =>
  stretchesAt(polygon, y).some(([from, to]) => x >= from && x <= to);

/** A point inside, even of an L or a ring of corridor. */
export function middleOf(polygon: Polygon): Point {
  const heights = polygon.map(([, y]) => y);
  const y = (Math.min(...heights) + Math.max(...heights)) / 2;
  const [widest] = stretchesAt(polygon, y).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return [widest ? (widest[0] + widest[1]) / 2 : (polygon[0]?.[0] ?? 0), y];
}
