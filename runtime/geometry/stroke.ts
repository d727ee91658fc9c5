import type { Point } from '../contract/adventure';
import type { Ground } from '../contract/ground';
import { clamp } from './numbers';

/** How far a simplified stroke may stray from the hand's, as a share of its radius. */
const STRAY = 0.06;

/** In percent of the map's width. */
export function distanceToLine(point: Point, a: Point, b: Point, aspect: number): number {
  const x = point[0] - a[0];
  const y = (point[1] - a[1]) * aspect;
  const across = b[0] - a[0];
  const down = (b[1] - a[1]) * aspect;
  const along = clamp((x * across + y * down) / (across ** 2 + down ** 2) || 0, 0, 1);
  return Math.hypot(x - along * across, y - along * down);
}

export const isNearPath = (at: Point, path: Point[], reach: number, aspect: number): boolean =>
  path.some((from, i) => distanceToLine(at, from, path[i + 1] ?? from, aspect) <= reach);

/**
 * The stroke with only the points that shape it (Douglas and Peucker's method). One that uncovers
 * is made narrower by as much as it strays, and one that covers wider, so neither shows any more.
 */
export function simplifyStroke(ground: Ground, cover: boolean, aspect: number): Ground {
  if (ground.kind !== 'stroke') return ground;
  const { points, radius } = ground;
  const kept = new Set([0, points.length - 1]);
  const pending: [number, number][] = [[0, points.length - 1]];
  let strayed = 0;
  for (const [first, last] of pending) {
    const a = points[first];
    const b = points[last];
    if (!a || !b) continue;
    const gaps = points.slice(first + 1, last).map((point) => distanceToLine(point, a, b, aspect));
    const widest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
    const at = first + 1 + gaps.indexOf(widest);
    if (widest > radius * STRAY) {
      kept.add(at);
      pending.push([first, at], [at, last]);
    } else strayed = Math.max(strayed, widest);
  }
  const safe = cover ? Math.ceil((radius + strayed) * 1000) : Math.floor((radius - strayed) * 1000);
  return { kind: 'stroke', points: points.filter((_, i) => kept.has(i)), radius: safe / 1000 };
}
