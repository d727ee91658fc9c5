import { STEP } from './distance';
import { blank, boxRound, indexAt, sideOf, spotOf, stretch, type Box, type Plane, type Spot } from './mask';
import type { Plan } from './plan';

/** An opening narrower than this share of the room's width is a way out of it. */
const DOORWAY = 0.56;
/** So is one narrower than this share of the floor on both of its sides. */
const NECK = 0.74;
/** Floor this many times as wide as the pin's is another room, which the pin's passage runs into. */
const HALL = { perhaps: 1.5, surely: 1.9 };

/** A pin in a passage gets this many of its half-widths each way, and not the whole maze. */
const LONGEST = 11;

/** The pixel within reach that is clearest of walls, less `pull` for each pixel that it lies away. */
function clearest({ walls, clearance }: Plan, [x, y]: Spot, reach: number, pull: number): number {
  let [best, bestScore] = [y * walls.width + x, -Infinity];
  for (let row = Math.max(0, y - reach); row <= Math.min(walls.height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(walls.width - 1, x + reach); column++) {
      const away = Math.sqrt((column - x) ** 2 + (row - y) ** 2);
      const score = (clearance[row * walls.width + column] ?? 0) / STEP - away * pull;
      if (away <= reach && score > bestScore) [best, bestScore] = [row * walls.width + column, score];
    }
  }
  return best;
}

/** Walks from the spot to the middle of the floor that it is on, and never through a wall. */
export function middleOf(plan: Plan, spot: Spot, strides = 40): number {
  let at = indexAt(plan.walls, spot);
  if (!plan.clearance[at]) at = clearest(plan, spot, Math.ceil(sideOf(plan.walls) * 0.02), 0.8);
  for (let stride = 0; stride < strides; stride++) {
    const next = clearest(plan, spotOf(plan.walls, at), Math.ceil((plan.clearance[at] ?? 0) / STEP), 0.15);
    if (next === at) break;
    at = next;
  }
  return at;
}

/** As `middleOf`, but steps out of a number's own loops, where the number touches a wall or the furniture. */
export function seedOf(plan: Plan, pin: Spot): number {
  const middle = middleOf(plan, pin);
  const side = sideOf(plan.walls);
  if ((plan.clearance[middle] ?? 0) > side * 0.006 * STEP) return middle;
  return middleOf(plan, spotOf(plan.walls, clearest(plan, pin, Math.ceil(side * 0.025), 0.4)));
}

/** Where the centre of a disc can go from the seed, when the disc is too wide for the room's doorways. */
export interface Core {
  centres: Plane;
  box: Box;
  /** In pixels. */
  radius: number;
  /** The floor ran on into something much wider, so where the room ends is a guess. */
  cutShort: boolean;
}

/** A watershed: floods from the seed, widest floor first, until only doorways are left. Null in the open. */
export function coreOf({ walls, clearance }: Plan, seed: number): Core | null {
  let atRim = 0;
  const { width, height } = walls;
  const [x, y] = spotOf(walls, seed);
  const start = clearance[seed] ?? 0;
  const waiting: (number[] | undefined)[] = [];
  waiting[start] = [seed];
  const seen = new Uint8Array(clearance.length);
  const flooded: number[] = [];
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  let [level, widest, cutShort] = [start, start, false];
  flood: for (; level > widest * DOORWAY; level--) {
    const before = flooded.length;
    const queue = waiting[level] ?? [];
    for (let at = queue.pop(); at !== undefined; at = queue.pop()) {
      const here = clearance[at] ?? 0;
      if (level < NECK * Math.min(here, widest)) {
        flooded.length = before;
        break flood;
      }
      cutShort ||= here > start * HALL.perhaps;
      if (here > start * HALL.surely) continue;
      const column = at % width;
      const row = (at - column) / width;
      // The nearest thing to it is the picture's bare edge.
      if (here === Math.min(column, row, width - 1 - column, height - 1 - row) * STEP && ++atRim > level * 4)
        return null;
      if (Math.abs(column - x) + Math.abs(row - y) > (widest / STEP) * LONGEST) {
        cutShort = true;
        continue;
      }
      if (level > start * 0.85) widest = Math.max(widest, Math.min(here, start * 1.3));
      flooded.push(at);
      for (const step of steps) {
        if (seen[at + step]) continue;
        seen[at + step] = 1;
        const next = clearance[at + step] ?? 0;
        if (next >= level) queue.push(at + step);
        else (waiting[next] ??= []).push(at + step);
      }
    }
  }
  const centres = blank(walls);
  const box = boxRound([x, y], 0);
  for (const at of flooded) {
    centres.data[at] = 1;
    stretch(box, ...spotOf(walls, at));
  }
  return { centres, box, radius: level / STEP, cutShort };
}
