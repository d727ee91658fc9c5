// The runs of plain wall round a ring. Measures are in pixels, and stations are about one apart.
import type { Spot } from '../../../../trace/mask';
import { median } from '../tones';

export interface Run {
  stations: number[];
  face: Spot[];
  /** For one that is level or upright: the axis on which it doesn't move, and where it lies on that. */
  straight?: { axis: 0 | 1; at: number; way: number };
}

/** A shorter run is chance. Among straight walls, so is a longer one that curves. */
const SHORTEST = { any: 7, curved: 22 };
const OFF_LINE = 0.7;
/** A run up to this long, and this far out of line with a longer one, is the front of a door. */
const DOOR = { width: 75, depth: 18 };

/** The indices of each unbroken run round a ring. */
export function runsOf(flags: readonly boolean[]): number[][] {
  const start = Math.max(0, flags.indexOf(false));
  const runs: number[][] = [[]];
  for (let n = 0; n < flags.length; n++) {
    const i = (start + n) % flags.length;
    if (flags[i]) runs.at(-1)?.push(i);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

export const pick = <T>(all: readonly T[], indices: readonly number[]): T[] =>
  indices.map((i) => all[i]).filter((one) => one !== undefined);

export function smooth(line: Spot[]): Spot[] {
  return line.map((_, i) => {
    const reach = Math.min(6, i, line.length - 1 - i);
    const near = line.slice(i - reach, i + reach + 1);
    const mean = (axis: 0 | 1) => near.reduce((sum, spot) => sum + spot[axis], 0) / near.length;
    return [mean(0), mean(1)];
  });
}

/** One that is nearly all on a level or upright line is put on it, and loses the ends that are not. */
function runAlong(all: number[], faces: Spot[]): Run {
  for (const axis of [0, 1] as const) {
    const at = median(pick(faces, all).map((spot) => spot[axis]));
    const onLine = all.filter((i) => Math.abs((faces[i]?.[axis] ?? NaN) - at) < OFF_LINE);
    if (onLine.length < 0.75 * all.length) continue;
    // Or it would run past the corner.
    const spare = Math.min(6, (onLine.length - 3) >> 1);
    const stations = onLine.slice(spare, onLine.length - spare);
    const along = pick(faces, stations).map((spot) => spot[1 - axis] ?? 0);
    const face = along.map((place): Spot => (axis ? [place, at] : [at, place]));
    return { stations, face, straight: { axis, at, way: Math.sign((along.at(-1) ?? 0) - (along[0] ?? 0)) } };
  }
  // Its ends already bend towards whatever ends it.
  const stations = all.slice(2, -2);
  return { stations, face: smooth(pick(faces, stations)) };
}

function isDoorIn({ straight, face }: Run, wall: Run | undefined): boolean {
  if (!straight || wall?.straight?.axis !== straight.axis || wall.straight.way !== straight.way) return false;
  const step = Math.abs(wall.straight.at - straight.at);
  return step > 2 * OFF_LINE && step < DOOR.depth && face.length < Math.min(DOOR.width, wall.face.length);
}

/** The run without what lies past its corners with these two, which would be joined by a loop or a slant. */
function withinCorners(run: Run, before: Run | undefined, after: Run | undefined): Run[] {
  const { straight, face } = run;
  const isPast = (spot: Spot, wall: Run['straight'], side: number) =>
    straight && wall && wall.axis !== straight.axis && (spot[wall.axis] - wall.at) * straight.way * side > -1;
  const kept = face.flatMap((spot, i) =>
    isPast(spot, before?.straight, -1) || isPast(spot, after?.straight, 1) ? [] : i,
  );
  if (face.length - kept.length > DOOR.width) return [run];
  return kept.length > 2 ? [{ ...run, stations: pick(run.stations, kept), face: pick(face, kept) }] : [];
}

export const lengthOf = (runs: Run[]) => runs.reduce((sum, { face }) => sum + face.length, 0);

export function plainRuns(isPlain: boolean[], faces: Spot[]): Run[] {
  const all = runsOf(isPlain).flatMap((run) => (run.length < SHORTEST.any ? [] : runAlong(run, faces)));
  const isSquare = lengthOf(all.filter(({ straight }) => straight)) > 0.6 * lengthOf(all);
  const runs = all.filter(({ straight, face }) => !isSquare || straight || face.length > SHORTEST.curved);
  return runs
    .filter((run, n) => ![-2, -1, 1, 2].some((step) => isDoorIn(run, runs.at((n + step) % runs.length))))
    .flatMap((run, n, walls) => withinCorners(run, walls.at(n - 1), walls[(n + 1) % walls.length]));
}
