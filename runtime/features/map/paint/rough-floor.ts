// Fills a hole in a rough floor, where the room has no piece large enough to copy.
import type { Box } from '../../../contract/ground';
import { seeded } from '../../../dice/random';
import { distance } from '../../../geometry/point';
import { range, type Spot } from '../../../trace/mask';
import type { Pixels } from '../../../trace/tones';
import { newSheet } from './sheet';
import { colourAt } from './tones';

/** In pixels. Each spot of the rim takes the usual colour this near it, so that no thin line is spread. */
const NEAR = 5;
/** How far the speckle strays in tone. */
const SPECKLE = 18;
const MOST_SOURCES = 80;

/** A sheet of the hole's size, where the colours of the `rim` run into each other. */
export function blendRim(pixels: Pixels, { left, top, right, bottom }: Box, rim: readonly Spot[]): HTMLCanvasElement {
  const step = Math.ceil(rim.length / MOST_SOURCES);
  const sources = rim
    .filter((_, i) => i % step === 0)
    .map(([x, y]) => {
      const near = rim.filter((spot) => distance(spot, [x, y]) < NEAR);
      return { x: x - left, y: y - top, colour: colourAt(pixels, near) };
    });
  const pen = newSheet(right - left, bottom - top);
  const { width, height } = pen.canvas;
  const image = pen.createImageData(width, height);
  const random = seeded(1);
  for (const i of range(0, width * height - 1)) {
    const weights = sources.map(({ x, y }) => 1 / (1 + (x - (i % width)) ** 2 + (y - Math.floor(i / width)) ** 2) ** 2);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const speckle = SPECKLE * (random() - 0.5);
    for (const channel of [0, 1, 2]) {
      const sum = sources.reduce((sum, { colour }, k) => sum + (colour[channel] ?? 0) * (weights[k] ?? 0), 0);
      image.data[4 * i + channel] = sum / total + speckle;
    }
    image.data[4 * i + 3] = 255;
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
