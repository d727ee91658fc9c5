import { grow, ROUND, shrink } from './distance';
import { areaOf, blank, crop, sideOf, widen, type Plane, type Spot } from './mask';
import { heightOf, paint, piecesOf, touchesRim, widthOf } from './pieces';

/** The dark edge that such numbers are given, in pixels. */
const EDGE = 5;

/**
 * Painted maps print large white numbers, which would pass for small rooms. Gives the picture with the one
 * under the pin painted over in the floor's tone, or null if there is none.
 */
export function withoutNumber(grey: Plane, [x, y]: Spot, floor: number): Plane | null {
  if (floor > 180) return null;
  const side = sideOf(grey);
  const reach = Math.ceil(side * 0.17);
  const white = crop(grey, widen({ left: x, top: y, right: x, bottom: y }, reach));
  for (let i = 0; i < white.data.length; i++) white.data[i] = (white.data[i] ?? 0) > 230 ? 1 : 0;
  const digits = piecesOf(white, 1).filter((piece) => {
    const [width, height] = [widthOf(piece), heightOf(piece)];
    const isTall = height > side * 0.035 && height < side * 0.18 && width < height * 1.25;
    const isBold = piece.area > width * height * 0.4 && piece.area < width * height * 0.92;
    const away = Math.max(piece.left - reach, reach - piece.right, piece.top - reach, reach - piece.bottom);
    return isTall && isBold && away < height * 0.5 && !touchesRim(piece, white);
  });
  if (!digits.length) return null;
  const number = blank(white);
  for (const digit of digits) paint(number.data, digit, 1);
  // A pale room among grey rock is thicker than any stroke.
  if (areaOf(shrink(number, Math.max(...digits.map(heightOf)) * 0.18, ROUND))) return null;
  const painted = { ...grey, data: grey.data.slice() };
  grow(number, EDGE, ROUND).data.forEach((covered, i) => {
    const [column, row] = [x - reach + (i % white.width), y - reach + Math.floor(i / white.width)];
    if (covered && column >= 0 && column < grey.width) painted.data[row * grey.width + column] = floor;
  });
  return painted;
}
