import { plus } from '../geometry/point';
import { coreOf, seedOf } from './core';
import { distanceFrom, grow, growRound, STEP } from './distance';
import {
  areaOf,
  crop,
  edgesOf,
  moved,
  sideOf,
  spotOf,
  union,
  valueAt,
  widen,
  without,
  type Box,
  type Plane,
  type Spot,
} from './mask';
import { countIn, holesOf, paint } from './pieces';
import type { Plan } from './plan';

/** Some floor, and the walls round it, both cropped to the box. */
export interface Floor {
  box: Box;
  mask: Plane;
  walls: Plane;
  /** In pixels: a notch narrower than twice this is furniture against the wall. */
  notch: number;
}

export interface RoomFloor extends Floor {
  plan: Plan;
  area: number;
  /** Where it ends is a guess. */
  cutShort: boolean;
  /** It was told from the paper round it, whatever is drawn on it. */
  isSilhouette?: boolean;
  /** The shares of its border that are no wall at all, a thin line, a still fainter one, and the picture's edge. */
  open: number;
  thin: number;
  faint: number;
  rim: number;
}

export const guessed = (floor: RoomFloor): RoomFloor => ({ ...floor, cutShort: true });

/** Adds the corners and alcoves that the disc couldn't reach. What is deep for its mouth is a passage. */
function addAlcoves(mask: Plane, walls: Plane): void {
  const far = distanceFrom(mask);
  for (const piece of holesOf(union(mask, walls))) {
    const mouth = countIn(piece, (i) => far[i] === STEP);
    if (mouth && piece.area < 0.7 * mouth * mouth && !countIn(piece, (i) => (far[i] ?? 0) > mouth * STEP * 0.7)) {
      paint(mask.data, piece, 1);
    }
  }
}

/** A line's ink is strongest a little way in from its blurred edge. */
export const strongestAhead = (inkAt: (pixels: number) => number) => Math.max(...[1, 2, 3, 4].map(inkAt));

function borderOf({ box, mask, walls }: Floor, { ink }: Plan) {
  const border = { open: 0, thin: 0, faint: 0, rim: 0 };
  const edges = edgesOf(mask);
  const share = 1 / edges.length;
  for (const [i, step] of edges) {
    const at = plus(spotOf(mask, i), [box.left, box.top]);
    const way: Spot = [step % mask.width, Math.trunc(step / mask.width)];
    const ahead = (pixels: number) => valueAt(ink, ...moved(at, way, pixels), -1);
    if (!walls.data[i + step] && !walls.data[i + 2 * step]) border.open += share;
    else if (ahead(2) < 0 && ahead(1) < 30) border.rim += share;
    else {
      const strength = strongestAhead(ahead);
      if (strength < 69) border.thin += share;
      if (strength < 42) border.faint += share;
    }
  }
  return border;
}

/** The floor of the room that the pin is in, as far as its doorways. */
export function floorAt(plan: Plan, pin: Spot): RoomFloor | null {
  const seed = seedOf(plan, pin);
  if ((plan.clearance[seed] ?? 0) < 2 * STEP) return null;
  const found = coreOf(plan, seed);
  if (!found) return null;
  const { centres, radius, cutShort, box: coreBox } = found;
  const box = widen(coreBox, Math.ceil(radius + Math.min(radius * 1.3, 70) + sideOf(plan.walls) * 0.015 + 4));
  const walls = crop(plan.walls, box, 1);
  const core = crop(centres, box);
  // A square reaches into the corners that a disc leaves, and bulges through no doorway.
  const half = Math.floor(radius);
  const cramped = grow(walls, half - 1);
  const squares = grow(without(core, cramped), half);
  const mask = without(union(growRound(core, radius), squares), walls);
  addAlcoves(mask, walls);
  const floor = { box, mask, walls, notch: Math.min(radius, 50) };
  return { ...floor, ...borderOf(floor, plan), area: areaOf(mask), plan, cutShort };
}
