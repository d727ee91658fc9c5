// Finds where a letter might be by its slanting edges alone. Walls and grid lines have none, so it may touch them.
import type { Box } from './box';
import { summerOf, type Plane } from './planes';

export interface Curl extends Box {
  /** How much slanting edge the poorest of its quarters has, beyond what lies round it. */
  score: number;
}

/** Of 255, for each pixel. Less is grain. */
const LEAST_SCORE = 1.5;
/** How much the edges round a box count against it. Hatching may come right up to a letter. */
const ROUND_WEIGHT = 0.4;
/** In sides of a box. */
const MARGIN = 0.3;
const STEP = 1 / 7;

/** The squares with these sides that have slanting edges all through them, and more than the squares beside them. */
export function findCurls(plane: Plane, sides: readonly number[]): Curl[] {
  const { width, height, data } = plane;
  const sum = summerOf(plane, (at) => {
    if (at < width || at >= data.length - width) return 0;
    const across = (data[at + 1] ?? 0) - (data[at - 1] ?? 0);
    const down = (data[at + width] ?? 0) - (data[at - width] ?? 0);
    return Math.min(Math.abs(across), Math.abs(down));
  });
  return sides.flatMap((side) => {
    const half = Math.round(side / 2);
    const reach = Math.round(side * (0.5 + MARGIN));
    const step = Math.max(1, Math.round(side * STEP));
    const columns = Math.ceil(width / step);
    const scores = new Float32Array(columns * Math.ceil(height / step));
    for (let y = step * Math.ceil(half / step); y + half <= height; y += step) {
      for (let x = step * Math.ceil(half / step); x + half <= width; x += step) {
        const inside = sum(x - half, y - half, x + half, y + half);
        if (inside < LEAST_SCORE * side * side) continue;
        const upper = sum(x - half, y - half, x + half, y);
        const upperLeft = sum(x - half, y - half, x, y);
        const lowerLeft = sum(x - half, y, x, y + half);
        const poorest = Math.min(upperLeft, upper - upperLeft, lowerLeft, inside - upper - lowerLeft);
        const all = sum(
          Math.max(0, x - reach),
          Math.max(0, y - reach),
          Math.min(width, x + reach),
          Math.min(height, y + reach),
        );
        const round = (all - inside) / (4 * (reach * reach - half * half));
        scores[(y / step) * columns + x / step] = poorest / (half * half) - ROUND_WEIGHT * round;
      }
    }
    const around = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
    const curls: Curl[] = [];
    for (let at = 0; at < scores.length; at++) {
      const score = scores[at] ?? 0;
      // Of two that are equal, the later is kept.
      if (score < LEAST_SCORE || around.some((by) => (scores[at + by] ?? 0) > score - (by > 0 ? 1e-3 : 0))) continue;
      const left = (at % columns) * step - side / 2;
      const top = Math.floor(at / columns) * step - side / 2;
      curls.push({ left, top, right: left + side, bottom: top + side, score });
    }
    return curls;
  });
}

/** The sides, in pixels, that marks are looked for at. A larger mark is looked for on a halved plane. */
export const MARK_SIDES = [7.5, 9.5, 12, 15];
/** What the networks are shown round a mark, in its sides, so that they see whether it is part of a word. */
const CONTEXT = 0.1;

export function withContext({ left, top, right, bottom }: Box): Box {
  const margin = CONTEXT * (bottom - top);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
