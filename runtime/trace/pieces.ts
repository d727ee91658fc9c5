import { bestOf, blank, edgesOf, spotOf, stretch, type Box, type Plane } from './mask';

export interface Piece extends Box {
  area: number;
  /** The start and end index of each of its rows of pixels, in turn. The end is not inside. */
  runs: number[];
}

/** The connected pieces with the value. Ink (1) joins at corners; floor (0) doesn't, so a thin slanted line holds. */
export function piecesOf({ width, height, data }: Plane, value: 0 | 1): Piece[] {
  const starts: number[] = [];
  const ends: number[] = [];
  const parents: number[] = [];
  const root = (run: number) => {
    let at = run;
    while (parents[at] !== at) at = parents[at] = parents[parents[at] ?? 0] ?? 0;
    return at;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const first = starts.length;
    for (let i = y * width, rowEnd = i + width; i < rowEnd; i++) {
      if (data[i] !== value) continue;
      const [run, start] = [starts.length, i];
      while (i < rowEnd && data[i] === value) i++;
      starts.push(start);
      ends.push(i);
      parents.push(run);
      while (above < first && (ends[above] ?? 0) + value <= start - width) above++;
      for (let other = above; other < first && (starts[other] ?? 0) - value < i - width; other++) {
        parents[root(run)] = root(other);
      }
    }
    above = first;
  }
  const pieces = new Map<number, Piece>();
  starts.forEach((start, run) => {
    const length = (ends[run] ?? 0) - start;
    const [x, y, id] = [start % width, Math.floor(start / width), root(run)];
    let piece = pieces.get(id);
    if (!piece) pieces.set(id, (piece = { left: x, top: y, right: x, bottom: y, area: 0, runs: [] }));
    stretch(piece, x, y);
    stretch(piece, x + length - 1, y);
    piece.area += length;
    piece.runs.push(start, start + length);
  });
  return [...pieces.values()];
}

export function paint(data: Uint8Array | Int32Array, { runs }: Piece, value: number): void {
  for (let run = 0; run < runs.length; run += 2) data.fill(value, runs[run], runs[run + 1]);
}

export function maskOfPieces(size: Plane, pieces: Piece[]): Plane {
  const mask = blank(size);
  for (const piece of pieces) paint(mask.data, piece, 1);
  return mask;
}

/** The pieces of floor that the mask closes round. */
export const holesOf = (mask: Plane) => piecesOf(mask, 0).filter((piece) => !touchesRim(piece, mask));

export const largestOf = (pieces: Piece[]) => bestOf(pieces, ({ area }) => area);

export const holds = ({ runs }: Piece, index: number) =>
  runs.some((start, n) => n % 2 === 0 && start <= index && index < (runs[n + 1] ?? 0));

/** How many of the piece's pixels pass the test. */
export function countIn({ runs }: Piece, test: (index: number) => unknown): number {
  let count = 0;
  for (let run = 0; run < runs.length; run += 2) {
    for (let i = runs[run] ?? 0, end = runs[run + 1] ?? 0; i < end; i++) if (test(i)) count++;
  }
  return count;
}

export const touchesRim = (box: Box, { width, height }: Plane) =>
  box.left === 0 || box.top === 0 || box.right === width - 1 || box.bottom === height - 1;

/** The box round the mask. */
export function boundsOf(mask: Plane): Box {
  const box = { left: mask.width, top: mask.height, right: 0, bottom: 0 };
  for (const [i] of edgesOf(mask)) stretch(box, ...spotOf(mask, i));
  return box;
}
