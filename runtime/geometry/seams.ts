import type { Point, Polygon } from '../contract/adventure';
import { boxesMeet, boxOfGround } from './ground';
import { distance, divided, midpoint, times } from './point';
import { encloses, sidesOf } from './polygon';

/** In percent of the map's width: the widest gap that is closed, and how far a seam laps onto either side. */
const WIDEST = 0.7;
const LAP = 0.1;

/** The strip between the side from `a` to `b` and another that runs close beside it. */
function seamBetween([a, b]: [Point, Point], other: [Point, Point]): Polygon[] {
  const length = distance(a, b);
  const right = (b[0] - a[0]) / length;
  const down = (b[1] - a[1]) / length;
  const measure = ([x, y]: Point) => ({
    along: (x - a[0]) * right + (y - a[1]) * down,
    aside: (y - a[1]) * right - (x - a[0]) * down,
  });
  const start = measure(other[0]);
  const end = measure(other[1]);
  const from = Math.max(0, Math.min(start.along, end.along));
  const to = Math.min(length, Math.max(start.along, end.along));
  if (!(to - from > LAP)) return [];
  const gapAt = (along: number) =>
    start.aside + ((end.aside - start.aside) * (along - start.along)) / (end.along - start.along);
  if (Math.abs(gapAt(from)) > WIDEST || Math.abs(gapAt(to)) > WIDEST) return [];
  const corner = (along: number, aside: number): Point => [
    a[0] + along * right - aside * down,
    a[1] + along * down + aside * right,
  ];
  const near = (along: number) => corner(along, Math.min(0, gapAt(along)) - LAP);
  const far = (along: number) => corner(along, Math.max(0, gapAt(along)) + LAP);
  return [[near(from), near(to), far(to), far(from)]];
}

/** Thin strips that join two outlines wherever they all but touch. `aspect` is the map's height over its width. */
export function seamsBetween(one: Polygon, other: Polygon, aspect: number): Polygon[] {
  const reach = (points: Polygon) => boxOfGround({ kind: 'stroke', points, radius: WIDEST }, aspect);
  if (!boxesMeet(reach(one), reach(other))) return [];
  const square = (polygon: Polygon): Polygon => polygon.map((point) => times(point, [1, aspect]));
  const unsquare = (point: Point) => divided(point, [1, aspect]);
  const others = sidesOf(square(other));
  // Only a strip with a room on each side of it: two sides may also run together at the edge of both.

  const isInRoom = (side: [Point, Point]) => [one, other].some((room) => encloses(room, unsquare(midpoint(...side))));
  const liesBetween = (seam: Polygon) => sidesOf(seam).every((side, i) => i % 2 === 1 || isInRoom(side));
  return sidesOf(square(one))
    .flatMap((side) => others.flatMap((facing) => seamBetween(side, facing)))
    .filter(liesBetween)
    .map((seam) => seam.map(unsquare));
}
