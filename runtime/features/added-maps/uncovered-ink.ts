import type { Point } from '../../contract/adventure';
import type { Fog } from '../../contract/ground';
import { isUncovered } from '../../geometry/ground';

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
    const [x, y] = points[i - 1] ?? to;
    const steps = Math.ceil(Math.hypot(to[0] - x, to[1] - y) / STEP) || 1;
    for (let step = 1; step <= steps; step++) {
      const at: Point = step === steps ? to : [x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps];
      if (!isUncovered(fog, aspect, at)) run = null;
      else if (!run) runs.push((run = [at]));
      // Along a straight line, only its far end is kept.
      else if (step > 1 && run.length > 1) run[run.length - 1] = at;
      else run.push(at);
    }
  }
  known.set(points, { fog, runs });
  return runs;
}
