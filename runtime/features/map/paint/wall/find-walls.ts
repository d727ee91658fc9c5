import type { Patch } from '../../../../contract/adventure';
import type { Box, Fog } from '../../../../contract/ground';
import { memoize } from '../../../../contract/memoize';
import type { Retouching } from '../../../../contract/player-view';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../../geometry/ground';
import { minus, plus, roundedOnMap } from '../../../../geometry/point';
import { contourOf } from '../../../../trace/contour';
import { quantile, spotOf, widen, type Plane, type Spot } from '../../../../trace/mask';
import { brightnessOf } from '../../../../trace/tones';
import type { Frame } from '../../../../ui/frame';
import { inView } from '../../../../ui/map-tool';
import { boxInView } from '../paint';
import { rememberFor } from '../sheet';
import { pixelsIn, toneAt, uncoveredIn } from '../tones';
import { areaIn, followWall, type Course } from './follow';
import { smooth } from './runs';
import { profilesOf, sectionOf, stationsOn } from './section';

/** Walls are found on a copy of a million pixels, and are given in those. */
export const wallSheet = (aspect: number): Frame => ({
  x: 0,
  y: 0,
  width: 1000 / Math.sqrt(aspect),
  height: 1000 * Math.sqrt(aspect),
});

/** In pixels. Ground that is narrower, such as the seam between two rooms, has no floor. */
const NARROWEST = 9;
/** Round the ground that is searched, so that its edge closes. */
const MARGIN: Spot = [3, 3];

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

const tonesOn = memoize((picture: HTMLImageElement, frame: Frame) =>
  brightnessOf(pixelsIn(picture, frame, frame.width, frame.height)),
);

function search(picture: HTMLImageElement, frame: Frame, fog: Fog, bounds: Box, patched: Patch[][]): Course[] {
  const tones = tonesOn(picture, frame);
  const onSheet = (x: number, y: number) => inView(roundedOnMap([x, y], 1), frame).map(Math.floor) as Spot;
  const corner = minus(onSheet(bounds.left, bounds.top), MARGIN);
  const size = minus(plus(onSheet(bounds.right, bounds.bottom), MARGIN), corner);
  const mask = uncoveredIn(fog, { ...frame, x: -corner[0], y: -corner[1] }, ...size);
  const floor: number[] = [];
  for (let i = 0; i < mask.data.length; i += 37)
    if (mask.data[i]) floor.push(toneAt(tones, ...plus(corner, spotOf(mask, i))));

  const isRoom = fog.length === 1 && fog[0]?.ground.kind === 'polygon';
  const edges = ringsOf(mask).map((ring) => ring.map((spot) => plus(corner, spot)));
  const [patches = [], found = []] = patched.map((all) => all.map((patch) => boxInView(patch, frame)));
  // A chequered floor has no usual tone, so its lighter and darker ones are tried too.
  for (const share of [0.5, 0.2, 0.8])
    // What the party saw has a ragged edge, and a room in hatching may have.
    for (const isRagged of isRoom ? [false, true] : [true]) {
      const rings = edges.map((edge) => {
        const stations = stationsOn(isRagged ? smooth(smooth(edge)) : edge);
        return { edge, stations, profiles: profilesOf(tones, stations) };
      });
      const section = sectionOf(
        rings.flatMap(({ profiles }) => profiles),
        quantile(floor, share),
      );
      const courses = rings.flatMap(
        (ring) => (section && followWall(ring, section, { tones, patches, found, isRoom })) ?? [],
      );
      if (courses.length > 0) return courses;
    }
  return [];
}

const remember = rememberFor<Course[]>(100);

/** The picture's walls just inside the edge of this ground. */
export function findWalls(
  picture: HTMLImageElement,
  { aspect, patches, found = [] }: Retouching & { aspect: number },
  fog: Fog,
): Course[] {
  const bounds = boundsOf(fog, aspect);
  if (!bounds) return [];
  const near = [patches, found].map((all) => all.filter((patch) => boxesMeet(bounds, widen(boxOfPatch(patch), 3))));
  return remember(picture, [fog, near], () => search(picture, wallSheet(aspect), fog, bounds, near));
}
