import type { Patch, Polygon } from '../../../contract/adventure';
import type { Box, Fog } from '../../../contract/ground';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../geometry/ground';
import { encloses } from '../../../geometry/polygon';
import { isInBox, widen, type Spot } from '../../../trace/mask';
import { FEATHER, findPiece } from './find-piece';
import { paintUncovered } from './paint';
import { drawPlainFloor } from './plain-floor';
import { isDrawing, newSheet, rememberFor } from './sheet';
import { colourAt, pixelsIn, tonesOf } from './tones';

/** What a patch or a painted-out key looks like. It is opaque over that, and fades out round it. */
export interface Cloth {
  canvas: HTMLCanvasElement;
  /** Where it lies, in percent. */
  box: Box;
  /** It is a piece of the picture, and not redrawn. */
  isCopy: boolean;
}

/** In the search's pixels: a patch's longer side, and how far from it a piece is looked for. */
const SIDE = 40;
const REACH = 4 * SIDE;
/** In percent. A tiny patch is not magnified further, or a copy from across the map would need a huge canvas. */
const SMALLEST = 1.5;
/** The longer side of a cloth, at most. */
const FINEST = 240;

/** Clears the pen's canvas beyond the box, gradually. */
function fadeRound(pen: CanvasRenderingContext2D, box: Box): void {
  const { left, top, right, bottom } = widen(box, FEATHER);
  pen.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [
    [right, top],
    [left, bottom],
  ] as const) {
    const fade = pen.createLinearGradient(left, top, x, y);
    // The first part of the margin stays opaque, for the pixels that the patch's edge cuts through.
    const share = (0.7 * FEATHER) / (x - left + y - top);
    for (const stop of [0, share, 1 - share, 1]) fade.addColorStop(stop, stop % 1 ? '#000' : '#0000');
    pen.fillStyle = fade;
    pen.fillRect(left - SIDE, top - SIDE, right - left + 2 * SIDE, bottom - top + 2 * SIDE);
  }
}

/** The part of the picture that a patch is filled from, in percent, and the search's pixels to a percent. */
function viewRound(patch: Patch, aspect: number) {
  const box = boxOfPatch(patch);
  const across = SIDE / Math.max(box.right - box.left, (box.bottom - box.top) * aspect, SMALLEST);
  const down = across * aspect;
  const from = patch[2] ?? patch[0];
  return {
    left: Math.max(0, Math.min(box.left, from[0]) - REACH / across),
    top: Math.max(0, Math.min(box.top, from[1]) - REACH / down),
    right: Math.min(100, Math.max(box.left, from[0]) + (REACH + SIDE) / across),
    bottom: Math.min(100, Math.max(box.top, from[1]) + (REACH + SIDE) / down),
    across,
    down,
  };
}

function weave(
  picture: HTMLImageElement,
  aspect: number,
  patch: Patch,
  others: Patch[],
  floors: Polygon[],
  fog?: Fog,
): Cloth {
  const view = viewRound(patch, aspect);
  const inView = ([x, y]: Spot): Spot => [(x - view.left) * view.across, (y - view.top) * view.down];
  const boxInView = ([from, to]: Patch) => boxOfPatch([inView(from), inView(to)]);
  const [x, y] = inView([0, 0]);
  const frame = { x, y, width: 100 * view.across, height: 100 * view.down };
  const pixels = pixelsIn(picture, frame, ...inView([view.right, view.bottom]));
  const hole = boxInView(patch);
  const floorsInView = floors.map((floor) => floor.map(inView));
  const [[left, top], , from] = patch;
  // A pixel at a patch's edge holds some of what it hides.
  const hidden = [patch, ...others].map((one) => widen(boxInView(one), 0.5));
  const isFloor = (spot: Spot) => floors.length === 0 || floorsInView.some((floor) => encloses(floor, spot));
  const mask = newSheet(pixels.width, pixels.height);
  paintUncovered(mask, fog ?? [], frame);
  const { data, width } = mask.getImageData(0, 0, pixels.width, pixels.height);
  const isUncovered = (x: number, y: number) => !fog || !!data[4 * (Math.floor(y) * width + Math.floor(x)) + 3];
  const { shift, rim } = findPiece(
    { tones: tonesOf(pixels), hole, hidden, isFloor, isUncovered },
    from && [(from[0] - left) * view.across, (from[1] - top) * view.down],
  );

  // The cloth's pixels are the picture's own where they can be, so that it is no sharper and no softer.
  const finest = (FINEST / SIDE) * view.across;
  const isOwnSize = !isDrawing(picture) && picture.naturalWidth / 100 <= finest;
  const across = isOwnSize ? picture.naturalWidth / 100 : finest;
  const down = isOwnSize ? picture.naturalHeight / 100 : finest * aspect;
  const edge = widen(hole, FEATHER);
  const box = {
    left: Math.floor((view.left + edge.left / view.across) * across) / across,
    top: Math.floor((view.top + edge.top / view.down) * down) / down,
    right: Math.ceil((view.left + edge.right / view.across) * across) / across,
    bottom: Math.ceil((view.top + edge.bottom / view.down) * down) / down,
  };
  const pen = newSheet((box.right - box.left) * across, (box.bottom - box.top) * down);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(across / view.across, down / view.down);
  const corner = inView([box.left, box.top]);
  pen.translate(-corner[0], -corner[1]);
  pen.imageSmoothingEnabled = !isOwnSize;
  pen.drawImage(picture, x - (shift?.[0] ?? 0), y - (shift?.[1] ?? 0), frame.width, frame.height);
  if (!shift) {
    const scale = across / view.across;
    const inCloth = (one: Box) =>
      boxOfPatch([
        [(one.left - corner[0]) * scale, (one.top - corner[1]) * scale],
        [(one.right - corner[0]) * scale, (one.bottom - corner[1]) * scale],
      ]);
    const isSeen = (spot: Spot) => isFloor(spot) && !hidden.slice(1).some((other) => isInBox(other, spot));
    drawPlainFloor(pen, inCloth(widen(hole, 0.5)), colourAt(pixels, rim), (spot) =>
      isSeen([corner[0] + spot[0] / scale, corner[1] + spot[1] / scale]),
    );
  }
  fadeRound(pen, hole);
  return { canvas: pen.canvas, box, isCopy: !!shift };
}

const remember = rememberFor<Cloth>(2000);
/** These go stale as the party walks, so fewer are kept. */
const rememberInFog = rememberFor<Cloth>(400);

/**
 * `all` are the patches and keys on the picture: none is filled with what another hides. Where the edge of one of the
 * `floors` runs through the patch, only the floor need match. Nothing that the `fog` covers is copied, unless the GM
 * chose it. Throws if the picture can't be read.
 */
export function patchCloth(
  picture: HTMLImageElement,
  aspect: number,
  patch: Patch,
  all: Patch[],
  floors: Polygon[],
  fog?: Fog,
) {
  const view = viewRound(patch, aspect);
  const others = all.filter((other) => other !== patch && boxesMeet(boxOfPatch(other), view));
  const reach = widen(boxOfPatch(patch), 0.5);
  const crossings = floors.map((floor) => floor.filter((at) => isInBox(reach, at)));
  const crossing = floors.filter((_, i) => crossings[i]?.length);
  const question = [patch, others, crossings.flat()];
  const cloth = remember(picture, question, () => weave(picture, aspect, patch, others, crossing));
  if (!fog || !cloth.isCopy || patch[2]) return cloth;
  // Only ground that touches the patch counts, or it would change, and give itself away, as other rooms are shown.
  const near = fog.filter((mark) => mark.cover || boxesMeet(boundsOf([mark], aspect), reach));
  return rememberInFog(picture, [question, near], () => weave(picture, aspect, patch, others, crossing, near));
}
