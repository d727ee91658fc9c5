import { blank, sideOf, type Plane, type Spot } from './mask';

/** As a share of the picture's side. Planks, barrels and bushes are shorter than a wall. */
const SHORTEST_WALL = 0.05;
/** A slanted or gently curved wall lies nearly along one of these. */
const HEADINGS: Spot[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
  [2, 1],
  [-2, 1],
  [1, 2],
  [-1, 2],
];
/** How much darker a line is than the ground beside it, in percent. Texture gives up to `weak`. */
const DEPTH = { weak: 15, strong: 45 };
const INK_AT_STRONG = 66;

/**
 * Ink, from 0 to 100, for long lines that are darker than the ground on both sides. On a painted map those are the walls.
 * Grass and water are dark but wide, and a path's edge is dark on one side only.
 */
export function straightLinesOf(sharp: Plane): Plane {
  const { width, data } = sharp;
  const ink = blank(sharp);
  for (const [dx, dy] of HEADINGS) {
    const along = dx + dy * width;
    const across = Math.abs(dx) > dy ? 2 * width : 2;
    const steps = Math.round((sideOf(sharp) * SHORTEST_WALL) / Math.hypot(dx, dy));
    const length = steps * along;
    const middle = (steps >> 1) * along;
    // The sum of the stretch of line that ends at each pixel.
    const sums = new Int32Array(data.length);
    for (let i = along; i < data.length; i++) {
      sums[i] = (sums[i - along] ?? 0) + (data[i] ?? 0) - (i >= length + along ? (data[i - length] ?? 0) : 0);
    }
    // A thick line must be far darker than a thin one, or the grass between two paths would pass for one.
    const groundAt = (i: number, aside: number) =>
      Math.max(sums[i + aside] ?? 0, sums[i + 2 * aside] ?? 0, (sums[i + 4 * aside] ?? 0) / 2);
    // A door or a window is a weak stretch between two strong ones.
    const lastStrong = new Int32Array(data.length);
    for (let i = length + 4 * across; i < data.length - 4 * across; i++) {
      const ground = Math.min(groundAt(i, -across), groundAt(i, across));
      // In near black, noise would pass for lines.
      const depth = (100 * (ground - (sums[i] ?? 0))) / (ground + 5 * steps);
      if (depth < DEPTH.weak) continue;
      const last = lastStrong[i - along] ?? 0;
      const isStrong = depth > DEPTH.strong;
      lastStrong[i] = isStrong ? i : last;
      const strength = Math.min(100, ((depth - DEPTH.weak) * INK_AT_STRONG) / (DEPTH.strong - DEPTH.weak));
      for (let at = isStrong && last ? last + along : i; at <= i; at += along) {
        ink.data[at - middle] = Math.max(ink.data[at - middle] ?? 0, strength);
      }
    }
  }
  return ink;
}
