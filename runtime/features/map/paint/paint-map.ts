import type { MapView, Retouching } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';
import { paintInsets, type LoadedInset } from './insets';
import { paintOverlays } from './overlays';
import { paintUncovered } from './paint';
import { paintPatches } from './paint-patches';
import { EvenWall } from './wall/even-wall';

type PaintedMap = Pick<MapView, 'fog' | 'aspect'> & Retouching & Partial<MapView>;

/** Paints the players' map onto its uncovered ground, and leaves the rest clear. If it throws, show nothing. */
export function paintMap(
  pen: CanvasRenderingContext2D,
  map: PaintedMap,
  picture: HTMLImageElement,
  insets: readonly LoadedInset[],
  frame: Frame,
): void {
  const { fog, rooms } = map;
  const wall = rooms && new EvenWall(picture, fog, { ...map, rooms });
  // White, as paper is, for a map with a clear background.
  pen.fillStyle = '#fff';
  paintUncovered(pen, fog, frame);
  wall?.fillDents(pen, frame);
  wall?.trim(pen, frame);
  pen.globalCompositeOperation = 'source-atop';
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, frame.x, frame.y, frame.width, frame.height);
  paintInsets(pen, insets, frame);
  paintPatches(pen, map, picture, frame, wall?.floors);
  paintOverlays(pen, map, frame);
  wall?.paint(pen, frame);
}
