// Redraws a plain floor, with the lines that run across it.
import type { Box } from '../../../contract/ground';
import type { Spot } from '../../../trace/mask';
import { median } from './tones';

/** A pixel beside the hole, and how far its colour is from the floor's. */
interface Line {
  colour: number[];
  strength: number;
}

/** A side that is mostly this strong lies along a line, even a pale one. */
const INK = 40;
/** A line is so many times stronger than the floor's grain, which would otherwise be drawn out into streaks. */
const LINE = 2.5;

/**
 * Fills the hole from the pixels just outside it, in the canvas's own pixels. A line goes on if it comes in at both
 * sides, or at the only side that `isSeen`. Where both sides lie along lines, as those of a whole square do, it is read
 * at the canvas's edges.
 */
export function drawPlainFloor(
  pen: CanvasRenderingContext2D,
  hole: Box,
  { colour: floor, grain }: { colour: number[]; grain: number },
  isSeen: (spot: Spot) => boolean,
) {
  const { width, height } = pen.canvas;
  const image = pen.getImageData(0, 0, width, height);
  const before = image.data.slice();
  const left = Math.floor(hole.left) - 1;
  const top = Math.floor(hole.top) - 1;
  const right = Math.ceil(hole.right);
  const bottom = Math.ceil(hole.bottom);
  const bare = { colour: floor, strength: 0 };
  function lineAt(x: number, y: number): Line | null {
    if (x < 0 || y < 0 || x >= width || y >= height || !isSeen([x + 0.5, y + 0.5])) return null;
    const colour = [...before.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    const strength = Math.hypot(...colour.map((part, i) => part - (floor[i] ?? 0)));
    return strength < LINE * grain ? bare : { colour, strength };
  }
  function linesBetween(...sides: (Line | null)[][]): Line[] {
    // A side that lies along a line would spread it over the whole hole.
    const isClear = (side: (Line | null)[]) =>
      side.some(Boolean) && median(side.flatMap((line) => line?.strength ?? [])) < INK;
    const near = sides.slice(0, 2);
    const [one = [], other = []] = (near.some(isClear) ? near : sides).filter(isClear);
    return one.map(
      (line, i) => [line, other[i]].flatMap((end) => end ?? []).sort((a, b) => a.strength - b.strength)[0] ?? bare,
    );
  }
  const columns = linesBetween(
    ...[top, bottom, 0, height - 1].map((y) => Array.from({ length: width }, (_, x) => lineAt(x, y))),
  );
  const rows = linesBetween(
    ...[left, right, 0, width - 1].map((x) => Array.from({ length: height }, (_, y) => lineAt(x, y))),
  );
  for (let y = Math.max(0, top + 1); y < Math.min(height, bottom); y++) {
    const row = rows[y] ?? bare;
    for (let x = Math.max(0, left + 1); x < Math.min(width, right); x++) {
      const column = columns[x] ?? row;
      image.data.set((column.strength > row.strength ? column : row).colour, 4 * (y * width + x));
    }
  }
  pen.putImageData(image, 0, 0);
}
