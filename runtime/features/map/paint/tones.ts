import type { Fog } from '../../../contract/ground';
import type { Frame } from '../../../ui/frame';
import { blank, type Plane, type Spot } from '../../../trace/mask';
import type { Pixels } from '../../../trace/tones';
import { drawIn, paintUncovered } from './paint';
import { newSheet } from './sheet';

/** On white, for a picture with a clear background. */
export function drawOnPaper(pen: CanvasRenderingContext2D, picture: HTMLImageElement, frame: Frame): void {
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  drawIn(pen, picture, frame);
}

const pixelsOn = (pen: CanvasRenderingContext2D) => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);

/** The picture, as the frame puts it on a sheet of this size. Throws if it can't be read. */
export function pixelsIn(picture: HTMLImageElement, frame: Frame, width: number, height: number): Pixels {
  const pen = newSheet(width, height);
  drawOnPaper(pen, picture, frame);
  return pixelsOn(pen);
}

/** The uncovered ground in the same way, as a mask. */
export function uncoveredIn(fog: Fog, frame: Frame, width: number, height: number): Plane {
  const pen = newSheet(width, height);
  paintUncovered(pen, fog, frame);
  const { data } = pixelsOn(pen);
  const mask = blank(pen.canvas);
  for (let i = 0; i < mask.data.length; i++) mask.data[i] = (data[4 * i + 3] ?? 0) >> 7;
  return mask;
}

/** Read between pixels, so that a line can be placed exactly. Off the plane there is paper. */
export function toneAt({ width, data }: Plane, x: number, y: number): number {
  const column = Math.floor(x - 0.5);
  const row = Math.floor(y - 0.5);
  if (column < 0 || column > width - 2) return 255;
  const right = x - 0.5 - column;
  const down = y - 0.5 - row;
  const at = row * width + column;
  const upper = (data[at] ?? 255) * (1 - right) + (data[at + 1] ?? 255) * right;
  const lower = (data[at + width] ?? 255) * (1 - right) + (data[at + width + 1] ?? 255) * right;
  return upper + (lower - upper) * down;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The usual red, green and blue of these spots. */
export function colourAt({ width, data }: Pixels, spots: readonly Spot[]): number[] {
  const starts = spots.map(([x, y]) => 4 * (Math.floor(y) * width + Math.floor(x)));
  return [0, 1, 2].map((channel) => median(starts.map((at) => data[at + channel] ?? 255)));
}
