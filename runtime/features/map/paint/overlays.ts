import type { MapView } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';

/** In pixels. Closer than this, the lines would only grey the map. */
const FINEST_GRID = 6;

/** Draws the grid for the players. It takes only where the map is already painted, so none of it is on covered ground. */
export function paintOverlays(pen: CanvasRenderingContext2D, { grid }: Pick<MapView, 'grid'>, frame: Frame): void {
  const across = (percent: number) => frame.x + (percent * frame.width) / 100;
  const down = (percent: number) => frame.y + (percent * frame.height) / 100;
  pen.globalCompositeOperation = 'source-atop';
  if (!grid?.isDrawn || (grid.step[0] * frame.width) / 100 < FINEST_GRID) return;
  const lines = new Path2D();
  for (let x = grid.origin[0]; x <= 100; x += grid.step[0]) lines.rect(across(x), frame.y, 0, frame.height);
  for (let y = grid.origin[1]; y <= 100; y += grid.step[1]) lines.rect(frame.x, down(y), frame.width, 0);
  // A dark line in a light one shows on any map.
  for (const look of [
    { strokeStyle: '#fff6', lineWidth: 3 },
    { strokeStyle: '#000a', lineWidth: 1 },
  ])
    Object.assign(pen, look).stroke(lines);
}
