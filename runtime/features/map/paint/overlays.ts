import type { MapView } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';

/** In pixels. Closer than this, the lines would only grey the map. */
const FINEST_GRID = 6;
/** As a share of the map's width. */
const INK_WIDTH = 0.003;

/** Draws the grid and the pen's ink. They take only where the map is already painted, so never on covered ground. */
export function paintOverlays(
  pen: CanvasRenderingContext2D,
  { grid, ink = [] }: Pick<MapView, 'grid' | 'ink'>,
  frame: Frame,
): void {
  const across = (percent: number) => frame.x + (percent * frame.width) / 100;
  const down = (percent: number) => frame.y + (percent * frame.height) / 100;
  /** A dark line in a light one shows on any map. */
  function stroke(path: Path2D, width: number, light: string, dark: string): void {
    Object.assign(pen, { strokeStyle: light, lineWidth: width + 2 }).stroke(path);
    Object.assign(pen, { strokeStyle: dark, lineWidth: width }).stroke(path);
  }
  pen.globalCompositeOperation = 'source-atop';
  pen.lineCap = pen.lineJoin = 'round';
  if (grid?.isDrawn && (grid.step[0] * frame.width) / 100 >= FINEST_GRID) {
    const lines = new Path2D();
    for (let x = grid.origin[0]; x <= 100; x += grid.step[0]) lines.rect(across(x), frame.y, 0, frame.height);
    for (let y = grid.origin[1]; y <= 100; y += grid.step[1]) lines.rect(frame.x, down(y), frame.width, 0);
    stroke(lines, 1, '#fff6', '#000a');
  }
  const path = ink.map((line) => `M${line.map(([x, y]) => `${across(x)},${down(y)}`).join('L')}`);
  stroke(new Path2D(path.join('')), frame.width * INK_WIDTH, '#fff', '#17140f');
}
