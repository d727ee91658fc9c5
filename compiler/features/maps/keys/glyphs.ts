import type { Pixels } from '../../../project/picture-tools';
import { findBlobs } from './blobs';
import { heightOf, widthOf } from '../../../core/box';
import { likeness, scaled, type Box } from './box';
import { CROP, cutOut } from './crop';
import { CHARACTERS, SEVERAL, type Networks } from './network';
import { halve, INKS, planesOf, type Ink, type Plane } from './planes';
import { boxesAbout, findSpots } from './spots';

/** Something in a picture that may be a character. It is found without knowing the adventure's keys. */
export interface Glyph extends Box {
  ink: Ink;
  /** Red, green and blue of its strongest ink. */
  colour: number[];
  /** For each character that it may be. What is short of 1 is the chance that it is none. */
  chances: Record<string, number>;
}

interface Sighting {
  ink: Ink;
  plane: Plane;
  /** The picture's pixels to one of the plane's. */
  scale: number;
  box: Box;
}

/** How a map's keys are printed. */
export type Style = Pick<Glyph, 'ink' | 'colour'> & { height: number };

interface Glanced {
  sighting: Sighting;
  chance: number;
}

type Read = Sighting & { chances: Float32Array };

/** In pixels. A halved plane only looks for what is large enough to read well, as the finer one has the rest. */
const [SHORTEST, SHORTEST_HALVED] = [5, 9];
/** The tallest key, as a share of the picture's longer side. */
const TALLEST = 0.15;
const PASSES_GATE = 0.08;
/** The reader takes about a millisecond for each. */
const MOST_READ = 2400;
const LEAST_CHANCE = 0.15;

const crop = new Float32Array(CROP * CROP);

function* sightingsOn(ink: Ink, finest: Plane): Generator<Sighting> {
  const tallest = Math.max(finest.width, finest.height) * TALLEST;
  for (let plane = finest, scale = 1; scale === 1 || scale * 12 < tallest; plane = halve(plane), scale *= 2) {
    for (const box of findBlobs(plane, scale === 1 ? SHORTEST : SHORTEST_HALVED)) yield { ink, plane, scale, box };
  }
}

function read(sighting: Sighting, { reader }: Networks): Read[] {
  return cutOut(sighting.plane, sighting.box, crop) ? [{ ...sighting, chances: reader(crop) }] : [];
}

const bestChance = ({ chances }: Read) => Math.max(...chances.subarray(0, SEVERAL));

/** Where characters that touch may part, as shares of their width. */
const CUTS = [[0.5], [0.4], [0.6], [0.33, 0.67], [0.25, 0.5, 0.75]];

/** Cuts characters that touch in the way that reads best. */
function readApart(whole: Read, networks: Networks): Read[] {
  const { box } = whole;
  const ways = CUTS.filter((cuts) => cuts.length === 1 || widthOf(box) > heightOf(box) * 0.55 * (cuts.length + 1)).map(
    (cuts) => {
      const edges = [0, ...cuts, 1].map((share) => box.left + share * widthOf(box));
      const parts = edges.slice(1).map((right, i) => ({ ...box, left: edges[i] ?? 0, right }));
      const reads = parts.flatMap((part) => read({ ...whole, box: part }, networks));
      return { reads, worst: reads.length === parts.length ? Math.min(...reads.map(bestChance)) : 0 };
    },
  );
  return ways.reduce((best, way) => (way.worst > best.worst ? way : best)).reads;
}

function colourOf({ width, data }: Pixels, plane: Plane, box: Box): number[] {
  const pixels: number[] = [];
  for (let y = Math.floor(box.top); y < box.bottom; y++) {
    for (let x = Math.floor(box.left); x < box.right; x++) pixels.push(y * width + x);
  }
  pixels.sort((a, b) => (plane.data[b] ?? 0) - (plane.data[a] ?? 0));
  const strongest = pixels.slice(0, Math.ceil(pixels.length / 8));
  const mean = (channel: number) =>
    strongest.reduce((sum, i) => sum + (data[i * 4 + channel] ?? 0), 0) / strongest.length;
  return [0, 1, 2].map((channel) => Math.round(mean(channel)));
}

/** A character is seen at several thresholds and sizes. Its likeliest sightings vote on what it is. */
function gather(reads: Read[]): { ink: Ink; box: Box; votes: Read[] }[] {
  const groups: { ink: Ink; box: Box; votes: Read[] }[] = [];
  for (const one of reads.toSorted((a, b) => bestChance(b) - bestChance(a))) {
    const box = scaled(one.box, one.scale);
    const same = groups.find((group) => group.ink === one.ink && likeness(group.box, box) > 0.55);
    if (!same) groups.push({ ink: one.ink, box, votes: [one] });
    else if (same.votes.length < 2) same.votes.push(one);
  }
  return groups;
}

function chancesOf(votes: Read[]): Glyph['chances'] {
  const mean = (i: number) => votes.reduce((sum, { chances }) => sum + (chances[i] ?? 0), 0) / votes.length;
  const all = Array.from(CHARACTERS, (character, i) => [character, Math.round(mean(i) * 1000) / 1000] as const);
  return Object.fromEntries(all.filter(([, chance]) => chance >= 0.005));
}

/** The gate's chance that it is a character. */
function glance({ plane, box }: Sighting, { gate }: Networks): number {
  return cutOut(plane, box, crop) ? (gate(crop)[1] ?? 0) : 0;
}

/** Reads the likeliest first, until the work allowed is done. */
function readLikeliest(glanced: Glanced[], most: number, networks: Networks): Read[] {
  const reads: Read[] = [];
  let work = 0;
  for (const { sighting } of glanced.sort((a, b) => b.chance - a.chance)) {
    if (work++ > most) break;
    for (const whole of read(sighting, networks)) {
      const isSeveral = (whole.chances[SEVERAL] ?? 0) > 0.5;
      if (isSeveral) work += CUTS.length + 1;
      reads.push(...(isSeveral ? readApart(whole, networks) : [whole]));
    }
  }
  return reads.filter((one) => bestChance(one) > LEAST_CHANCE);
}

const glyphsOf = (reads: Read[], pixels: Pixels, planes: Record<Ink, Plane>): Glyph[] =>
  gather(reads).map(({ ink, box, votes }) => ({
    ...box,
    ink,
    colour: colourOf(pixels, planes[ink], box),
    chances: chancesOf(votes),
  }));

/** Every character in the picture, or in the part of it that `isWanted`. */
export function findGlyphs(pixels: Pixels, networks: Networks, isWanted: (box: Box) => boolean): Glyph[] {
  const planes = planesOf(pixels);
  const glanced: Glanced[] = [];
  for (const ink of INKS) {
    for (const sighting of sightingsOn(ink, planes[ink])) {
      const chance = isWanted(scaled(sighting.box, sighting.scale)) ? glance(sighting, networks) : 0;
      if (chance > PASSES_GATE) glanced.push({ sighting, chance });
    }
  }
  return glyphsOf(readLikeliest(glanced, MOST_READ, networks), pixels, planes);
}

/** The characters of this style that touch other ink. */
export function findTouching(pixels: Pixels, networks: Networks, { ink, colour, height }: Style): Glyph[] {
  const planes = planesOf(pixels);
  let plane = planes[ink];
  let scale = 1;
  for (; height / scale > SHORTEST_HALVED * 2.5; scale *= 2) plane = halve(plane);
  const [strength = 0] = planesOf({ width: 1, height: 1, data: Uint8Array.from(colour) })[ink].data;
  const glanced = findSpots(plane, strength, height / scale).flatMap((spot) =>
    boxesAbout(spot)
      .map((box) => ({ ink, plane, scale, box }))
      .map((sighting) => ({ sighting, chance: glance(sighting, networks) }))
      .filter(({ chance }) => chance > PASSES_GATE)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, 2),
  );
  return glyphsOf(readLikeliest(glanced, MOST_READ / 4, networks), pixels, planes);
}
