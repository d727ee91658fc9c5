import {
  bestOf,
  breadthOf,
  fillOf,
  heightOf,
  isInBox,
  lengthOf,
  middleOfBox,
  quantile,
  sideOf,
  valueAt,
  widthOf,
  type Box,
  type Plane,
} from './mask';
import { paint, piecesOf, type Piece } from './pieces';

/** The line between two tiles that lie side by side. */
interface Seam {
  /** The first index and the length of each crossing of it, in turn. */
  crossings: number[];
  stride: number;
  weights: number[];
  first: number;
  last: number;
  /** Whether both tiles are whole squares. */
  whole: boolean;
}

/** A digit has up to three lines across it. */
const FEWEST_STEPS = 4;
/** In squares. */
const LONGEST_FLIGHT = 2.4;

const isSquare = (piece: Piece, side: number) =>
  Math.max(Math.abs(widthOf(piece) - side), Math.abs(heightOf(piece) - side)) <= 1 + side * 0.1 &&
  piece.area > 0.6 * side * side;

/** The inside of a door's little rectangle. */
const isDoor = (piece: Piece, side: number) =>
  breadthOf(piece) < side * 0.35 && lengthOf(piece) < side * 0.85 && fillOf(piece, piece.area) > 0.85;

/** The box of a flight of stairs and its end steps, if the piece is one: a square wide, with many lines across it. */
function stairsOn(piece: Piece, walls: Plane, side: number): Box[] {
  const [x, y] = middleOfBox(piece);
  const isLevel = widthOf(piece) > heightOf(piece);
  const reach = lengthOf(piece) / 2;
  if (Math.abs(breadthOf(piece) - side) > side * 0.15 || lengthOf(piece) > side * LONGEST_FLIGHT) return [];
  const isWall = (by: number) => valueAt(walls, isLevel ? x + by : x, isLevel ? y : y + by);
  let lines = 0;
  for (let by = 2 - reach; by < reach - 2; by++) if (isWall(by) > isWall(by - 1)) lines++;
  const [across, down] = isLevel ? [reach + side / 2, 2] : [2, reach + side / 2];
  return lines < FEWEST_STEPS ? [] : [{ left: x - across, top: y - down, right: x + across, bottom: y + down }];
}

/** The inner side of the squares that a dark grid cuts the floor into, if it does. */
function tileSide(floors: Piece[], longest: number): number | null {
  const squares = floors.filter((one) => widthOf(one) > 5 && widthOf(one) < longest && isSquare(one, widthOf(one)));
  const count = (side: number) => squares.filter((one) => isSquare(one, side)).length;
  const common = [...new Set(squares.map(widthOf))].filter((side) => count(side) >= 6);
  const side = bestOf(common, (one) => count(one) * one);
  if (!side) return null;
  // A row of like cells among larger rooms is not a grid.
  const larger = floors.filter(({ area }) => area > 3 * side * side).length;
  return count(side) >= 3 * larger ? side : null;
}

function seamsOf(walls: Plane, ink: Plane, tiles: Piece[], side: number, isStep: (piece: Piece) => boolean): Seam[] {
  const owners = new Int32Array(walls.data.length).fill(-1);
  tiles.forEach((tile, id) => paint(owners, tile, id));
  const seams = new Map<number, Seam>();
  tiles.forEach((tile, id) => {
    for (const across of [true, false]) {
      // A sliver may be the gap in a double wall, or in hatching.
      const isSliver = (piece: Piece) => (across ? widthOf : heightOf)(piece) < side * 0.35 && !isStep(piece);
      if (isSliver(tile)) continue;
      const stride = across ? 1 : walls.width;
      const [first, last] = across ? [tile.top, tile.bottom] : [tile.left, tile.right];
      for (let along = first; along <= last; along++) {
        let start = across ? along * walls.width + tile.right : tile.bottom * walls.width + along;
        if (owners[start] !== id) start -= stride;
        if (owners[start] !== id) continue;
        start += stride;
        let [length, weight] = [0, 0];
        while (length < side / 2 && walls.data[start + length * stride])
          weight += ink.data[start + length++ * stride] ?? 0;
        const otherId = owners[start + length * stride] ?? -1;
        const other = tiles[otherId];
        if (!other || other === tile || isSliver(other)) continue;
        weight += (ink.data[start - stride] ?? 0) + (ink.data[start + length * stride] ?? 0);
        const key = (id * tiles.length + otherId) * 2 + Number(across);
        const whole = isSquare(tile, side) && isSquare(other, side);
        const seam = seams.get(key) ?? { crossings: [], stride, weights: [], first: along, last: along, whole };
        seam.crossings.push(start, length);
        seam.weights.push(weight);
        seam.last = along;
        seams.set(key, seam);
      }
    }
  });
  return [...seams.values()];
}

/**
 * Rubs out a grid that is dark enough to pass for walls. A line goes only if it has a tile on both sides, is no
 * heavier than most such lines, and is unbroken: a door or an "S" keeps its line. Gives a tile's side, or 0 for no grid.
 */
export function eraseGrid(walls: Plane, ink: Plane): number {
  const floors = piecesOf(walls, 0);
  const side = tileSide(floors, sideOf(walls) / 5);
  if (!side) return 0;
  const stairs = floors.flatMap((piece) => stairsOn(piece, walls, side));
  // The paper round the whole map has a middle too.
  const isStep = (piece: Piece) =>
    lengthOf(piece) <= side * LONGEST_FLIGHT && stairs.some((flight) => isInBox(flight, middleOfBox(piece)));
  const tiles = floors.filter((piece) => (lengthOf(piece) <= side * 1.15 + 2 || isStep(piece)) && !isDoor(piece, side));
  const seams = seamsOf(walls, ink, tiles, side, isStep);
  const weights = seams.filter(({ whole }) => whole).map((seam) => quantile(seam.weights, 0.5));
  if (!weights.length) return 0;
  const heaviest = quantile(weights, 0.5) * 1.4;
  for (const { crossings, stride, weights, first, last } of seams) {
    if (weights.length < 0.8 * (last - first + 1) || quantile(weights, 0.5) > heaviest) continue;
    for (let at = 0; at < crossings.length; at += 2) {
      for (let step = 0; step < (crossings[at + 1] ?? 0); step++) walls.data[(crossings[at] ?? 0) + step * stride] = 0;
    }
  }
  return side;
}
