import type { Matrix } from '../matrix';
import type { Box } from '../figure';

/** The box round a rectangle, once that has been moved by the matrix. */
export function placed([a, b, c, d, e, f]: Matrix, corners: ArrayLike<number>): Box {
  const x0 = corners[0] ?? 0;
  const y0 = corners[1] ?? 0;
  const x1 = corners[2] ?? 0;
  const y1 = corners[3] ?? 0;
  return {
    left: e + Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1),
    top: f + Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1),
    right: e + Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1),
    bottom: f + Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1),
  };
}

export const width = (box: Box) => box.right - box.left;
export const height = (box: Box) => box.bottom - box.top;
export const area = (box: Box) => Math.max(0, width(box)) * Math.max(0, height(box));
export const middle = (box: Box): [number, number] => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const joined = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const around = (things: { box: Box }[]) => things.map(({ box }) => box).reduce(joined);

export const meets = (a: Box, b: Box) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** Whether the middle of `inner` is in `outer`. */
export function holds(outer: Box, inner: Box): boolean {
  const [x, y] = middle(inner);
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

/** The share of the box that lies under these things, which don't overlap each other. */
export const coverage = (box: Box, things: { box: Box }[]) =>
  things.reduce((sum, thing) => sum + area(shared(box, thing.box)), 0) / (area(box) || 1);
