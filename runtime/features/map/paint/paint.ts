import type { Patch, Point } from '../../../contract/adventure';
import type { Box, Ground } from '../../../contract/ground';
import { memoize } from '../../../contract/memoize';
import { blocksOf, readRows } from '../../../geometry/cells';
import { boxOfPatch } from '../../../geometry/ground';
import { minus } from '../../../geometry/point';
import type { Frame } from '../../../ui/frame';
import { inView } from '../../../ui/map-tool';
import type { Size } from '../../../ui/use-size';

/** Clears the canvas. It is only ever as large as its place on screen, however large the map. */
export function freshCanvas(
  canvas: HTMLCanvasElement | null,
  { width, height }: Size,
): CanvasRenderingContext2D | null {
  if (!canvas) return null;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext('2d');
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

export function pathOf(lines: readonly Point[][]): Path2D {
  const path = new Path2D();
  for (const line of lines) line.forEach((point, i) => (i ? path.lineTo(...point) : path.moveTo(...point)));
  return path;
}

/** Where a part of the map lies in the frame. */
export const boxFrame = ({ left, top, right, bottom }: Box, frame: Frame): Frame => ({
  x: frame.x + (left * frame.width) / 100,
  y: frame.y + (top * frame.height) / 100,
  width: ((right - left) * frame.width) / 100,
  height: ((bottom - top) * frame.height) / 100,
});

/** The same for a patch, by its sides. */
export const boxInView = ([from, to]: Patch, frame: Frame): Box => boxOfPatch([inView(from, frame), inView(to, frame)]);

/** The map at so many pixels to a percent, with the box's corner at the origin. */
export const frameFrom = ({ left, top }: Box, across: number, down: number): Frame => ({
  x: -left * across,
  y: -top * down,
  width: 100 * across,
  height: 100 * down,
});

/** Stretches the picture over a place, and `spread` pixels beyond it. */
export function drawIn(
  pen: CanvasRenderingContext2D,
  picture: CanvasImageSource,
  { x, y, width, height }: Frame,
  spread = 0,
): void {
  pen.drawImage(picture, x - spread, y - spread, width + 2 * spread, height + 2 * spread);
}

const pathOfCells = memoize(({ rows, side }: Ground & { kind: 'cells' }) => {
  const path = new Path2D();
  for (const [from, to] of blocksOf(readRows(rows, side))) path.rect(...from, ...minus(to, from));
  return path;
});

/** Fills the ground with the pen's colour, `spread` pixels wider all round. */
export function paintGround(pen: CanvasRenderingContext2D, ground: Ground, frame: Frame, spread = 0): void {
  pen.strokeStyle = pen.fillStyle;
  if (ground.kind === 'cells') {
    pen.save();
    pen.transform(frame.width / ground.side, 0, 0, frame.height / ground.side, frame.x, frame.y);
    pen.fill(pathOfCells(ground));
    pen.lineJoin = 'bevel';
    pen.lineWidth = (2 * spread * ground.side) / frame.width;
    if (spread > 0) pen.stroke(pathOfCells(ground));
    pen.restore();
    return;
  }
  const points = ground.points.map((point) => inView(point, frame));
  const radius = spread + (ground.kind === 'stroke' ? (ground.radius * frame.width) / 100 : 0);
  const path = pathOf([points]);
  const [first, second] = points;
  if (first && !second) {
    path.arc(...first, Math.max(0, radius), 0, 2 * Math.PI);
    pen.fill(path);
    return;
  }
  if (ground.kind === 'polygon') {
    path.closePath();
    pen.fill(path);
  }
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = 2 * radius;
  if (radius > 0) pen.stroke(path);
}

/** Leaves ink on the uncovered ground, `spread` pixels wider, and nothing elsewhere. */
export function paintUncovered(
  pen: CanvasRenderingContext2D,
  fog: readonly { cover: boolean; ground: Ground }[],
  frame: Frame,
  spread = 0,
): void {
  for (const { cover, ground } of fog) {
    pen.globalCompositeOperation = cover ? 'destination-out' : 'source-over';
    // Covering goes a little wider, or the soft edge of what it covers would show as a ring.
    paintGround(pen, ground, frame, cover ? 1 : spread);
  }
}
