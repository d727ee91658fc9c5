import { distanceFrom, growRound, STEP } from './distance';
import {
  bestOf,
  boxRound,
  crop,
  fillOf,
  heightOf,
  invert,
  maskOf,
  moveBox,
  quantile,
  sideOf,
  widen,
  widthOf,
  type Plane,
  type Spot,
} from './mask';
import { boundsOf, maskOfPieces, piecesOf, touchesRim, type Piece } from './pieces';
import type { FoundKey } from './printed-key';
import { groundAt } from './tones';

const WHITE = 205;
const BLACK = 20;
/** How far beyond a number's edge its ground is looked at, in pixels. */
const GROUND = 6;

/** The white shapes that could be the digits of a number at the middle of the plane. */
function digitsIn(white: Plane, side: number): Piece[] {
  const middle = white.width >> 1;
  const away = (piece: Piece) =>
    Math.max(piece.left - middle, middle - piece.right, piece.top - middle, middle - piece.bottom);
  const shapes = piecesOf(white, 1).filter((piece) => {
    const height = heightOf(piece);
    const isTall = height > side * 0.018 && widthOf(piece) < height * 0.9;
    return isTall && fillOf(piece, piece.area) > 0.25 && away(piece) < height * 0.5 && !touchesRim(piece, white);
  });
  const nearest = bestOf(shapes, (shape) => -away(shape));
  if (!nearest) return [];
  const slack = heightOf(nearest) * 0.15;
  return shapes.filter(
    ({ top, bottom }) => Math.abs(top - nearest.top) < slack && Math.abs(bottom - nearest.bottom) < slack,
  );
}

/** Painted maps print bold white numbers with a dark edge, which would pass for small rooms. */
export function whiteNumberAt(grey: Plane, pin: Spot, paper: number | null): FoundKey | null {
  const around = boxRound(pin, sideOf(grey) * 0.15);
  const white = maskOf(crop(grey, around), (tone) => tone > WHITE);
  const digits = digitsIn(white, sideOf(grey));
  const [first] = digits;
  if (!first) return null;
  const height = heightOf(first);
  const drawn = maskOfPieces(white, digits);
  const edge = Math.min(7, 3.5 + height / 16);
  const local = widen(boundsOf(drawn), Math.ceil(edge) + GROUND + 1);
  const number = crop(drawn, local);
  // A pale room among grey rock is thicker than any stroke.
  if (distanceFrom(invert(number)).some((deep, i) => number.data[i] && deep > height * 0.17 * STEP)) return null;
  const box = moveBox(local, around.left, around.top);
  const tones = crop(grey, box).data;
  const far = distanceFrom(number);
  const ground = [...tones.keys()].filter(
    (i) => (far[i] ?? 0) > edge * STEP && (far[i] ?? 0) <= (edge + GROUND) * STEP,
  );
  // White among other white, black rock or hatching is a piece of floor.
  const painted = ground.filter((i) => {
    const tone = tones[i] ?? 0;
    return tone > BLACK && tone < WHITE && Math.abs(tone - (tones[i + number.width + 1] ?? 0)) < 16;
  });
  if (painted.length < ground.length * 0.45) return null;
  const wider = groundAt(grey, pin, 0.12);
  const isInRock = paper !== null && wider.filter((tone) => Math.abs(tone - paper) < 6).length > wider.length * 0.3;
  const isClear = quantile(wider, 0.6) < 180 && !isInRock;
  return { kind: 'white', height, isClear, box, mask: growRound(number, edge) };
}
