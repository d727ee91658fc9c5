import type { Fog } from '../../../contract/ground';
import type { MapView, Retouching } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';
import type { LoadedInset } from './insets';
import { paintOverlays } from './overlays';
import { boxFrame, drawIn, paintUncovered } from './paint';
import { paintPatches } from './paint-patches';
import { evenWall } from './wall/even-wall';

export type PaintedMap = Retouching & { fog: Fog; aspect: number } & Omit<Partial<MapView>, 'fog'>;

/** Paints the players' map onto its uncovered ground, and leaves the rest clear. If it throws, show nothing. */
export function paintMap(
  pen: CanvasRenderingContext2D,
  map: PaintedMap,
  picture: HTMLImageElement,
  insets: readonly LoadedInset[],
  frame: Frame,
): void {
  const wall = evenWall(pen, map, picture, frame);
  // White, as paper is, for a map with a clear background.
  pen.fillStyle = '#fff';
  paintUncovered(pen, map.fog, frame);
  wall?.trim();
  pen.globalCompositeOperation = 'source-atop';
  pen.imageSmoothingQuality = 'high';
  drawIn(pen, picture, frame);
  for (const inset of insets) drawIn(pen, inset.picture, boxFrame(inset.box, frame));
  paintPatches(pen, map, picture, frame, wall?.floors);
  paintOverlays(pen, map, frame);
  wall?.paint();
}
