import { distance, rotated } from '../geometry/point';
import { linePixels, periodsBetween, profileOf, rulingOf, type Ruling } from './lines';
import { bestOf, range, sideOf, valueAt, type Plane, type Spot } from './mask';

/** In pixels. */
export type Grid = { kind: 'squares'; size: number; offset: Spot } | Hexes;

export interface Hexes {
  kind: 'hexes';
  /** The hexes' sides lie on these lines, which cross at every corner and every centre. */
  rulings: [Ruling, Ruling, Ruling];
}

/** A ruling's strength below this is what chance gives among the many that are tried. */
const CONVINCING = 5.3;
const SMALLEST = 7;
const DEGREE = Math.PI / 180;

const strongest = <T extends { strength: number }>(all: T[]) => bestOf(all, ({ strength }) => strength);

/** A hex's two slanting sides, given its upright or level one. Hexes are often drawn a little stretched. */
function hexesOn(grey: Plane, straight: Ruling): (Hexes & { strength: number }) | null {
  const periods = periodsBetween(straight.period * 0.97, straight.period * 1.03, sideOf(grey));
  const slantAt = (turn: number) => {
    const angle = (straight.angle + turn * DEGREE) % Math.PI;
    const pixels = linePixels(grey, angle);
    const profiles = [-1.5, -1, -0.5, 0, 0.5, 1, 1.5].map((by) => profileOf(grey, pixels, angle + by * DEGREE));
    const best = strongest(profiles.flatMap((profile) => periods.map((period) => rulingOf(profile, period))));
    return best && best.strength > CONVINCING ? best : null;
  };
  const second = slantAt(60);
  const third = second && slantAt(120);
  if (!second || !third) return null;
  const strength = Math.min(straight.strength, second.strength, third.strength);
  return { kind: 'hexes', rulings: [straight, second, third], strength };
}

/** The squares or hexes that the picture is ruled in. Null when in doubt. */
export function findGrid(grey: Plane): Grid | null {
  const periods = periodsBetween(SMALLEST, sideOf(grey) / 5, Math.max(grey.width, grey.height));
  const [columns = [], rows = []] = [0, 90 * DEGREE].map((angle) => {
    const profile = profileOf(grey, linePixels(grey, angle), angle);
    return periods.map((period) => rulingOf(profile, period));
  });
  const squares = strongest(
    columns.map((column, n) => {
      const row = rows[n] ?? column;
      return { column, row, strength: Math.sqrt(column.strength * row.strength) };
    }),
  );
  if (squares && Math.min(squares.column.strength, squares.row.strength) > CONVINCING) {
    return { kind: 'squares', size: squares.column.period, offset: [squares.column.offset, squares.row.offset] };
  }
  const straight = strongest([...columns, ...rows]);
  const hexes = straight && straight.strength > CONVINCING ? hexesOn(grey, straight) : null;
  // A few heavy squares can fit a fine comb at any angle.
  return hexes && hexes.strength > (squares?.strength ?? 0) * 1.2 ? hexes : null;
}

/** Where the first ruling's line `m` meets the second's line `n`. */
function crossing([a, b]: Hexes['rulings'], m: number, n: number): Spot {
  const u = a.offset + m * a.period;
  const v = b.offset + n * b.period;
  const skew = Math.sin(b.angle - a.angle);
  return [
    (u * Math.sin(b.angle) - v * Math.sin(a.angle)) / skew,
    (v * Math.cos(a.angle) - u * Math.cos(b.angle)) / skew,
  ];
}

/** Finds the hex that a spot is in, as its corners. */
export function hexFinder(grey: Plane, { rulings }: Hexes): (spot: Spot) => Spot[] {
  const [a, b] = rulings;
  const sign = Math.sign(Math.cos(b.angle - a.angle));
  const steps: Spot[] = [
    [1, 0],
    [1, sign],
    [0, sign],
    [-1, 0],
    [-1, -sign],
    [0, -sign],
  ];
  const cornersOf = ([m, n]: Spot) => steps.map(([dm, dn]) => crossing(rulings, m + dm, n + dn));
  const crossingsNear = (spot: Spot, reach: number) => {
    const [m = 0, n = 0] = [a, b].map(({ angle, offset, period }) =>
      Math.round((rotated(spot, -angle)[0] - offset) / period),
    );
    const offsets = range(-reach, reach);
    return offsets.flatMap((down) => offsets.map((across): Spot => [m + across, n + down]));
  };
  // One crossing in three is a centre: the kind from which no lines run.
  const kindOf = ([m, n]: Spot) => (((m + sign * n) % 3) + 3) % 3;
  const ink = [0, 0, 0];
  for (const place of crossingsNear([grey.width / 2, grey.height / 2], Math.ceil(sideOf(grey) / 2 / a.period))) {
    const [x, y] = crossing(rulings, ...place);
    for (const [toX, toY] of cornersOf(place)) {
      const toneAt = (aside: number) =>
        valueAt(grey, (x + toX) / 2 + (toY - y) * aside, (y + toY) / 2 - (toX - x) * aside);
      const depth = Math.abs(toneAt(0) - (toneAt(-0.2) + toneAt(0.2)) / 2);
      ink[kindOf(place)] = (ink[kindOf(place)] ?? 0) + Math.min(20, depth);
    }
  }
  const centres = ink.indexOf(Math.min(...ink));
  return (spot) => {
    const near = crossingsNear(spot, 2).filter((place) => kindOf(place) === centres);
    return cornersOf(bestOf(near, (place) => -distance(crossing(rulings, ...place), spot)) ?? spot);
  };
}
