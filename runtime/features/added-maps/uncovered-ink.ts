import type { Point } from '../../contract/adventure';
import type { Fog } from '../../contract/ground';
import { isUncovered } from '../../geometry/ground';
import { distance, stepsBetween } from '../../geometry/point';

/** In percent: a stroke is tested this often along its length. What lies between is clipped when it is painted. */
const STEP = 0.25;

const known = new WeakMap<Point[], { fog: Fog; runs: Point[][] }>();

/** The stretches of a stroke that lie on uncovered ground. The rest never leaves the GM's page. */
export function uncoveredInk(points: Point[], fog: Fog, aspect: number): Point[][] {
  const old = known.get(points);
  if (old?.fog === fog) return old.runs;
  const runs: Point[][] = [];
  let run: Point[] | null = null;
  for (const [i, to] of points.entries()) {
    const from = points[i - 1] ?? to;
    for (const [step, at] of stepsBetween(from, to, Math.ceil(distance(from, to) / STEP) || 1).entries()) {
      if (!isUncovered(fog, aspect, at)) run = null;
      else if (!run) runs.push((run = [at]));
      // Along a straight line, only its far end is kept.
      else if (step > 0 && run.length > 1) run[run.length - 1] = at;
      else run.push(at);
    }
  }
  known.set(points, { fog, runs });
  return runs;
}
