import { clamp } from '../geometry/numbers';
import { copyOf, quantile, recolour, sampleOf, sideOf, valueAt, type Plane, type Spot } from './mask';

/** Four bytes to a pixel, as a canvas gives them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export function brightnessOf(pixels: Pixels): Plane {
  const { width, height, data } = pixels;
  const grey = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < grey.length; i++, at += 4) {
    grey[i] = ((data[at] ?? 0) * 77 + (data[at + 1] ?? 0) * 150 + (data[at + 2] ?? 0) * 29) >> 8;
  }
  return { width, height, data: grey };
}

/** A slight blur evens out a scan's grain, and makes thin lines paler than walls. */
export function blur(sharp: Plane): Plane {
  const blurAlong = (plane: Plane, step: number) => {
    const { data } = plane;
    const soft = copyOf(plane);
    for (let i = step; i < data.length - step; i++) {
      soft.data[i] = ((data[i - step] ?? 0) + (data[i] ?? 0) + (data[i + step] ?? 0)) / 3;
    }
    return soft;
  };
  return blurAlong(blurAlong(sharp, 1), sharp.width);
}

export interface Tones {
  floor: number;
  wall: number;
}

/** The darkest and the lightest that the picture has much of. */
export function extremesOf(grey: Plane): [number, number] {
  const sample = sampleOf(grey, 53);
  return [quantile(sample, 0.004), quantile(sample, 0.996)];
}

const FLAT = 14;

/** A sample of the tones round a spot. The reach is a share of the picture's side. */
export function groundAt(grey: Plane, [x, y]: Spot, reach: number): number[] {
  const sample: number[] = [];
  const flat: number[] = [];
  const step = (sideOf(grey) * reach) / 10;
  for (let row = -10; row <= 10; row++) {
    for (let column = -10; column <= 10; column++) {
      const toneAt = (dx: number, dy: number) => valueAt(grey, x + column * step + dx, y + row * step + dy, -1);
      const tone = toneAt(0, 0);
      if (tone < 0) continue;
      sample.push(tone);
      if (Math.abs(toneAt(2, 1) - tone) < FLAT && Math.abs(toneAt(-1, 2) - tone) < FLAT) flat.push(tone);
    }
  }
  // Where lines are dense, their blurred edges would outnumber the floor.
  return flat.length > sample.length * 0.12 && quantile(flat, 0.5) > quantile(sample, 0.5) ? flat : sample;
}

/** The floor is what most of the ground looks like. Walls are darker, unless little is darker than the map's floors. */
export function tonesOf(ground: number[], [dark, light]: [number, number], usual = 0): Tones {
  const middle = Math.max(usual, quantile(ground, 0.5));
  const lightWalls = middle - dark < 0.25 * (light - middle);
  const floor = quantile(ground, lightWalls ? 0.4 : 0.6);
  return { floor, wall: lightWalls ? light : dark };
}

/** How much like a wall each pixel is: 0 for floor, up to 100. */
export const inkOf = (grey: Plane, { floor, wall }: Tones) =>
  recolour(grey, (tone) => clamp((100 * (tone - floor)) / (wall - floor), 0, 100));
