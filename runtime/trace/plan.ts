import { distanceFrom, ROUND } from './distance';
import { eraseGrid } from './grid';
import { blank, sideOf, type Plane, type Spot } from './mask';
import { countIn, heightOf, paint, piecesOf, touchesRim, widthOf, type Piece } from './pieces';

/** One reading of the picture as floor and wall. */
export interface Plan {
  ink: Plane;
  walls: Plane;
  /** How far each pixel is from a wall. */
  clearance: Uint16Array;
}

/** The longest that each can be, as a share of the picture's side. */
const ISLAND = { speck: 0.02, pillar: 0.05, label: 0.17, furniture: 0.22 };
const SOLID = 80;

const lengthOf = (piece: Piece) => Math.max(widthOf(piece), heightOf(piece));

/** Whether something that touches no wall is a thing in a room, rather than the wall between two doors. */
function isClutter(piece: Piece, ink: Plane): boolean {
  const length = lengthOf(piece) / sideOf(ink);
  if (length < ISLAND.speck) return true;
  if (length > ISLAND.furniture || touchesRim(piece, ink)) return false;
  if (length < ISLAND.pillar && lengthOf(piece) < 3 * Math.min(widthOf(piece), heightOf(piece))) return true;
  return countIn(piece, (i) => (ink.data[i] ?? 0) > SOLID) < piece.area * 0.2;
}

/** Reads ink of at least `level` as walls, less the grid and the clutter. Gives the plan for a pin. */
export function planner(ink: Plane, level: number): (pin: Spot | null) => Plan {
  const walls = blank(ink);
  for (let i = 0; i < ink.data.length; i++) if ((ink.data[i] ?? 0) >= level) walls.data[i] = 1;
  eraseGrid(walls, ink);
  const islands: Piece[] = [];
  for (const piece of piecesOf(walls, 1)) {
    if (isClutter(piece, ink)) paint(walls.data, piece, 0);
    else if (lengthOf(piece) < ISLAND.label * sideOf(ink)) islands.push(piece);
  }
  const planOf = (mask: Plane) => ({ ink, walls: mask, clearance: distanceFrom(mask, ROUND, 0) });
  let shared: Plan | undefined;
  return (pin) => {
    const near = sideOf(ink) * 0.01;
    // However large and bold, an island under the pin is the room's number.
    const labels = islands.filter(
      ({ left, top, right, bottom }) =>
        pin && pin[0] > left - near && pin[0] < right + near && pin[1] > top - near && pin[1] < bottom + near,
    );
    if (!labels.length) return (shared ??= planOf(walls));
    const unlabelled = { ...walls, data: walls.data.slice() };
    for (const label of labels) paint(unlabelled.data, label, 0);
    return planOf(unlabelled);
  };
}
