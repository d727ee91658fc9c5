import type { Patch } from '../../../../contract/adventure';
import type { Fog } from '../../../../contract/ground';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../../geometry/ground';
import { contourOf } from '../../../../trace/contour';
import { blank, quantile, widen, type Plane, type Spot } from '../../../../trace/mask';
import { paintUncovered } from '../paint';
import { newSheet, rememberFor } from '../sheet';
import { pixelsIn, toneAt, tonesOf } from '../tones';
import { areaIn, followWall, type Course } from './follow';
import { smooth } from './runs';
import { profilesOf, sectionOf, stationsOn } from './section';

/** Walls are found on a copy of a million pixels, and are given in those. */
export const wallSheet = (aspect: number) => ({ width: 1000 / Math.sqrt(aspect), height: 1000 * Math.sqrt(aspect) });

export interface Walls {
  /** Round the ground that was searched, where it has a wall, and that wall's course. */
  rings: Spot[][];
  courses: Course[];
  thickness: number;
}

/** In pixels. Ground that is narrower, such as the seam between two rooms, has no floor. */
const NARROWEST = 9;

/** Round each piece of the mask, and each hole in it. */
function ringsOf(mask: Plane): Spot[][] {
  const { width, data } = mask;
  const passed = new Set<number>();
  const rings: Spot[][] = [];
  for (let i = width; i < data.length; i++) {
    if (!data[i] || data[i - width] || passed.has(i)) continue;
    const ring = contourOf(mask, i);
    for (const [n, [x, y]] of ring.entries()) if ((ring[n + 1]?.[0] ?? x) > x) passed.add(y * width + x);
    if (2 * Math.abs(areaIn(ring)) > NARROWEST * ring.length) rings.push(ring);
  }
  return rings;
}

const copies = new WeakMap<HTMLImageElement, Plane>();

function search(picture: HTMLImageElement, aspect: number, fog: Fog, patches: Patch[], found: Patch[]): Walls | null {
  const { width, height } = wallSheet(aspect);
  const bounds = boundsOf(fog, aspect);
  if (!bounds) return null;
  const tones = copies.get(picture) ?? tonesOf(pixelsIn(picture, { x: 0, y: 0, width, height }, width, height));
  copies.set(picture, tones);
  const inPixels = ([[left, top], [right, bottom]]: Patch) => ({
    left: (left * width) / 100,
    top: (top * height) / 100,
    right: (right * width) / 100,
    bottom: (bottom * height) / 100,
  });

  const onMap = (percent: number) => Math.max(0, Math.min(100, percent)) / 100;
  const left = Math.floor(onMap(bounds.left) * width) - 2;
  const top = Math.floor(onMap(bounds.top) * height) - 2;
  const pen = newSheet(onMap(bounds.right) * width - left + 2, onMap(bounds.bottom) * height - top + 2);
  paintUncovered(pen, fog, { x: -left, y: -top, width, height });
  const mask = blank(pen.canvas);
  const { data } = pen.getImageData(0, 0, mask.width, mask.height);
  const floor: number[] = [];
  for (let i = mask.width; i < mask.data.length; i++) {
    mask.data[i] = (data[4 * i + 3] ?? 0) >> 7;
    if (mask.data[i] && i % 37 === 0) floor.push(toneAt(tones, left + (i % mask.width), top + i / mask.width));
  }

  const isRoom = fog.length === 1 && fog[0]?.ground.kind === 'polygon';
  const edges = ringsOf(mask).map((ring) => ring.map(([x, y]): Spot => [x + left, y + top]));
  // What the party saw has a ragged edge.
  const rings = edges.map((edge) => stationsOn(isRoom ? edge : smooth(smooth(edge))));
  const profiles = rings.map((stations) => profilesOf(tones, stations));
  const site = { tones, patches: patches.map(inPixels), found: found.map(inPixels), isRoom };
  // A chequered floor has no usual tone, so its lighter and darker ones are tried too.
  for (const share of [0.5, 0.2, 0.8]) {
    const section = sectionOf(profiles.flat(), quantile(floor, share));
    const courses = rings.map((stations, i) => section && followWall(stations, profiles[i] ?? [], section, site));
    const walled = courses.filter((course) => course !== null);
    if (!section || !walled[0]) continue;
    return {
      rings: edges.filter((_, i) => courses[i]),
      courses: walled,
      thickness: section.core.length,
    };
  }
  return null;
}

const remember = rememberFor<Walls | null>(100);

/** The picture's walls just inside the edge of this ground. Null where it has none. */
export function findWalls(picture: HTMLImageElement, aspect: number, fog: Fog, patches: Patch[], found: Patch[]) {
  const bounds = boundsOf(fog, aspect);
  const near = (all: Patch[]) => all.filter((patch) => boxesMeet(bounds, widen(boxOfPatch(patch), 3)));
  return remember(picture, [fog, near(patches), near(found)], () => search(picture, aspect, fog, patches, found));
}
