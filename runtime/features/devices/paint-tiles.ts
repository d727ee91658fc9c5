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
/** A tile is painted in parts of this side, so that a reveal in one corner leaves the rest as it was. */
export const PART = TILE / 2;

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

export interface Place {
  column: number;
  row: number;
}

/**
 * Each pixel becomes the mean of the uncovered ones in its square. One that is partly covered counts as covered,
 * so that no soft edge holds a trace of what is hidden. Null if all are covered.
 */
function shrinkUncovered({ data, width }: ImageData, shrink: number): ImageData | null {
  const small = new ImageData(PART, PART);
  const out = small.data;
  let isEmpty = true;
  for (let y = 0; y < PART; y++)
    for (let x = 0; x < PART; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let kept = 0;
      for (let line = y * shrink; line < (y + 1) * shrink; line++) {
        const start = 4 * (line * width + x * shrink);
        for (let i = start; i < start + 4 * shrink; i += 4) {
          if ((data[i + 3] ?? 0) < LEAST_OPACITY) continue;
          red += data[i] ?? 0;
          green += data[i + 1] ?? 0;
          blue += data[i + 2] ?? 0;
          kept++;
        }
      }
      if (kept === 0) continue;
      isEmpty = false;
      const at = 4 * (y * PART + x);
      out[at] = red / kept;
      out[at + 1] = green / kept;
      out[at + 2] = blue / kept;
      out[at + 3] = (255 * kept) / (shrink * shrink);
    }
  return isEmpty ? null : small;
}

/**
 * Parts that lie together. Fog and patches go on at the picture's own size,
 * so shrinking and encoding never meet a pixel that they hide.
 */
export function paintParts(tiling: Tiling, map: MapView, insets: LoadedInset[], places: Place[]) {
  const { picture, width, height, shrink } = tiling;
  const side = PART * shrink;
  const lefts = places.map(({ column }) => column * side);
  const tops = places.map(({ row }) => row * side);
  const frame = { x: -Math.min(...lefts), y: -Math.min(...tops), width, height };
  const pen = newSheet(frame.x + Math.max(...lefts) + side, frame.y + Math.max(...tops) + side);
  pen.rect(frame.x, frame.y, width, height);
  pen.clip();
  // A device draws the grid itself, sharp at any zoom.
  paintMap(pen, { ...map, grid: undefined }, picture, insets, frame);
  return places.map(({ column, row }) =>
    shrinkUncovered(pen.getImageData(frame.x + column * side, frame.y + row * side, side, side), shrink),
  );
}

function isOpaque({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

/** The parts of one tile, as a `data:` address. */
export function encodeTile(parts: (Place & { pixels: ImageData })[]): string {
  const tile = newSheet(TILE, TILE);
  for (const { column, row, pixels } of parts) tile.putImageData(pixels, (column * PART) % TILE, (row * PART) % TILE);
  // A JPEG is much the smaller, but has no clear pixels.
  const isFull = parts.length === (TILE / PART) ** 2 && parts.every(({ pixels }) => isOpaque(pixels));
  return tile.canvas.toDataURL(isFull ? 'image/jpeg' : 'image/png', QUALITY);
}
