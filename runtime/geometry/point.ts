import type { Point } from '../contract/adventure';
import { clamp } from './numbers';

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, b: Point): Point => [a[0] * b[0], a[1] * b[1]];
export const divided = (a: Point, b: Point): Point => [a[0] / b[0], a[1] / b[1]];

export const midpoint = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** With a map's `aspect`, which is its height over its width, it is in percent of the width. */
export const distance = (a: Point, b: Point, aspect = 1): number => Math.hypot(a[0] - b[0], (a[1] - b[1]) * aspect);

/** Where so many equal steps land. The last is `to` itself. */
export const stepsBetween = ([x, y]: Point, to: Point, steps: number): Point[] =>
  Array.from({ length: steps }, (_, i) =>
    i + 1 === steps ? to : [x + ((to[0] - x) * (i + 1)) / steps, y + ((to[1] - y) * (i + 1)) / steps],
  );

/** Clockwise on a screen. The angle is in radians. */
export const rotated = ([x, y]: Point, angle: number): Point => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

/** Clockwise, and exact where `rotated` is not. */
export const quarterTurned = ([x, y]: Point, turns: number): Point =>
  turns > 0 ? quarterTurned([-y, x], turns - 1) : [x, y];

export const isOnMap = (at: Point): boolean => at.every((percent) => percent >= 0 && percent <= 100);

/** The nearest point on the map, to so many decimal places. */
export const roundedOnMap = (at: Point, places: number): Point =>
  at.map((percent) => Math.round(clamp(percent, 0, 100) * 10 ** places) / 10 ** places) as Point;
