import type { Patch, Point, Polygon } from '../contract/adventure';
import type { Box, Fog, Ground } from '../contract/ground';
import { memoize } from '../contract/memoize';
import { readRows, writeRows, type Rows } from './cells';
import { hundredths } from './numbers';
import { encloses, pointInside } from './polygon';
import { isNearPath } from './stroke';

export const boxOfPatch = ([[left, top], [right, bottom]]: Patch): Box => ({ left, top, right, bottom });

export const polygonGround = (points: Polygon): Ground => ({ kind: 'polygon', points });

/** The mark that uncovers this ground. */
export const uncovering = (ground: Ground) => ({ cover: false, ground });

export const middleOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

/** The box round these marks' uncovered ground. Null where there is none. */
export function boundsOf(fog: Fog, aspect: number): Box | null {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { ground } of fog.filter((mark) => !mark.cover)) {
    const reach = ground.kind === 'stroke' ? ground.radius : 0;
    for (const [x, y] of ground.points) {
      left = Math.min(left, x - reach);
      right = Math.max(right, x + reach);
      top = Math.min(top, y - reach / aspect);
      bottom = Math.max(bottom, y + reach / aspect);
    }
  }
  return left <= right ? { left, top, right, bottom } : null;
}

export const boxOfGround = (ground: Ground, aspect: number): Box | null => boundsOf([uncovering(ground)], aspect);

/** The same box as `boundsOf`, with a margin round it and no smaller than `least`. Both are in percent of the width. */
export function framing(fog: Fog, aspect: number, margin: number, least: number): Box | null {
  const bounds = boundsOf(fog, aspect);
  if (!bounds) return null;
  const [x, y] = middleOf(bounds);
  const across = Math.max(least / 2, x - bounds.left + margin);
  const down = Math.max(least / 2 / aspect, y - bounds.top + margin / aspect);
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export const boxesMeet = (a: Box | null, b: Box | null): boolean =>
  !!a && !!b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const patchesMeet = (a: Patch, b: Patch): boolean => boxesMeet(boxOfPatch(a), boxOfPatch(b));

/** Each is read once, since every marker is looked up in it at every act. */
const rowsOf = memoize(({ rows, side }: Ground & { kind: 'cells' }) => readRows(rows, side));

function holds(ground: Ground, aspect: number, at: Point): boolean {
  if (ground.kind === 'cells') {
    const column = (at[0] * ground.side) / 100;
    const row = Math.floor((at[1] * ground.side) / 100);
    return !!rowsOf(ground)[row]?.some(([from, to]) => column >= from && column < to);
  }
  if (ground.kind === 'polygon') return encloses(ground.points, at);
  return isNearPath(at, ground.points, ground.radius, aspect);
}

export const isUncovered = (fog: Fog, aspect: number, at: Point): boolean =>
  fog.findLast(({ ground }) => holds(ground, aspect, at))?.cover === false;

const SAMPLES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** Points spread over the ground. A sliver may have none. */
export function pointsOn(ground: Ground, aspect: number): Point[] {
  const box = boxOfGround(ground, aspect);
  if (!box) return [];
  const lattice = SAMPLES.flatMap((across) =>
    SAMPLES.map((down): Point => [box.left + across * (box.right - box.left), box.top + down * (box.bottom - box.top)]),
  );
  const own =
    ground.kind === 'polygon'
      ? [pointInside(ground.points)]
      : ground.kind === 'stroke'
        ? ground.points.slice(0, 1)
        : [];
  return [...own, ...lattice.filter((at) => holds(ground, aspect, at))];
}

/** The cells as ground, which is none if there are none. */
export function groundFromRows(rows: Rows): Ground[] {
  const filled = rows.flatMap((runs, y) => (runs.length ? [y] : []));
  const top = filled[0];
  const bottom = filled.at(-1);
  if (top === undefined || bottom === undefined) return [];
  const ends = rows.flatMap((runs) => [runs[0]?.[0] ?? [], runs.at(-1)?.[1] ?? []].flat());
  const percent = (cell: number) => hundredths((100 * cell) / rows.length);
  const left = percent(Math.min(...ends));
  const right = percent(Math.max(...ends));
  return [
    {
      kind: 'cells',
      points: [
        [left, percent(top)],
        [right, percent(bottom + 1)],
      ],
      side: rows.length,
      rows: writeRows(rows),
    },
  ];
}
