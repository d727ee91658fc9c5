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

/** The side of a square with the picture's area. Sizes are shares of it, so resolution doesn't matter. */
export const sideOf = ({ width, height }: Plane) => Math.sqrt(width * height);

export const spotOf = ({ width }: Plane, index: number): Spot => [index % width, Math.floor(index / width)];

export function valueAt({ width, height, data }: Plane, x: number, y: number, outside = 0): number {
  const [column, row] = [Math.round(x), Math.round(y)];
  return column < 0 || row < 0 || column >= width || row >= height ? outside : (data[row * width + column] ?? 0);
}

/** The box's part of the plane. Where the box overhangs it, pixels are `outside`. */
export function crop(plane: Plane, box: Box, outside = 0): Plane {
  const part = blank({ width: box.right - box.left + 1, height: box.bottom - box.top + 1 });
  part.data.fill(outside);
  const [left, right] = [Math.max(0, box.left), Math.min(plane.width - 1, box.right)];
  for (let y = Math.max(0, box.top); y <= Math.min(plane.height - 1, box.bottom); y++) {
    const row = plane.data.subarray(y * plane.width + left, y * plane.width + right + 1);
    part.data.set(row, (y - box.top) * part.width + left - box.left);
  }
  return part;
}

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

export function invert(mask: Plane): Plane {
  const other = blank(mask);
  for (let i = 0; i < mask.data.length; i++) other.data[i] = mask.data[i] ? 0 : 1;
  return other;
}

export function areaOf({ data }: Plane): number {
  let area = 0;
  for (let i = 0; i < data.length; i++) area += data[i] ?? 0;
  return area;
}

/** Both ends are in it. */
export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** The value that the given share of the values lie below. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
}

export const boxRound = ([x, y]: Spot, reach: number) =>
  widen({ left: x, top: y, right: x, bottom: y }, Math.ceil(reach));

export function maskOf(plane: Plane, test: (tone: number) => boolean): Plane {
  const mask = blank(plane);
  for (let i = 0; i < mask.data.length; i++) if (test(plane.data[i] ?? 0)) mask.data[i] = 1;
  return mask;
}
