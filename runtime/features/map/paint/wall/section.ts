// Learns what a map's plain wall looks like in cross-section, and finds its inner face. Measures are in pixels.
import { minus } from '../../../../geometry/point';
import { range, type Plane, type Spot } from '../../../../trace/mask';
import { median, toneAt } from '../tones';

/** A place on an outline, and the unit step from there towards the floor. */
export interface Station {
  at: Spot;
  inward: Spot;
}

/** How far inside an outline the face is looked for, and how far outside. */
const DEEPEST = 22;
const OUTERMOST = -5;
/** A section runs from this far behind the face to this far in front of it. */
const BEHIND = 8;
const IN_FRONT = 4;
/** Tiles and furniture vary the floor, so it says less of where the face is. */
const FLOOR_WEIGHT = 0.3;
/** A fainter line is the grid. */
const LEAST_CONTRAST = 55;
/** How many stations on each side are read together, which blurs hatching and leaves a wall sharp. */
const ALONG = 3;

const DEPTHS = range(OUTERMOST - BEHIND, DEEPEST + IN_FRONT);
const FACES = range(OUTERMOST, DEEPEST);

export const stepIn = ({ at, inward }: Station, depth: number): Spot => [
  at[0] + inward[0] * depth,
  at[1] + inward[1] * depth,
];

/** A ring's stations. The floor is on its right hand. */
export function stationsOn(ring: readonly Spot[]): Station[] {
  return ring.map((at, i) => {
    const [across, down] = minus(ring[(i + 4) % ring.length] ?? at, ring.at((i - 4) % ring.length) ?? at);
    const length = Math.hypot(across, down) || 1;
    return { at, inward: [-down / length, across / length] };
  });
}

/** For each station, the tone at each of `DEPTHS`. */
export function profilesOf(tones: Plane, stations: readonly Station[]): number[][] {
  const sharp = stations.map((station) => DEPTHS.map((depth) => toneAt(tones, ...stepIn(station, depth))));
  return sharp.map((profile, i) => {
    const mean = profile.map(() => 0);
    for (let n = i - ALONG; n <= i + ALONG; n++)
      sharp.at(n % sharp.length)?.forEach((tone, t) => (mean[t] = (mean[t] ?? 0) + tone / (2 * ALONG + 1)));
    return mean;
  });
}

export interface Section {
  /** From `BEHIND` the face to `IN_FRONT` of it. */
  tones: number[];
  /** Low where the map varies, as in hatching. */
  weights: number[];
  contrast: number;
  /** How deep the face usually lies. */
  depth: number;
  /** The depths from the face that are solid wall, and the one of them that is its ink. */
  core: number[];
  ink: number;
}

const cut = (profile: number[], face: number) => profile.slice(face - OUTERMOST, face - OUTERMOST + BEHIND + IN_FRONT);

/** Goes in from the strongest mark until the floor begins. */
function roughFace(profile: number[], floor: number): number[] {
  const off = (depth: number) => Math.abs((profile[depth - OUTERMOST + BEHIND] ?? floor) - floor);
  // The nearer of two is taken, or a corridor's far wall would be.
  const strength = (depth: number) => (off(depth - 1) + off(depth) + off(depth + 1)) * (1 - depth / 80);
  const peak = FACES.reduce((best, depth) => (strength(depth) > strength(best) ? depth : best));
  const isFloor = (depth: number) => [0, 1, 2].every((more) => off(depth + more) < 0.4 * off(peak));
  return off(peak) < LEAST_CONTRAST ? [] : FACES.filter((depth) => depth > peak && isFloor(depth)).slice(0, 1);
}

/** The section that most of these profiles share. Null where they cross no wall. */
export function sectionOf(profiles: readonly number[][], floor: number): Section | null {
  const every = Math.ceil(profiles.length / 300);
  const found = profiles.flatMap((profile, i) =>
    i % every ? [] : roughFace(profile, floor).map((face) => ({ face, tones: cut(profile, face) })),
  );
  const columns = range(0, BEHIND + IN_FRONT - 1).map((t) => found.map(({ tones }) => tones[t] ?? 0));
  const tones = columns.map(median);
  const toneOf = (depth: number) => tones[depth + BEHIND] ?? floor;
  const behind = range(-BEHIND, -1);
  const contrast = Math.max(...behind.map((depth) => Math.abs(toneOf(depth) - floor)));
  if (found.length === 0 || contrast < LEAST_CONTRAST) return null;
  const core = behind.filter((depth) => Math.abs(toneOf(depth) - floor) > 0.7 * contrast);
  const darkest = behind.reduce((best, depth) => (toneOf(depth) < toneOf(best) ? depth : best));
  return {
    tones,
    weights: columns.map(
      (column, t) =>
        (t > BEHIND ? FLOOR_WEIGHT : 1) / (1 + median(column.map((tone) => Math.abs(tone - (tones[t] ?? 0)))) / 15),
    ),
    contrast,
    depth: median(found.map(({ face }) => face)),
    core,
    ink: floor - toneOf(darkest) > LEAST_CONTRAST / 2 ? darkest : (core.at(-1) ?? darkest),
  };
}

/** As shares of the contrast: how far a plain wall may differ from the section, and how far a doorway must. */
const PLAIN = 0.25;
const OPEN = 0.45;

/** How deep the face lies. Null where this is no plain wall. */
export function faceIn(profile: number[], { tones, weights, contrast, depth }: Section): number | null {
  const whole = weights.reduce((sum, weight) => sum + weight) * contrast ** 2;
  const misses = FACES.map((face, start) => {
    let miss = 0;
    for (let t = 0; t < tones.length; t++)
      miss += (weights[t] ?? 0) * ((profile[start + t] ?? 0) - (tones[t] ?? 0)) ** 2;
    return miss / whole + ((face - depth) / 90) ** 2;
  });
  const least = Math.min(...misses);
  const best = misses.indexOf(least);
  const before = misses[best - 1] ?? NaN;
  const after = misses[best + 1] ?? NaN;
  const between = (before - after) / (2 * (before + after - 2 * least)) || 0;
  return least < PLAIN ** 2 ? OUTERMOST + best + between : null;
}

export const isInk = (tone: number, { tones, ink, contrast }: Section): boolean =>
  Math.abs(tone - (tones[ink + BEHIND] ?? 0)) < 0.3 * contrast && Math.abs(tone - (tones.at(-1) ?? 0)) > LEAST_CONTRAST;

/** Whether the outline is on floor here, though it usually stops in the wall. */
export function isBeyondWall(profile: number[], { tones, core, depth, contrast }: Section): boolean {
  const tone = profile[DEPTHS.indexOf(0)] ?? NaN;
  return core.includes(-Math.min(depth, BEHIND)) && Math.abs(tone - (tones.at(-1) ?? 0)) < OPEN * contrast;
}

/** Whether something other than wall lies behind a face that is at the station: a door, or floor. */
export function isOpenAt(plane: Plane, station: Station, { tones, core, contrast }: Section): boolean {
  return [-1, 0, 1].every((slip) => {
    const misses = core.map((depth) => toneAt(plane, ...stepIn(station, depth + slip)) - (tones[depth + BEHIND] ?? 0));
    return Math.hypot(...misses) > OPEN * contrast * Math.sqrt(core.length);
  });
}
