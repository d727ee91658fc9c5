import { distance } from '../../../../geometry/point';
import { range, type Spot } from '../../../../trace/mask';
import { bridge } from './bridge';
import { pick, smooth, type Run } from './runs';
import { stationsOn, stepIn, type Station } from './section';

/** In stations. A longer gap is more than a door and a corner. */
const LONGEST_GAP = 135;
/** A dent is uncovered to the middle of the picture's wall, whose face lies this far behind the even one. */
const DOOR_DEPTH = 2;
/** An outline that strays further from a bridge goes round something else. */
const STRAY = 26;
/** A curve is smoothed so many times over a patch, and over so many stations on each side. */
const CURVE_PASSES = 8;
const CURVE_LEAD = 28;

/** For each station a point of the face, bridged between runs. Where no bridge fits, the wall `isLost`. */
export function joinRuns(runs: Run[], stations: Station[], isPatched: boolean[], isRoom: boolean, thickness: number) {
  const edge = stations.map(({ at }) => at);
  const floor = [...edge];
  const isLost = edge.map(() => false);
  const dents: Spot[][] = [];
  const curves: number[][] = [];
  const put = (indices: number[], spots: Spot[]) => spots.forEach((spot, k) => (floor[indices[k] ?? 0] = spot));
  runs.forEach((run, n) => {
    const next = runs[(n + 1) % runs.length] ?? run;
    const after = (from: number, to: number) =>
      range(from + 1, to - 1 + (to > from ? 0 : edge.length)).map((i) => i % edge.length);
    // A straight run may skip a station.
    for (const [k, i] of run.stations.entries())
      for (const same of [i, ...(k + 1 < run.stations.length ? after(i, run.stations[k + 1] ?? i) : [])])
        put([same], pick(run.face, [k]));
    const gap = after(run.stations.at(-1) ?? 0, next.stations[0] ?? 0);
    const across = bridge(run.face, next.face, pick(edge, gap));
    const free = gap.filter((i) => !isPatched[i]).length;
    const isAtPatch = free < gap.length && free < LONGEST_GAP;
    const isBridged =
      isAtPatch || pick(edge, gap).every((spot) => across.some((other) => distance(spot, other) < STRAY));
    if (isBridged) put(gap, across);
    else for (const i of gap) isLost[i] = true;
    if (isAtPatch && !run.straight && !next.straight)
      curves.push([...run.stations.slice(-CURVE_LEAD), ...gap, ...next.stations.slice(0, CURVE_LEAD)]);
    if (isAtPatch || (isRoom && isBridged && run.straight && next.straight && gap.length < LONGEST_GAP))
      dents.push([
        ...stationsOn(across)
          .slice(4, -4)
          .map((station) => stepIn(station, -DOOR_DEPTH - thickness / 2)),
        ...pick(stations, gap)
          .map((station) => stepIn(station, 2))
          .reverse(),
      ]);
  });
  // A curve is often drawn a little out of true beside a door.
  for (const curve of curves) for (let pass = 0; pass < CURVE_PASSES; pass++) put(curve, smooth(pick(floor, curve)));
  return { floor, isLost, dents };
}
