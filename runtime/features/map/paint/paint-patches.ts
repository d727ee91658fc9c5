import type { Patch, Polygon } from '../../../contract/adventure';
import type { Box, Fog } from '../../../contract/ground';
import type { Retouching } from '../../../contract/player-view';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../geometry/ground';
import type { Frame } from '../../../ui/frame';
import { patchCloth } from './patch-cloth';
import { isDrawing } from './sheet';
import { widen } from '../../../trace/mask';

/** In pixels on screen. */
const SMALL = 48;

/** Where a part of the map lies in the frame. */
export const boxFrame = ({ left, top, right, bottom }: Box, frame: Frame): Frame => ({
  x: frame.x + (left * frame.width) / 100,
  y: frame.y + (top * frame.height) / 100,
  width: ((right - left) * frame.width) / 100,
  height: ((bottom - top) * frame.height) / 100,
});

/** A cloth is only woven once some ground near it is uncovered. */
function nearUncovered(holes: Patch[], fog: Fog, aspect: number): Patch[] {
  const uncovered = holes.length > 0 ? fog.map((mark) => boundsOf([mark], aspect)) : [];
  return holes.filter((patch) => uncovered.some((box) => boxesMeet(box, widen(boxOfPatch(patch), 1))));
}

/**
 * Covers each printed key and each patch. Call it straight after drawing the picture in the same frame: it keeps
 * the pen's transform and compositing, so `source-atop` keeps it inside the fog. If it throws, show nothing.
 */
export function paintPatches(
  pen: CanvasRenderingContext2D,
  { patches, keys = [], aspect, fog }: Retouching & { aspect: number; fog?: Fog },
  picture: HTMLImageElement,
  frame: Frame,
  floors: Polygon[] = [],
): void {
  const all = [...keys, ...patches];
  for (const patch of fog ? nearUncovered(all, fog, aspect) : all) {
    const { canvas, box } = patchCloth(picture, aspect, patch, all, floors, fog);
    const { x, y, width, height } = boxFrame(box, frame);
    // A shrunk picture blends what is under the patch into the pixels round it, which a small cloth's margin won't reach.
    const isShrunk = !isDrawing(picture) && frame.width * devicePixelRatio < 0.9 * picture.naturalWidth;
    if (isShrunk && Math.max(width, height) < SMALL) pen.drawImage(canvas, x - 2, y - 2, width + 4, height + 4);
    pen.drawImage(canvas, x, y, width, height);
  }
}
