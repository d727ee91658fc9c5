import type { Pixels } from '../../project/picture-tools';
import type { Size } from './examine';

/** Gives each row `length` pixels, and turns the rows into columns. Each is a weighted mean of those that it covers. */
function stretchRows({ width, height, data }: Pixels, length: number): Pixels {
  const turned = new Uint8ClampedArray(length * height * 4).fill(255);
  const scale = width / length;
  const reach = Math.max(1, (scale + 1) / 2);
  for (let x = 0; x < length; x++) {
    const middle = (x + 0.5) * scale - 0.5;
    const first = Math.max(0, Math.ceil(middle - reach));
    const last = Math.min(width - 1, Math.floor(middle + reach));
    const weights = Array.from({ length: last - first + 1 }, (_, n) =>
      Math.min(1, reach - Math.abs(first + n - middle)),
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    for (let y = 0; y < height; y++) {
      for (let colour = 0; colour < 3; colour++) {
        const start = (y * width + first) * 4 + colour;
        let sum = 0;
        for (let n = 0; n < weights.length; n++) sum += (weights[n] ?? 0) * (data[start + n * 4] ?? 0);
        turned[(x * height + y) * 4 + colour] = sum / total;
      }
    }
  }
  return { width: height, height: length, data: turned };
}

/** An opaque picture at another size. Every canvas scales in its own way, and this gives the same pixels everywhere. */
export const resample = (pixels: Pixels, { width, height }: Size): Pixels =>
  stretchRows(stretchRows(pixels, width), height);
