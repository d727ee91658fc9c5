// Follows the wall along one ring of an outline. Measures are in pixels, and stations are about one apart.
import { isInBox, widen, type Box, type Plane, type Spot } from '../../../../trace/mask';
import { toneAt } from '../tones';
import { distance } from './bridge';
import { joinRuns } from './join-runs';
import { pick, plainRuns, runsOf } from './runs';
import { faceIn, isInk, isOpenAt, stationsOn, stepIn, type Section, type Station } from './section';

/** The picture, and what the GM has said of it. */
export interface Site {
  tones: Plane;
  patches: Box[];
  /** The patches that are lifted, where the wall is left as the picture has it. */
  found: Box[];
  /** The outline is a room's, and not the edge of what was walked or brushed. */
  isRoom: boolean;
}

export interface Course {
  /** The wall's inner face, the whole way round. */
  floor: Spot[];
  /** The stretches of that which are wall. */
  walls: Spot[][];
  /** Where the picture is left to show a door, or floor that goes on. */
  openings: Spot[][];
  /** Floor that the outline lacks because it dents at a door, secret or not. */
  dents: Spot[][];
}

/** A narrower opening is a flaw in the drawing, and a shorter wall is a line of a door. */
const NARROWEST = 8;
/** An outline with a smaller share of plain wall is in the open. A brush stroke may only pass by a hedge. */
const LEAST_WALLED = { room: 0.12, other: 0.2 };
/** The wall is drawn this far in from the face, over the soft edge of the one in the picture. */
const LAP = 1.8;
/** A patch bears on the wall this far round it, and closes a doorway up to this much wider than itself. */
const NEAR_PATCH = 10;
const DOORWAY = 45;
const OPENING_DEPTH = 26;

/** A wall that leaves less of the outline's area has been misread. */
const LEAST_FLOOR = 0.35;

/** It is negative round a hole. */
export const areaIn = (ring: readonly Spot[]): number =>
  ring.reduce((sum, [x, y], i) => sum + ((ring.at(i - 1)?.[0] ?? x) - x) * y, 0);

const isNear = (boxes: Box[], spot: Spot, reach: number) => boxes.some((box) => isInBox(widen(box, reach), spot));

/** How far the picture's own wall stands out in front of these stations. Ink that goes on is a line across the floor. */
function inkInFront(stations: Station[], section: Section, { tones, patches }: Site): number {
  const depths = stations.map((station) =>
    [0, 1, 2, 3, 4, 5, 6].findIndex((depth) => {
      const spot = stepIn(station, depth);
      return isNear(patches, spot, 0) || !isInk(toneAt(tones, ...spot), section);
    }),
  );
  return Math.max(0, ...depths);
}

/** Mends the flags so that a door is one opening, and none is left at a patch. */
function settleOpenings(isOpen: boolean[], floor: Spot[], { patches, found }: Site): boolean[] {
  const widthOf = (run: number[]) =>
    Math.max(...pick(floor, run).map((spot) => distance(spot, floor[run[0] ?? 0] ?? spot)));
  for (const run of runsOf(isOpen.map((is) => !is)))
    if (widthOf(run) < NARROWEST) for (const i of run) isOpen[i] = true;
  for (const run of runsOf(isOpen)) {
    const free = run.filter((i) => !isNear(patches, floor[i] ?? [0, 0], NEAR_PATCH + 2));
    const isSecret = free.length < run.length && free.length < DOORWAY;
    if (isSecret || widthOf(run) < NARROWEST) for (const i of run) isOpen[i] = false;
  }
  return floor.map((spot, i) => !!isOpen[i] || isNear(found, spot, NEAR_PATCH));
}

/** Null where the ring has no wall to speak of. Nothing under a patch has a say in where the wall runs. */
export function followWall(
  stations: Station[],
  profiles: number[][],
  section: Section,
  site: Site,
  deeper = 0,
): Course | null {
  const depths = profiles.map((profile) => faceIn(profile, section) ?? NaN);
  // The wall must meet the uncovered ground, even where the outline stops short of it.
  const known = depths.filter(Number.isFinite).sort((a, b) => a - b);
  const lap = deeper + Math.max(LAP, -(known[known.length >> 2] ?? 0));
  const faces = stations.map((station, i) => stepIn(station, (depths[i] || section.depth) + lap));
  const isPatched = stations.map(({ at }, i) =>
    [at, faces[i] ?? at].some((spot) => isNear(site.patches, spot, NEAR_PATCH)),
  );
  // Round a corner, the stations fan out and find either wall.
  const isTurning = (i: number) =>
    distance(stations.at(i - 2)?.inward ?? [0, 0], stations[i + 2]?.inward ?? [0, 0]) > 0.45;
  const isPlain = depths.map(
    (depth, i) => !isPatched[i] && !isTurning(i) && Math.abs(depth - (depths[i - 1] ?? NaN)) < 1.5,
  );
  const runs = plainRuns(isPlain, faces);
  const plain = runs.flatMap((run) => run.stations);
  if (plain.length < Math.max(1, LEAST_WALLED[site.isRoom ? 'room' : 'other'] * isPatched.filter((is) => !is).length))
    return null;

  const { floor, isLost, dents } = joinRuns(runs, stations, isPatched, site.isRoom);
  if (areaIn(floor) / areaIn(stations.map(({ at }) => at)) < LEAST_FLOOR) return null;
  // Where a secret door's own bar would show, the wall comes further in all the way round.
  const standing = deeper
    ? 0
    : inkInFront(
        stationsOn(floor).filter((_, i) => isPatched[i]),
        section,
        site,
      );
  if (standing > 0) return followWall(stations, profiles, section, site, standing + 1);
  const onFace = stationsOn(floor).map((station) => ({ ...station, at: stepIn(station, -lap) }));
  const isOpen = settleOpenings(
    onFace.map((station, i) => !!isLost[i] || isOpenAt(site.tones, station, section)),
    floor,
    site,
  );
  const throughWall = (run: number[]): Spot[] => {
    const spots = pick(floor, run);
    const [from = [0, 0]] = spots;
    const to = spots.at(-1) ?? from;
    const scale = OPENING_DEPTH / (distance(from, to) || 1);
    const outside = ([x, y]: Spot): Spot => [x + (to[1] - from[1]) * scale, y - (to[0] - from[0]) * scale];
    return [...spots, outside(to), outside(from)];
  };
  return {
    floor,
    walls: runsOf(isOpen.map((is) => !is)).map((run) =>
      pick(floor, run.length < floor.length ? run : [...run, ...run.slice(0, 9)]),
    ),
    openings: runsOf(isOpen).map(throughWall),
    dents,
  };
}
