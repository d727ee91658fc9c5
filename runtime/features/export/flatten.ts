import { clamp } from '../../geometry/numbers';
import { isDrawing, newSheet } from '../map/paint/sheet';
import type { RecapMap } from './recap-page';
import { boundsOf } from '../../geometry/ground';
import { loadInsets } from '../map/paint/insets';
import { paintMap } from '../map/paint/paint-map';

/** In pixels. No canvas is larger, however large the picture. */
const LONGEST = 2000;
/** In percent of the map's width. */
const MARGIN = 2;

/** A canvas for this share of the picture, and the size at which the whole picture is drawn on it. */
function sheetFor(picture: HTMLImageElement, aspect: number, across: number, down: number) {
  const fullWidth = isDrawing(picture) ? (2 * LONGEST) / Math.max(1, aspect) : picture.naturalWidth;
  const width = Math.min(fullWidth, LONGEST / Math.max(across, aspect * down));
  const height = width * aspect;
  return { pen: newSheet(width * across, height * down), width, height };
}

/** Only the pixels: whatever else the file held, such as a title or a hidden layer, stays behind. */
export function flatHandout(picture: HTMLImageElement): string {
  const { pen, width, height } = sheetFor(picture, picture.naturalHeight / picture.naturalWidth || 1, 1, 1);
  pen.drawImage(picture, 0, 0, width, height);
  return pen.canvas.toDataURL('image/webp', 0.9);
}

/** The uncovered ground on black, cut close so that it doesn't tell how much more there is. Null where there is none. */
export async function flatMap(picture: HTMLImageElement, map: RecapMap): Promise<string | null> {
  const { fog, aspect } = map;
  const bounds = boundsOf(fog, aspect);
  if (!bounds) return null;
  const share = (percent: number) => clamp(percent / 100, 0, 1);
  const left = share(bounds.left - MARGIN);
  const right = share(bounds.right + MARGIN);
  const top = share(bounds.top - MARGIN / aspect);
  const bottom = share(bounds.bottom + MARGIN / aspect);
  const { pen, width, height } = sheetFor(picture, aspect, right - left, bottom - top);
  const frame = { x: -Math.round(left * width), y: -Math.round(top * height), width, height };
  paintMap(pen, map, picture, await loadInsets(map.insets), frame);
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = '#000';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas.toDataURL('image/png');
}
