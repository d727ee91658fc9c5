import type { Point } from '../../../contract/adventure';
import type { MapView } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';
import { inView } from '../../../ui/map-tool';
import { pathOf } from './paint';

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
  /** A dark line in a light one shows on any map. */
  function stroke(lines: Point[][], width: number, light: string, dark: string): void {
    const path = pathOf(lines.map((line) => line.map((point) => inView(point, frame))));
    Object.assign(pen, { strokeStyle: light, lineWidth: width + 2 }).stroke(path);
    Object.assign(pen, { strokeStyle: dark, lineWidth: width }).stroke(path);
  }
  pen.globalCompositeOperation = 'source-atop';
  pen.lineCap = pen.lineJoin = 'round';
  if (grid?.isDrawn && (grid.step[0] * frame.width) / 100 >= FINEST_GRID) {
    const lines: Point[][] = [];
    for (let x = grid.origin[0]; x <= 100; x += grid.step[0])
      lines.push([
        [x, 0],
        [x, 100],
      ]);
    for (let y = grid.origin[1]; y <= 100; y += grid.step[1])
      lines.push([
        [0, y],
        [100, y],
      ]);
    stroke(lines, 1, '#fff6', '#000a');
  }
  stroke(ink, frame.width * INK_WIDTH, '#fff', '#17140f');
}
