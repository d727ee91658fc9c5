import { rotated } from '../geometry/point';

/** A byte for each pixel, row by row. As a mask it holds 1 inside and 0 outside. */
export interface Plane {
  width: number;
  height: number;
  data: Uint8Array;
}

export type Spot = [x: number, y: number];

/** Both ends are inside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const blank = ({ width, height }: { width: number; height: number }): Plane => ({
  width,
  height,
  data: new Uint8Array(width * height),
});

export const copyOf = ({ width, height, data }: Plane): Plane => ({ width, height, data: data.slice() });

/** The side of a square with the picture's area. Sizes are shares of it, so resolution doesn't matter. */
export const sideOf = ({ width, height }: Plane) => Math.sqrt(width * height);

export const spotOf = ({ width }: Plane, index: number): Spot => [index % width, Math.floor(index / width)];

export const indexAt = ({ width }: Plane, [x, y]: Spot) => y * width + x;

export function valueAt({ width, height, data }: Plane, x: number, y: number, outside = 0): number {
  const [column, row] = [Math.round(x), Math.round(y)];
  return column < 0 || row < 0 || column >= width || row >= height ? outside : (data[row * width + column] ?? 0);
}

/** The box's part of the plane. Where the box overhangs it, pixels are `outside`. */
export function crop(plane: Plane, box: Box, outside = 0): Plane {
  const part = blank({ width: widthOf(box), height: heightOf(box) });
  part.data.fill(outside);
  const [left, right] = [Math.max(0, box.left), Math.min(plane.width - 1, box.right)];
  for (let y = Math.max(0, box.top); y <= Math.min(plane.height - 1, box.bottom); y++) {
    const row = plane.data.subarray(y * plane.width + left, y * plane.width + right + 1);
    part.data.set(row, (y - box.top) * part.width + left - box.left);
  }
  return part;
}

export const widthOf = (box: Box) => box.right - box.left + 1;
export const heightOf = (box: Box) => box.bottom - box.top + 1;
export const lengthOf = (box: Box) => Math.max(widthOf(box), heightOf(box));
export const breadthOf = (box: Box) => Math.min(widthOf(box), heightOf(box));
/** The share of its box that something fills. */
export const fillOf = (box: Box, area: number) => area / (widthOf(box) * heightOf(box));

export function widen({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export const isInBox = ({ left, top, right, bottom }: Box, [x, y]: Spot) =>
  x >= left && x <= right && y >= top && y <= bottom;

export const middleOfBox = ({ left, top, right, bottom }: Box): Spot => [(left + right) / 2, (top + bottom) / 2];

export function moveBox({ left, top, right, bottom }: Box, x: number, y: number): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function stretch(box: Box, x: number, y: number): void {
  if (x < box.left) box.left = x;
  if (x > box.right) box.right = x;
  if (y < box.top) box.top = y;
  if (y > box.bottom) box.bottom = y;
}

export function areaOf({ data }: Plane): number {
  let area = 0;
  for (let i = 0; i < data.length; i++) area += data[i] ?? 0;
  return area;
}

/** The value of every so many pixels, of those in the mask if there is one. */
export function sampleOf({ data }: Plane, every: number, mask?: Plane): number[] {
  const sample: number[] = [];
  for (let i = 0; i < data.length; i += every) if (!mask || mask.data[i]) sample.push(data[i] ?? 0);
  return sample;
}

/** Both ends are in it. */
export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** The value that the given share of the values lie below. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
}

export const boxRound = ([x, y]: Spot, reach: number) =>
  widen({ left: x, top: y, right: x, bottom: y }, Math.ceil(reach));

/** Gives each pixel a new value by its old one. A table is many times quicker than a call for each pixel. */
export function recolour({ width, height, data }: Plane, valueOf: (tone: number) => number): Plane {
  const table = new Uint8Array(256).map((_, tone) => valueOf(tone));
  const values = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) values[i] = table[data[i] ?? 0] ?? 0;
  return { width, height, data: values };
}

export const maskOf = (plane: Plane, test: (tone: number) => boolean) => recolour(plane, (tone) => Number(test(tone)));
export const invert = (mask: Plane) => maskOf(mask, (isSet) => !isSet);

/** A copy of the mask, with this value wherever the other is set. */
function overlay(mask: Plane, { data: other }: Plane, value: 0 | 1): Plane {
  const result = copyOf(mask);
  const { data } = result;
  for (let i = 0; i < data.length; i++) if (other[i]) data[i] = value;
  return result;
}

export const union = (a: Plane, b: Plane) => overlay(a, b, 1);
export const without = (a: Plane, b: Plane) => overlay(a, b, 0);

/** Each side of a pixel that lies on the mask's edge: the pixel's index, and the step outwards. */
export function edgesOf({ width, data }: Plane): [index: number, step: number][] {
  const edges: [number, number][] = [];
  const steps = [1, -1, width, -width];
  for (let i = 0; i < data.length; i++) {
    if (!data[i] || (data[i - 1] && data[i + 1] && data[i - width] && data[i + width])) continue;
    for (const step of steps) if (!data[i + step]) edges.push([i, step]);
  }
  return edges;
}

export const moved = ([x, y]: Spot, [dx, dy]: Spot, by: number): Spot => [x + dx * by, y + dy * by];

/** So many headings, evenly spaced round a circle. */
export const spokes = (count: number) => range(0, count - 1).map((n) => rotated([1, 0], (2 * Math.PI * n) / count));

/** How many steps in a row pass the test, from the first on, up to `most`. */
export function stepsWhile(test: (step: number) => unknown, most: number): number {
  let steps = 0;
  while (steps < most && test(steps + 1)) steps++;
  return steps;
}

/** The first with the highest score. */
export function bestOf<T>(all: T[], score: (one: T) => number): T | undefined {
  const scores = all.map(score);
  return all[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}
