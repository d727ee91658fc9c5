// Redraws a plain floor, with the lines that run across it.
import type { Box } from '../../../contract/ground';
import type { Spot } from '../../../trace/mask';

/**
 * Fills the hole from the pixels just outside it, in the canvas's own pixels. A line goes on if it comes in at both
 * sides, or at the only side that `isSeen`.
 */
export function drawPlainFloor(
  pen: CanvasRenderingContext2D,
  hole: Box,
  floor: number[],
  isSeen: (spot: Spot) => boolean,
) {
  const { width, height } = pen.canvas;
  const image = pen.getImageData(0, 0, width, height);
  const before = image.data.slice();
  const left = Math.floor(hole.left) - 1;
  const top = Math.floor(hole.top) - 1;
  const right = Math.ceil(hole.right);
  const bottom = Math.ceil(hole.bottom);
  function lineBetween(...ends: Spot[]) {
    const colours = ends
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height && isSeen([x + 0.5, y + 0.5]))
      .map(([x, y]) => [...before.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]);
    const lines = colours.map((colour) => ({
      colour,
      strength: Math.hypot(...colour.map((part, i) => part - (floor[i] ?? 0))),
    }));
    return lines.sort((a, b) => a.strength - b.strength)[0] ?? { colour: floor, strength: 0 };
  }
  const columns = Array.from({ length: width }, (_, x) => lineBetween([x, top], [x, bottom]));
  for (let y = Math.max(0, top + 1); y < Math.min(height, bottom); y++) {
    const row = lineBetween([left, y], [right, y]);
    for (let x = Math.max(0, left + 1); x < Math.min(width, right); x++) {
      const column = columns[x] ?? row;
      image.data.set((column.strength > row.strength ? column : row).colour, 4 * (y * width + x));
    }
  }
  pen.putImageData(image, 0, 0);
}
