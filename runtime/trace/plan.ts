import { distance } from '../geometry/point';
import { distanceFrom } from './distance';
import {
  breadthOf,
  copyOf,
  crop,
  lengthOf,
  maskOf,
  middleOfBox,
  quantile,
  sideOf,
  widen,
  type Plane,
  type Spot,
} from './mask';
import { countIn, holesOf, largestOf, paint, piecesOf, touchesRim, type Piece } from './pieces';
import { eraseGrid } from './tiles';

/** One reading of the picture as floor and wall. */
export interface Plan {
  ink: Plane;
  walls: Plane;
  /** A grid as dark as the walls was rubbed out, and scraps of it may be left. */
  gridded: boolean;
  /** How far each pixel is from a wall. */
  clearance: Uint16Array;
}

/** The longest that each can be, as a share of the picture's side. */
const ISLAND = { speck: 0.02, pillar: 0.035, label: 0.17, furniture: 0.22 };

/** How strong the ink of a wall is on this map, judged by the largest thing drawn. */
function solidityOf(pieces: Piece[], ink: Plane): number {
  const largest = largestOf(pieces);
  const sample: number[] = [];
  if (largest) countIn(largest, (i) => i % 17 === 0 && sample.push(ink.data[i] ?? 0));
  return Math.min(80, quantile(sample, 0.75) * 0.9);
}

/** Whether something that touches no wall is a thing in a room, rather than the wall between two doors. */
function isClutter(piece: Piece, ink: Plane, solid: number, tile: number): boolean {
  const length = lengthOf(piece) / sideOf(ink);
  if (length < ISLAND.speck) return true;
  if (length > ISLAND.furniture || touchesRim(piece, ink)) return false;
  if ((length < ISLAND.pillar || lengthOf(piece) < tile * 2) && lengthOf(piece) < 3 * breadthOf(piece)) return true;
  return countIn(piece, (i) => (ink.data[i] ?? 0) > solid) < piece.area * 0.18;
}

/** A building that stands alone has more floor inside it than a number has in its loops. */
const holdsRoom = (piece: Piece, walls: Plane) =>
  holesOf(crop(walls, widen(piece, 1))).some(({ area }) => area > walls.data.length * 0.002);

/** Reads ink of at least `level` as walls, less the grid and the clutter. Gives the plan for a pin. */
export function planner(ink: Plane, level: number): (pin: Spot | null) => Plan {
  const walls = maskOf(ink, (strength) => strength >= level);
  const tile = eraseGrid(walls, ink);
  const pieces = piecesOf(walls, 1);
  const solid = solidityOf(pieces, ink);
  const islands: Piece[] = [];
  for (const piece of pieces) {
    if (lengthOf(piece) < tile || isClutter(piece, ink, solid, tile)) paint(walls.data, piece, 0);
    else if (lengthOf(piece) < ISLAND.label * sideOf(ink) && !holdsRoom(piece, walls)) islands.push(piece);
  }
  const planOf = (mask: Plane) => ({ ink, gridded: tile > 0, walls: mask, clearance: distanceFrom(mask, 0) });
  let shared: Plan | undefined;
  return (pin) => {
    // However large and bold, an island under the pin is the room's number.
    const labels = islands.filter(
      (island) =>
        pin && lengthOf(island) < 4 * breadthOf(island) && distance(pin, middleOfBox(island)) < 0.55 * lengthOf(island),
    );
    if (!labels.length) return (shared ??= planOf(walls));
    const unlabelled = copyOf(walls);
    for (const label of labels) paint(unlabelled.data, label, 0);
    return planOf(unlabelled);
  };
}
