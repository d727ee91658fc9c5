import type { Polygon } from '../../../contract/adventure';
import type { Fog } from '../../../contract/ground';
import type { Retouching } from '../../../contract/player-view';
import { boxesMeet, boxOfGround, boxOfPatch } from '../../../geometry/ground';
import type { Frame } from '../../../ui/frame';
import { boxFrame, drawIn } from './paint';
import { patchCloth } from './patch-cloth';
import { isDrawing } from './sheet';
import { widen } from '../../../trace/mask';

/** In pixels on screen. */
const SMALL = 58;
/** In percent: as far beyond uncovered ground as the floor in a wall's dent may lie. */
const NEAR = 1;

/**
 * Covers each printed key and each patch. Call it straight after drawing the picture in the same frame: it keeps
 * the pen's transform and compositing, so `source-atop` keeps it inside the fog. If it throws, show nothing.
 */
export function paintPatches(
  pen: CanvasRenderingContext2D,
  { patches, keys = [], aspect, fog }: Retouching & { aspect: number; fog: Fog },
  picture: HTMLImageElement,
  frame: Frame,
  floors: Polygon[] = [],
): void {
  const all = [...keys, ...patches];
  for (const patch of all) {
    // Only ground that touches the patch counts, or it would change, and give itself away, as other rooms are shown.
    const near = fog.filter(
      ({ cover, ground }) => cover || boxesMeet(boxOfGround(ground, aspect), widen(boxOfPatch(patch), NEAR)),
    );
    if (near.every(({ cover }) => cover)) continue;
    const { canvas, box } = patchCloth(picture, { aspect, patch, isKey: keys.includes(patch), all, floors, fog: near });
    const place = boxFrame(box, frame);
    // A shrunk picture blends what is under the patch into the pixels round it, which a small cloth's margin won't reach.
    const isShrunk = !isDrawing(picture) && frame.width * devicePixelRatio < 0.9 * picture.naturalWidth;
    if (isShrunk && Math.max(place.width, place.height) < SMALL) drawIn(pen, canvas, place, 2.4);
    drawIn(pen, canvas, place);
  }
}
