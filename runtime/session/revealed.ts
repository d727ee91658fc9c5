import * as v from 'valibot';
import type { Point } from '../contract/adventure';
import { readRows } from './cells';
import type { Ground } from './ground';
import { finite } from './schema';

/** A part of a map, in percent across and down. */
export const box = v.object({ left: finite, top: finite, right: finite, bottom: finite });
export type Box = v.InferOutput<typeof box>;

export type Fog = readonly { cover: boolean; ground: Ground }[];

export const middleOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

/** The box round these marks' uncovered ground. Null where there is none. */
export function boundsOf(fog: Fog, aspect: number): Box | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { ground } of fog.filter((mark) => !mark.cover)) {
    const reach = ground.kind === 'stroke' ? ground.radius : 0;
    for (const [x, y] of ground.points) {
      [left, right] = [Math.min(left, x - reach), Math.max(right, x + reach)];
      [top, bottom] = [Math.min(top, y - reach / aspect), Math.max(bottom, y + reach / aspect)];
    }
  }
  return left <= right ? { left, top, right, bottom } : null;
}

function distanceToLine([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

function holds(ground: Ground, aspect: number, at: Point): boolean {
  if (ground.kind === 'cells') {
    const [column, row] = [(at[0] * ground.side) / 100, Math.floor((at[1] * ground.side) / 100)];
    return !!readRows(ground.rows, ground.side)[row]?.some(([from, to]) => column >= from && column < to);
  }
  const square = ([x, y]: Point): Point => [x, y * aspect];
  const [points, [x, y]] = [ground.points.map(square), square(at)];
  if (ground.kind === 'stroke')
    return points.some((from, i) => distanceToLine([x, y], from, points[i + 1] ?? from) <= ground.radius);
  // Counts windings, as the canvas does when it fills.
  let windings = 0;
  points.forEach(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length] ?? [ax, ay];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) windings += by > ay ? 1 : -1;
  });
  return windings !== 0;
}

export const isUncovered = (fog: Fog, aspect: number, at: Point): boolean =>
  fog.findLast(({ ground }) => holds(ground, aspect, at))?.cover === false;
