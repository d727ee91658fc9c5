import { blank, quantile, sideOf, valueAt, type Plane, type Spot } from './mask';

/** Four bytes to a pixel, as a canvas gives them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Brightness, slightly blurred: that evens out a scan's grain, and makes thin lines paler than walls. */
export function brightnessOf(pixels: Pixels): Plane {
  const { width, height, data } = pixels;
  const grey = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < grey.length; i++, at += 4) {
    grey[i] = ((data[at] ?? 0) * 77 + (data[at + 1] ?? 0) * 150 + (data[at + 2] ?? 0) * 29) >> 8;
  }
  const across = grey.slice();
  for (let i = 1; i < grey.length - 1; i++) across[i] = ((grey[i - 1] ?? 0) + (grey[i] ?? 0) + (grey[i + 1] ?? 0)) / 3;
  for (let i = width; i < grey.length - width; i++) {
    grey[i] = ((across[i - width] ?? 0) + (across[i] ?? 0) + (across[i + width] ?? 0)) / 3;
  }
  return { width, height, data: grey };
}

export interface Tones {
  floor: number;
  wall: number;
}

/** The darkest and the lightest that the picture has much of. */
export function extremesOf({ data }: Plane): [number, number] {
  const sample: number[] = [];
  for (let i = 0; i < data.length; i += 53) sample.push(data[i] ?? 0);
  return [quantile(sample, 0.004), quantile(sample, 0.996)];
}

/** The floor is what most of the ground round the spot looks like. Walls are darker, unless little is. */
export function tonesAt(grey: Plane, [dark, light]: [number, number], [x, y]: Spot, reach: number): Tones {
  const sample: number[] = [];
  const step = (sideOf(grey) * reach) / 10;
  for (let row = -10; row <= 10; row++) {
    for (let column = -10; column <= 10; column++) {
      const value = valueAt(grey, x + column * step, y + row * step, -1);
      if (value >= 0) sample.push(value);
    }
  }
  const middle = quantile(sample, 0.5);
  const lightWalls = middle - dark < 0.25 * (light - middle);
  // Rounded, so that the rooms of one map share their analysis.
  const floor = Math.round(quantile(sample, lightWalls ? 0.4 : 0.6) / 16) * 16;
  return { floor, wall: lightWalls ? light : dark };
}

/** How much like a wall each pixel is: 0 for floor, up to 100. */
export function inkOf(grey: Plane, { floor, wall }: Tones): Plane {
  const table = new Uint8Array(256).map((_, value) =>
    Math.max(0, Math.min(100, (100 * (value - floor)) / (wall - floor))),
  );
  const ink = blank(grey);
  for (let i = 0; i < ink.data.length; i++) ink.data[i] = table[grey.data[i] ?? 0] ?? 0;
  return ink;
}
