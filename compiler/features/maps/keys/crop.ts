import { heightOf, widthOf } from '../../../core/box';
import { middleOf, type Box } from './box';
import type { Plane } from './planes';

/** The side of what the networks see. A character is 16 of it high, and the rest shows what it stands among. */
export const CROP = 24;
const HIGH = 16;
const WIDE = 13;
/** Of 255. Fainter marks are texture. */
const LEAST_CONTRAST = 36;

const columns = new Int32Array(CROP);
const shares = new Float32Array(CROP);
const within = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** The ink of the box's strongest pixel, and of the weakest in it or next to it. */
function extremes({ width, height, data }: Plane, box: Box): { most: number; least: number } {
  let most = 0;
  let least = 255;
  const right = Math.min(width, box.right + 1);
  const bottom = Math.min(height, box.bottom + 1);
  for (let y = Math.max(0, Math.round(box.top) - 1); y < bottom; y++) {
    const isInRow = y >= box.top && y < box.bottom;
    for (let x = Math.max(0, Math.round(box.left) - 1); x < right; x++) {
      const ink = data[y * width + x] ?? 0;
      if (ink < least) least = ink;
      if (ink > most && isInRow && x >= box.left && x < box.right) most = ink;
    }
  }
  return { most, least };
}

/** Fills `crop` with the box and its surroundings: 1 for its ink, 0 for its ground. False where it is too faint. */
export function cutOut(plane: Plane, box: Box, crop: Float32Array): boolean {
  const { width, height, data } = plane;
  const { most, least } = extremes(plane, box);
  if (most - least < LEAST_CONTRAST) return false;
  const middle = middleOf(box);
  const down = heightOf(box) / HIGH;
  // Condensed and wide faces are brought halfway to the usual width.
  const across = Math.sqrt(Math.max(widthOf(box), heightOf(box) * 0.3) * heightOf(box) * 0.7) / WIDE;
  for (let i = 0; i < CROP; i++) {
    const x = within(middle.x + (i + 0.5 - CROP / 2) * across - 0.5, width - 1.001);
    columns[i] = x;
    shares[i] = x % 1;
  }
  let groundSum = least;
  let groundCount = 1;
  for (let row = 0; row < CROP; row++) {
    const y = within(middle.y + (row + 0.5 - CROP / 2) * down - 0.5, height - 1.001);
    const start = Math.floor(y) * width;
    const lowerShare = y % 1;
    for (let i = 0; i < CROP; i++) {
      const at = start + (columns[i] ?? 0);
      const share = shares[i] ?? 0;
      const upper = (data[at] ?? 0) * (1 - share) + (data[at + 1] ?? 0) * share;
      const lower = (data[at + width] ?? 0) * (1 - share) + (data[at + width + 1] ?? 0) * share;
      const ink = upper + (lower - upper) * lowerShare;
      crop[row * CROP + i] = ink;
      if (ink * 2 > most + least) continue;
      groundSum += ink;
      groundCount++;
    }
  }
  const ground = groundSum / groundCount;
  const scale = 1 / (most - ground);
  for (let i = 0; i < crop.length; i++) crop[i] = Math.min(1.5, Math.max(-0.5, ((crop[i] ?? 0) - ground) * scale));
  return most - ground >= LEAST_CONTRAST;
}
