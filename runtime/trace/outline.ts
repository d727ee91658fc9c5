import { grow, shrink } from './distance';
import type { Floor } from './floor';
import { breadthOf, edgesOf, quantile, stepsWhile, union, without, type Plane } from './mask';
import { countIn, holesOf, maskOfPieces, paint, piecesOf, type Piece } from './pieces';

/** How much wall to show, given how deep it is in many places. Of solid rock, a rim is enough. */
export function wallShown(depths: number[], thickest: number): number {
  const depth = quantile(depths, 0.4);
  return depth >= thickest ? Math.ceil(thickest / 2) : Math.max(1, depth - 1);
}

/** How thick the thinner walls round the floor are. */
function thicknessOf({ mask, walls }: Floor, thickest: number): number {
  const depths = edgesOf(mask).map(([i, step]) => stepsWhile((depth) => walls.data[i + depth * step], thickest));
  return wallShown(depths.filter(Boolean), thickest);
}

/** The floor with the furniture along its walls, and the walls, but no floor that leads elsewhere. */
export function withWalls(floor: Floor, thickest: number): Plane {
  const { mask, walls, notch } = floor;
  const closed = shrink(grow(mask, notch), notch);
  const thickness = thicknessOf(floor, thickest);
  const shown = grow(closed, thickness);
  // A door's little rectangle is part of the wall, and the players should see it.
  const isDoor = (piece: Piece) => breadthOf(piece) <= thickest * 1.2 && piece.area < 4 * thickest ** 2;
  const elsewhere = piecesOf(union(mask, walls), 0).filter(
    (piece) => !isDoor(piece) && countIn(piece, (i) => !shown.data[i]) > piece.area * 0.2,
  );
  // The margin allows for the blur, and for the straightening of the outline.
  const barred = grow(maskOfPieces(mask, elsewhere), 1);
  const allowed = without(shown, without(barred, mask));
  // Rubs off the whiskers that run out along hatching and along other rooms' walls.
  const smooth = grow(shrink(allowed, 2), 2);
  for (const hole of holesOf(smooth)) paint(smooth.data, hole, 1);
  return smooth;
}
