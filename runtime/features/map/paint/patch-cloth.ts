import type { Patch, Polygon } from '../../../contract/adventure';
import type { Box, Fog } from '../../../contract/ground';
import { boxesMeet, boxOfGround, boxOfPatch, polygonGround, uncovering } from '../../../geometry/ground';
import { divided, minus, plus } from '../../../geometry/point';
import { isInBox, valueAt, widen, type Spot } from '../../../trace/mask';
import { brightnessOf } from '../../../trace/tones';
import { inView } from '../../../ui/map-tool';
import { FEATHER, findPiece } from './find-piece';
import { boxInView, frameFrom } from './paint';
import { drawPlainFloor } from './plain-floor';
import { blendRim } from './rough-floor';
import { isDrawing, newSheet, rememberFor } from './sheet';
import { colourAt, drawOnPaper, pixelsIn, uncoveredIn } from './tones';

/** What a patch or a painted-out key looks like. It is opaque over that, and fades out round it. */
export interface Cloth {
  canvas: HTMLCanvasElement;
  /** Where it lies, in percent. */
  box: Box;
}

/** In the search's pixels: a patch's longer side, and how far from it a piece is looked for. */
const SIDE = 40;
const REACH = 4 * SIDE;
/** In percent. A tiny patch is not magnified further, or a copy from across the map would need a huge canvas. */
const SMALLEST = 1.5;
/** In the search's pixels: how far a cloth reaches round its patch, which is past a heavy grid line. */
const MARGIN = 7;
/** The longer side of a cloth, at most. */
const FINEST = 240;
/** A floor whose tone usually strays this far would be redrawn as streaks. */
const ROUGH = 7;

/** Clears the pen's canvas beyond the box, gradually. */
function fadeRound(pen: CanvasRenderingContext2D, box: Box, margin: number): void {
  const { left, top, right, bottom } = widen(box, margin);
  pen.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [
    [right, top],
    [left, bottom],
  ] as const) {
    const fade = pen.createLinearGradient(left, top, x, y);
    // The first part of the margin stays opaque, for the pixels that the patch's edge cuts through.
    const share = (0.7 * margin) / (x - left + y - top);
    for (const stop of [0, share, 1 - share, 1]) fade.addColorStop(stop, stop % 1 ? '#000' : '#0000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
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

/** All that a cloth depends on but the picture. */
interface Order {
  aspect: number;
  patch: Patch;
  isKey: boolean;
  /** The patches and keys on the picture: none is filled with what another hides. */
  all: Patch[];
  /** Where the edge of one runs through the patch, only the floor need match. */
  floors: Polygon[];
  /** Nothing that it covers is copied, unless the GM chose it. */
  fog: Fog;
}

function weave(picture: HTMLImageElement, { aspect, patch, isKey, all, floors, fog }: Order): Cloth {
  const view = viewRound(patch, aspect);
  const frame = frameFrom(view, view.across, view.down);
  const size = inView([view.right, view.bottom], frame);
  const pixels = pixelsIn(picture, frame, ...size);
  const hole = boxInView(patch, frame);
  // A pixel at a patch's edge holds some of what it hides.
  const hidden = [patch, ...all].map((one) => widen(boxInView(one, frame), 0.5));
  /** Tells the spots on this ground. Where there is none, all are. */
  function testFor(ground: Fog): (spot: Spot) => boolean {
    const mask = ground.length > 0 && uncoveredIn(ground, frame, ...size);
    return ([x, y]) => !mask || valueAt(mask, x - 0.5, y - 0.5) > 0;
  }
  const [corner, , from] = patch;
  const isFloor = testFor(floors.map(polygonGround).map(uncovering));
  const isUncovered = testFor(from ? [] : fog);
  const { shift, rim, grain } = findPiece(
    { tones: brightnessOf(pixels), hole, hidden, isFloor, isUncovered },
    from && minus(inView(from, frame), inView(corner, frame)),
  );

  // The cloth's pixels are the picture's own where they can be, so that it is no sharper and no softer.
  const finest = (FINEST / SIDE) * view.across;
  const isOwnSize = !isDrawing(picture) && picture.naturalWidth / 100 <= finest;
  const across = isOwnSize ? picture.naturalWidth / 100 : finest;
  const down = isOwnSize ? picture.naturalHeight / 100 : finest * aspect;
  const scale = across / view.across;
  const edge = widen(boxInView(patch, { x: 0, y: 0, width: 100 * across, height: 100 * down }), MARGIN * scale);
  const box = {
    left: Math.floor(edge.left) / across,
    top: Math.floor(edge.top) / down,
    right: Math.ceil(edge.right) / across,
    bottom: Math.ceil(edge.bottom) / down,
  };
  const own = frameFrom(box, across, down);
  const pen = newSheet(...inView([box.right, box.bottom], own));
  function copyPicture([x, y]: Spot): void {
    pen.imageSmoothingEnabled = !isOwnSize;
    drawOnPaper(pen, picture, { ...own, x: own.x - x * scale, y: own.y - y * scale });
  }
  if (shift) copyPicture(shift);
  else if (isKey && grain >= ROUGH && rim.some(isUncovered)) {
    // A blend would break the wall that a secret door is in, so only a key gets one.
    const blend = blendRim(pixels, widen(hole, MARGIN), rim.filter(isUncovered));
    pen.drawImage(blend, 0, 0, pen.canvas.width, pen.canvas.height);
  } else {
    copyPicture([0, 0]);
    const colour = colourAt(pixels, rim);
    // The margin is the picture itself, and must not bring back what a neighbour hides.
    pen.fillStyle = `rgb(${String(colour)})`;
    for (const { left, top, right, bottom } of all.map((other) => boxInView(other, own)))
      pen.fillRect(left, top, right - left, bottom - top);
    const origin = inView([box.left, box.top], frame);
    const isSeen = (spot: Spot) => isFloor(spot) && !hidden.slice(1).some((other) => isInBox(other, spot));
    drawPlainFloor(pen, widen(boxInView(patch, own), scale / 2), { colour, grain }, (spot) =>
      isSeen(plus(origin, divided(spot, [scale, scale]))),
    );
  }
  fadeRound(pen, boxInView(patch, own), FEATHER * scale);
  return { canvas: pen.canvas, box };
}

const remember = rememberFor<Cloth>(1000);

/** Throws if the picture can't be read. */
export function patchCloth(picture: HTMLImageElement, order: Order): Cloth {
  const { patch, aspect } = order;
  const view = viewRound(patch, aspect);
  const all = order.all.filter((other) => other !== patch && boxesMeet(boxOfPatch(other), view));
  const fog = order.fog.filter(({ ground }) => boxesMeet(boxOfGround(ground, aspect), view));
  const reach = widen(boxOfPatch(patch), 0.5);
  const floors = order.floors.filter((floor) => floor.some((at) => isInBox(reach, at)));
  const crossings = floors.flat().filter((at) => isInBox(reach, at));
  return remember(picture, [patch, order.isKey, all, crossings, fog], () =>
    weave(picture, { ...order, all, floors, fog }),
  );
}
