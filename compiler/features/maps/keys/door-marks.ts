// Finds the marks of secret doors: an S or a C that is drawn across a wall or in a frame, and a lone S.
import { heightOf } from '../../../core/box';
import type { Pixels } from '../../../project/picture-tools';
import { middleOf, overlap, scaled, type Box } from './box';
import { CROP, cutOut } from './crop';
import { findCurls, MARK_SIDES, withContext, type Curl } from './curls';
import type { Networks } from './network';
import { halve, planesOf, type Plane } from './planes';

/** A mark's side, as a share of the picture's longer one. */
const SIZE = { least: 0.007, most: 0.07 };
/** How many places each step is given. They take about 0.05, 0.4 and 8 ms for each. */
const MOST = { glanced: 9000, read: 500, settled: 120 };
const PASSES_GATE = 0.1;
/** A likely place is read again from a little to each side, which few chance likenesses survive. */
const LIKELY = 0.5;
const MOVES = 3;
/** A map has thousands of places, and a false mark spoils one, so little doubt is allowed. */
const SURE = 0.995;
/** Of 255. Only on a darker ground is a light mark looked for. */
const DARK_GROUND = 100;

interface Place {
  /** Dark ink, and light. */
  planes: Plane[];
  /** The picture's pixels to one of the planes'. */
  scale: number;
  curl: Curl;
}

interface Sighting {
  plane: Plane;
  scale: number;
  box: Box;
  chance: number;
}

const crop = new Float32Array(CROP * CROP);

const chanceAt = (plane: Plane, box: Box, network: Networks['gate']) =>
  cutOut(plane, withContext(box), crop) ? (network(crop)[1] ?? 0) : 0;

function findPlaces(pixels: Pixels): Place[] {
  const longer = Math.max(pixels.width, pixels.height);
  const places: Place[][] = [];
  let { dark } = planesOf(pixels);
  for (let scale = 1; scale * Math.min(...MARK_SIDES) < SIZE.most * longer; scale *= 2, dark = halve(dark)) {
    const sides = MARK_SIDES.filter((side) => side * scale > SIZE.least * longer && side * scale < SIZE.most * longer);
    const planes = [dark, { ...dark, data: dark.data.map((ink) => 255 - ink) }];
    places.push(findCurls(dark, sides).map((curl) => ({ planes, scale, curl })));
  }
  return places.flat().sort((a, b) => b.curl.score - a.curl.score);
}

function meanIn({ width, data }: Plane, { left, top, right, bottom }: Box): number {
  let sum = 0;
  for (let y = Math.ceil(top); y < bottom; y++)
    for (let x = Math.ceil(left); x < right; x++) sum += data[y * width + x] ?? 0;
  return sum / (bottom - top) ** 2;
}

function glance({ planes, scale, curl }: Place, { markGate }: Networks): Sighting[] {
  return planes
    .filter((plane, i) => i === 0 || 255 - meanIn(plane, curl) > DARK_GROUND)
    .map((plane) => ({ plane, scale, box: curl, chance: chanceAt(plane, curl, markGate) }));
}

/** Moves and growths, in sides of a box. */
const SHIFTS = [
  [0, 0, 0],
  [-0.08, 0, 0],
  [0.08, 0, 0],
  [0, -0.08, 0],
  [0, 0.08, 0],
  [0, 0, -0.1],
  [0, 0, 0.1],
] as const;

/** The box, and those a little to each side of it, larger and smaller. */
function readAround(sighting: Sighting, { markReader }: Networks): Sighting[] {
  const { x, y } = middleOf(sighting.box);
  const side = heightOf(sighting.box);
  return SHIFTS.map(([across, down, growth]) => {
    const left = x + side * (across - (1 + growth) / 2);
    const top = y + side * (down - (1 + growth) / 2);
    const box = { left, top, right: left + side * (1 + growth), bottom: top + side * (1 + growth) };
    return { ...sighting, box, chance: chanceAt(sighting.plane, box, markReader) };
  });
}

/** Moves the box to where it reads best, and gives it the mean chance round there. */
function settle(sighting: Sighting, networks: Networks, moves = MOVES): Sighting {
  const around = readAround(sighting, networks);
  const best = around.reduce((most, one) => (one.chance > most.chance ? one : most));
  if (moves > 0 && best !== around[0]) return settle(best, networks, moves - 1);
  return { ...sighting, chance: around.reduce((sum, { chance }) => sum + chance, 0) / around.length };
}

const likeliest = (sightings: Sighting[], least: number) =>
  sightings.filter(({ chance }) => chance > least).sort((a, b) => b.chance - a.chance);

export function findDoorMarks(pixels: Pixels, networks: Networks): Box[] {
  const glanced = findPlaces(pixels)
    .slice(0, MOST.glanced)
    .flatMap((place) => glance(place, networks));
  const read = likeliest(glanced, PASSES_GATE)
    .slice(0, MOST.read)
    .map((one) => ({ ...one, chance: chanceAt(one.plane, one.box, networks.markReader) }));
  const marks: Box[] = [];
  for (const sighting of likeliest(read, LIKELY).slice(0, MOST.settled)) {
    if (marks.some((other) => overlap(scaled(sighting.box, sighting.scale), other) > 0.3)) continue;
    const { box, scale, chance } = settle(sighting, networks);
    if (chance > SURE) marks.push(scaled(box, scale));
  }
  return marks;
}
