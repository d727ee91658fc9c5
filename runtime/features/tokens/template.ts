import type { Point, Polygon } from '../../contract/adventure';
import { rotated } from '../../geometry/point';
import { encloses, rectangle } from '../../geometry/polygon';
import type { Squares } from '../map/squares';

/** In squares. A square whose middle is on the edge is under it. */
const EDGE = 0.03;
const CIRCLE_SIDES = 48;

/** In squares, along and across the way that it points. Neither a cone nor a line takes in the square that it starts from. */
const SHAPES = {
  circle: (length: number): Polygon =>
    Array.from({ length: CIRCLE_SIDES }, (_, i) => rotated([length, 0], (2 * Math.PI * i) / CIRCLE_SIDES)),
  cone: (length: number): Polygon => [
    [EDGE, 0],
    [length, -length / 2 - EDGE],
    [length, length / 2 + EDGE],
  ],
  line: (length: number) => rectangle([EDGE, -0.5], [length, 0.5]),
};

export type Shape = keyof typeof SHAPES;

export const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];

/** It starts on a corner, an edge or the middle of a square, and reaches a whole number of squares. */
export function layTemplate(shape: Shape, from: Point, to: Point, squares: Squares) {
  const [column, row] = squares.between(squares.origin, from);
  const start = squares.shift(squares.origin, [Math.round(column * 2) / 2, Math.round(row * 2) / 2]);
  const [right, down] = squares.between(start, to);
  const length = Math.max(1, Math.round(Math.hypot(right, down)));
  const angle = Math.atan2(down, right);
  const points = SHAPES[shape](length + EDGE).map((corner) => squares.shift(start, rotated(corner, angle)));
  return { points, squares: length };
}

/** Whether it holds the middle of any square that the token fills. */
export function isUnder(points: Polygon, { at, wide }: { at: Point; wide: number }, squares: Squares): boolean {
  const steps = Array.from({ length: wide }, (_, i) => i - (wide - 1) / 2);
  return steps.some((x) => steps.some((y) => encloses(points, squares.shift(at, [x, y]))));
}
