import type { PictureTools } from '../../project/picture-tools';
import type { Picture } from '../../project/project';
import { decode, remember } from './examine';

const SIDE = 256;
/** Of 255, between two pictures at one spot. */
const DIFFERS = 28;
/** Keys, secret doors and a legend take less of a map than this. Another floor differs by more. */
const MOST_DIFFERENT = 0.05;

async function brightnessOf(picture: Picture, tools: PictureTools): Promise<Uint8Array | null> {
  const data = (await decode(picture, { width: SIDE, height: SIDE }, tools))?.data;
  if (!data) return null;
  const brightness = new Uint8Array(SIDE * SIDE);
  for (let i = 0; i < brightness.length; i++)
    brightness[i] = ((data[i * 4] ?? 0) + (data[i * 4 + 1] ?? 0) * 2 + (data[i * 4 + 2] ?? 0)) >> 2;
  return brightness;
}

/** Whether they show the same drawing, but for a few marks. */
export function areAlike(a: Picture, b: Picture, tools: PictureTools): Promise<boolean | null> {
  return remember(a, ['alike', b.media.hash], tools, async () => {
    const first = await brightnessOf(a, tools);
    const second = await brightnessOf(b, tools);
    if (!first || !second) return null;
    let different = 0;
    let drawn = 0;
    for (let i = 1; i < first.length; i++) {
      if (Math.abs((first[i] ?? 0) - (second[i] ?? 0)) > DIFFERS) different++;
      if (Math.abs((first[i] ?? 0) - (first[i - 1] ?? 0)) > DIFFERS) drawn++;
    }
    // Two sparse floors on white paper are mostly the same paper.
    return different < first.length * MOST_DIFFERENT && different < drawn * 0.4;
  });
}

/** The shares of a thumbnail that are edges. A painting or a sheet of paper has fewer, and noise has more. */
const [FEWEST_EDGES, MOST_EDGES] = [0.015, 0.55];
/** The share of the edges that run straight. Even a map of hills has more than a figure or a scene. */
const LEAST_STRAIGHT = 0.08;
const STRAIGHT_RUN = 10;

function countEdges(brightness: Uint8Array, across: number, along: number): { edges: number; straight: number } {
  let edges = 0;
  let straight = 0;
  for (let line = 1; line < SIDE - 1; line++) {
    let run = 0;
    let last = 0;
    for (let at = line * across, step = 0; step < SIDE; step++, at += along) {
      const change = (brightness[at + across] ?? 0) - (brightness[at - across] ?? 0);
      const side = Math.abs(change) > 24 ? Math.sign(change) : 0;
      run = side === last ? run + 1 : 1;
      last = side;
      if (!side) continue;
      edges++;
      if (run >= STRAIGHT_RUN) straight += run === STRAIGHT_RUN ? run : 1;
    }
  }
  return { edges, straight };
}

/** A quick guess from 0 to 1, by how much of the picture is straight lines. At 0 it is not worth reading. */
export function mapLikeness(picture: Picture, tools: PictureTools): Promise<number | null> {
  return remember(picture, ['likeness'], tools, async () => {
    const brightness = await brightnessOf(picture, tools);
    if (!brightness) return null;
    const upright = countEdges(brightness, 1, SIDE);
    const level = countEdges(brightness, SIDE, 1);
    const edges = upright.edges + level.edges;
    const share = edges / (2 * brightness.length);
    const straight = (upright.straight + level.straight) / edges;
    return share > FEWEST_EDGES && share < MOST_EDGES && straight > LEAST_STRAIGHT ? straight : 0;
  });
}

/** The share of a thumbnail that is of one tone with all round it. The most textured real maps have about a tenth. */
const LEAST_PLAIN = 0.02;
const SAME_TONE = 8;

/** Whether it has any plain ground. Without some there is no floor to trace or key to read, and looking takes minutes. */
export async function hasPlainGround(picture: Picture, tools: PictureTools): Promise<boolean> {
  const isPlain = await remember(picture, ['plain'], tools, async () => {
    const brightness = await brightnessOf(picture, tools);
    if (!brightness) return null;
    const isLike = (a: number, b: number) => Math.abs((brightness[a] ?? 0) - (brightness[b] ?? 0)) <= SAME_TONE;
    let plain = 0;
    for (let i = SIDE; i < brightness.length - SIDE; i++)
      if (isLike(i, i - 1) && isLike(i, i + 1) && isLike(i, i - SIDE) && isLike(i, i + SIDE)) plain++;
    return plain >= brightness.length * LEAST_PLAIN;
  });
  return isPlain ?? true;
}
