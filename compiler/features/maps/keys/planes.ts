import type { Pixels } from '../../../project/picture-tools';

/** How much of one kind of ink each pixel has, from 0 to 255. */
export interface Plane {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A key is darker than its ground, lighter, or more strongly coloured. */
export const INKS = ['dark', 'light', 'colour'] as const;
export type Ink = (typeof INKS)[number];

export function planesOf({ width, height, data }: Pixels): Record<Ink, Plane> {
  const dark = new Uint8Array(width * height);
  const light = new Uint8Array(width * height);
  const colour = new Uint8Array(width * height);
  for (let i = 0; i < dark.length; i++) {
    const red = data[i * 4] ?? 0;
    const green = data[i * 4 + 1] ?? 0;
    const blue = data[i * 4 + 2] ?? 0;
    const brightness = (red * 77 + green * 150 + blue * 29) >> 8;
    light[i] = brightness;
    dark[i] = 255 - brightness;
    colour[i] = Math.max(red, green, blue) - Math.min(red, green, blue);
  }
  return {
    dark: { width, height, data: dark },
    light: { width, height, data: light },
    colour: { width, height, data: colour },
  };
}

export function halve(plane: Plane): Plane {
  const width = plane.width >> 1;
  const height = plane.height >> 1;
  const data = new Uint8Array(width * height);
  const from = plane.data;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * 2 * plane.width; x < width; x++, at += 2) {
      const below = at + plane.width;
      data[y * width + x] = ((from[at] ?? 0) + (from[at + 1] ?? 0) + (from[below] ?? 0) + (from[below + 1] ?? 0)) >> 2;
    }
  }
  return { width, height, data };
}

/** Adds up a value over any box at once. */
export function summerOf(
  { width, height }: Plane,
  valueAt: (at: number) => number,
): (left: number, top: number, right: number, bottom: number) => number {
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      inRow += valueAt(y * width + x);
      sums[(y + 1) * stride + x + 1] = (sums[y * stride + x + 1] ?? 0) + inRow;
    }
  }
  const upTo = (x: number, y: number) => sums[y * stride + x] ?? 0;
  return (left, top, right, bottom) => upTo(right, bottom) - upTo(left, bottom) - upTo(right, top) + upTo(left, top);
}
