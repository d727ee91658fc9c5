import type { Ground } from '../../../contract/ground';
import { blocksOf, readRows } from '../../../geometry/cells';
import type { Frame } from '../../../ui/frame';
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

const paths = new WeakMap<Ground, Path2D>();

function paintCells(pen: CanvasRenderingContext2D, ground: Ground & { kind: 'cells' }, frame: Frame, spread: number) {
  const path = paths.get(ground) ?? new Path2D();
  if (!paths.has(ground))
    for (const [[left, top], [right, bottom]] of blocksOf(readRows(ground.rows, ground.side)))
      path.rect(left, top, right - left, bottom - top);
  paths.set(ground, path);
  pen.save();
  pen.transform(frame.width / ground.side, 0, 0, frame.height / ground.side, frame.x, frame.y);
  pen.fill(path);
  pen.strokeStyle = pen.fillStyle;
  pen.lineJoin = 'bevel';
  pen.lineWidth = (2 * spread * ground.side) / frame.width;
  if (spread > 0) pen.stroke(path);
  pen.restore();
}

/** Fills the ground with the pen's colour, `spread` pixels wider all round. */
export function paintGround(pen: CanvasRenderingContext2D, ground: Ground, frame: Frame, spread = 0): void {
  if (ground.kind === 'cells') {
    paintCells(pen, ground, frame, spread);
    return;
  }
  const points = ground.points.map(
    ([x, y]) => [frame.x + (x * frame.width) / 100, frame.y + (y * frame.height) / 100] as const,
  );
  const radius = spread + (ground.kind === 'stroke' ? (ground.radius * frame.width) / 100 : 0);
  const [first] = points;
  if (!first) return;
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = pen.fillStyle;
  pen.beginPath();
  if (points.length === 1) {
    pen.arc(...first, Math.max(0, radius), 0, 2 * Math.PI);
    pen.fill();
    return;
  }
  for (const point of points) pen.lineTo(...point);
  if (ground.kind === 'polygon') {
    pen.closePath();
    pen.fill();
  }
  pen.lineWidth = 2 * radius;
  if (radius > 0) pen.stroke();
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
