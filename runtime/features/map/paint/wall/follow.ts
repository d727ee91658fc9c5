// Follows the wall along one ring of an outline. Measures are in pixels, and stations are about one apart.
import { distance, plus } from '../../../../geometry/point';
import { isInBox, quantile, range, widen, type Box, type Plane, type Spot } from '../../../../trace/mask';
import { toneAt } from '../tones';
import { joinRuns } from './join-runs';
import { lengthOf, pick, plainRuns, runsOf } from './runs';
import { faceIn, isBeyondWall, isInk, isOpenAt, stationsOn, stepIn, type Section, type Station } from './section';

/** The picture, and what the GM has said of it. */
export interface Site {
  tones: Plane;
  patches: Box[];
  /** The patches that are lifted, where the wall is left as the picture has it. */
  found: Box[];
  /** The outline is a room's, and not the edge of what was walked or brushed. */
  isRoom: boolean;
}

/** Round one piece of uncovered ground, or one hole in it. */
interface Ring {
  edge: Spot[];
  stations: Station[];
  profiles: number[][];
}

export interface Course {
  /** The ring's own. */
  edge: Spot[];
  /** Of the picture's wall. */
  thickness: number;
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
/** How much further than usual an outline reaches at a way out. */
const BULGE = 3;

/** A wall that leaves less of the outline's area has been misread. */
const LEAST_FLOOR = 0.35;

/** It is negative round a hole. */
export const areaIn = (ring: readonly Spot[]): number =>
  ring.reduce((sum, [x, y], i) => sum + ((ring.at(i - 1)?.[0] ?? x) - x) * y, 0);

const isNear = (boxes: Box[], spot: Spot, reach: number) => boxes.some((box) => isInBox(widen(box, reach), spot));

/** How far the picture's own wall stands out in front of these stations. Ink that goes on is a line across the floor. */
function inkInFront(stations: Station[], section: Section, { tones, patches }: Site): number {
  const depths = stations.map((station) =>
    range(0, 6).findIndex((depth) => {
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
    // The stations of a recess crowd together on the wall that is carried across it, so they are counted by the pixel.
    const isSecret =
      free.length < run.length && new Set(pick(floor, free).map((spot) => String(spot.map(Math.round)))).size < DOORWAY;
    if (isSecret || widthOf(run) < NARROWEST) for (const i of run) isOpen[i] = false;
  }
  return floor.map((spot, i) => !!isOpen[i] || isNear(found, spot, NEAR_PATCH));
}

/** Null where the ring has no wall to speak of. Nothing under a patch has a say in where the wall runs. */
export function followWall(ring: Ring, section: Section, site: Site, deeper = 0): Course | null {
  const { edge, stations, profiles } = ring;
  const thickness = section.core.length;
  const depths = profiles.map((profile) => faceIn(profile, section) ?? NaN);
  // The wall must meet the uncovered ground, even where the outline stops short of it.
  const lap = deeper + Math.max(LAP, -quantile(depths.filter(Number.isFinite), 0.25));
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
  if (lengthOf(runs) < Math.max(1, LEAST_WALLED[site.isRoom ? 'room' : 'other'] * isPatched.filter((is) => !is).length))
    return null;

  const { floor, isLost, dents } = joinRuns(runs, stations, isPatched, site.isRoom, thickness);
  if (areaIn(floor) / areaIn(edge) < LEAST_FLOOR) return null;
  // Where a secret door's own bar would show, the wall comes further in all the way round.
  const standing = deeper
    ? 0
    : inkInFront(
        stationsOn(floor).filter((_, i) => isPatched[i]),
        section,
        site,
      );
  if (standing > 0) return followWall(ring, section, site, standing + 1);
  const onFace = stationsOn(floor).map((station) => ({ ...station, at: stepIn(station, -lap) }));
  // Where a grid is as heavy as the wall, only the outline tells that the floor goes on: it bulges across the line.
  const isBulge = (i: number) =>
    site.isRoom && (depths[i] ?? 0) > section.depth + BULGE && isBeyondWall(profiles[i] ?? [], section);
  const isOpen = settleOpenings(
    onFace.map((station, i) => !!isLost[i] || isBulge(i) || isOpenAt(site.tones, station, section)),
    floor,
    site,
  );
  const throughWall = (run: number[]): Spot[] => {
    const spots = pick(floor, run);
    const [from = [0, 0]] = spots;
    const to = spots.at(-1) ?? from;
    const scale = OPENING_DEPTH / (distance(from, to) || 1);
    const outward: Spot = [(to[1] - from[1]) * scale, (from[0] - to[0]) * scale];
    return [...spots, plus(to, outward), plus(from, outward)];
  };
  return {
    edge,
    thickness,
    floor,
    walls: runsOf(isOpen.map((is) => !is)).map((run) =>
      pick(floor, run.length < floor.length ? run : [...run, ...run.slice(0, 9)]),
    ),
    openings: runsOf(isOpen).map(throughWall),
    dents,
  };
}
