import { TILE } from '../../contract/device-messages';
import type { MapView } from '../../contract/player-view';
import type { LoadedInset } from '../map/paint/insets';
import { paintMap } from '../map/paint/paint-map';
import { isDrawing, newSheet } from '../map/paint/sheet';

/** A phone holds all the revealed tiles unpacked, at four bytes to the pixel. */
const MOST_PIXELS = 16e6;
/** A drawing has no pixels of its own. */
const DRAWING_PIXELS = 8e6;
/** Where two uncovered shapes meet inside a pixel, their soft edges leave it three quarters opaque at the least. */
const LEAST_OPACITY = 185;
const QUALITY = 0.9;

/** How a picture is cut up. It is painted at `width` by `height`, and each tile is then shrunk by a whole number. */
export interface Tiling {
  picture: HTMLImageElement;
  width: number;
  height: number;
  shrink: number;
}

export function tilingOf(picture: HTMLImageElement, aspect: number): Tiling {
  const width = isDrawing(picture) ? Math.round(Math.sqrt(DRAWING_PIXELS / aspect)) : picture.naturalWidth;
  const height = Math.round(width * aspect);
  return { picture, width, height, shrink: Math.ceil(Math.sqrt((width * height) / MOST_PIXELS)) };
}

/** Makes each pixel either uncovered or empty, so that no soft edge holds a trace of what is covered. Counts the first. */
function hardenEdges({ data }: ImageData): number {
  let kept = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if ((data[alpha] ?? 0) >= LEAST_OPACITY) {
      data[alpha] = 255;
      kept++;
    } else data[alpha] = data[alpha - 1] = data[alpha - 2] = data[alpha - 3] = 0;
  }
  return kept;
}

/** Null if all of it is covered. */
function encodeTile(pixels: ImageData): string | null {
  const kept = hardenEdges(pixels);
  if (kept === 0) return null;
  const whole = newSheet(pixels.width, pixels.height);
  whole.putImageData(pixels, 0, 0);
  const tile = newSheet(TILE, TILE);
  tile.drawImage(whole.canvas, 0, 0, TILE, TILE);
  // A JPEG is much the smaller, but has no clear pixels.
  return tile.canvas.toDataURL(kept === pixels.width * pixels.height ? 'image/jpeg' : 'image/png', QUALITY);
}

/**
 * Tiles that lie together, each as a `data:` address. Fog and patches go on at the picture's own size,
 * so shrinking and encoding never meet a pixel that they hide.
 */
export function paintTiles(
  tiling: Tiling,
  map: MapView,
  insets: LoadedInset[],
  places: { column: number; row: number }[],
) {
  const { picture, width, height, shrink } = tiling;
  const side = TILE * shrink;
  const lefts = places.map(({ column }) => column * side);
  const tops = places.map(({ row }) => row * side);
  const frame = { x: -Math.min(...lefts), y: -Math.min(...tops), width, height };
  const pen = newSheet(frame.x + Math.max(...lefts) + side, frame.y + Math.max(...tops) + side);
  pen.rect(frame.x, frame.y, width, height);
  pen.clip();
  // A device draws the grid itself, sharp at any zoom.
  paintMap(pen, { ...map, grid: undefined }, picture, insets, frame);
  return places.map(({ column, row }) =>
    encodeTile(pen.getImageData(frame.x + column * side, frame.y + row * side, side, side)),
  );
}
