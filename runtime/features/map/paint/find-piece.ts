// Looks for the piece of plain floor that best covers a hole. Measures are in pixels, of which a hole is about 40 across.
import type { Box } from '../../../contract/ground';
import { boxesMeet } from '../../../geometry/ground';
import { isInBox, moveBox, range, widen, type Plane, type Spot } from '../../../trace/mask';
import { median, toneAt } from './tones';

export interface Surroundings {
  tones: Plane;
  hole: Box;
  /** Every patch and key, this one too. Nothing is copied from under them. */
  hidden: Box[];
  /** Whether the players see that spot, and not the even wall. */
  isFloor: (spot: Spot) => boolean;
  /** Where the hole is uncovered, it is filled only with ground that is too. */
  isUncovered: (spot: Spot) => boolean;
}

/** A piece is drawn this much beyond its hole, fading out. */
export const FEATHER = 2.5;
/** How far round the hole a piece must join the picture. */
const RIM = 5;
/** A rim that is this much darker than the ground further out lies on a heavy grid, and tells nothing of the floor. */
const INKED = 30;
const FURTHER = 15;
const PROBES = 400;
/** A place is given up once its miss is this share ahead of the best one's pace. */
const GRACE = 0.04;
/** What a spot counts for, where one on the rim counts for 1. */
const WEIGHT = { inside: 0.4, behindWall: 0.04 };
/** A floor whose tone usually strays less is plain, and is better redrawn than copied. */
const PLAIN = 2;

/** A spot, and the range of tones that would look right there. */
interface Probe {
  x: number;
  y: number;
  least: number;
  most: number;
  weight: number;
  /** The players see this spot of the piece. */
  isShown: boolean;
}

const spotsIn = ({ left, top, right, bottom }: Box): Spot[] =>
  range(Math.floor(top), Math.round(bottom) - 1).flatMap((y) =>
    range(Math.floor(left), Math.round(right) - 1).map((x): Spot => [x + 0.5, y + 0.5]),
  );

function probesFor({ tones, hole, hidden, isFloor, isUncovered }: Surroundings, isShown: (spot: Spot) => boolean) {
  const { left, top, right, bottom } = widen(hole, RIM);
  const isSeen = (spot: Spot) => !hidden.some((box) => isInBox(box, spot));
  // Scattered, so that the first few already speak for the whole.
  const chosen = spotsIn(widen(hole, RIM))
    .map((spot, i) => ({ spot, rank: ((i * 0.618034) % 1) * (isSeen(spot) ? 1 : 2) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, PROBES)
    .map(({ spot }) => spot);
  const seen = chosen.filter(isSeen);
  const toneOf = (spots: Spot[]) => median(spots.map((spot) => toneAt(tones, ...spot)));
  const near = seen.some(isFloor) ? seen.filter(isFloor) : seen;
  const far = spotsIn(widen(hole, FURTHER)).filter(isSeen).filter(isFloor).filter(isUncovered);
  const rim = toneOf(far) > toneOf(near) + INKED ? far : near;
  const flat = rim.length > 0 ? toneOf(rim) : 255;
  const probes = chosen.map(([x, y]): Probe => {
    // Under the hole there may be floor, or a line that runs in from the rim.
    const lineBetween = (...ends: Spot[]) =>
      ends
        .filter((end) => isSeen(end) && isFloor(end))
        .map((end) => toneAt(tones, ...end))
        .sort((a, b) => Math.abs(a - flat) - Math.abs(b - flat))[0] ?? flat;
    const fitting = isSeen([x, y])
      ? [toneAt(tones, x, y)]
      : [flat, lineBetween([left + 2, y], [right - 2, y]), lineBetween([x, top + 2], [x, bottom - 2])];
    const weight = !isFloor([x, y]) ? WEIGHT.behindWall : isSeen([x, y]) ? 1 : WEIGHT.inside;
    return { x, y, least: Math.min(...fitting), most: Math.max(...fitting), weight, isShown: isShown([x, y]) };
  });
  return { probes, rim, grain: median(rim.map((spot) => Math.abs(toneAt(tones, ...spot) - flat))) };
}

const missOf = ({ least, most, weight }: Probe, tone: number) => weight * Math.max(0, least - tone, tone - most);

/** `shift` leads from the hole to the piece, and is null where the floor is plain or no piece is clear. The GM's `chosen` one is only lined up. */
export function findPiece(around: Surroundings, chosen?: Spot) {
  const { tones, hole, hidden, isUncovered } = around;
  const piece = widen(hole, FEATHER);
  const isShown = (spot: Spot) => isInBox(piece, spot) && isUncovered(spot) && around.isFloor(spot);
  const { probes, rim, grain } = probesFor(around, isShown);
  const shown = spotsIn(piece).filter(isShown);
  let best = null as Spot | null;
  let least = Infinity;
  function consider(across: number, down: number): void {
    const box = moveBox(piece, across, down);
    if (box.left < 0 || box.top < 0 || box.right > tones.width || box.bottom > tones.height) return;
    if (hidden.some((other) => boxesMeet(other, box))) return;
    let miss = 0;
    let share = GRACE;
    for (const probe of probes) {
      if (probe.isShown && !isUncovered([probe.x + across, probe.y + down])) return;
      miss += missOf(probe, toneAt(tones, probe.x + across, probe.y + down));
      share += 1 / probes.length;
      if (miss >= least * Math.min(1, share)) return;
    }
    if (!shown.every(([x, y]) => isUncovered([x + across, y + down]))) return;
    best = [across, down];
    least = miss;
  }
  function searchRound([x, y]: Spot, reach: number, step: number): void {
    for (let down = -reach; down <= reach; down += step)
      for (let across = -reach; across <= reach; across += step) consider(x + across, y + down);
  }

  if (chosen) searchRound(chosen, 0, 1);
  if (least < Infinity && chosen) searchRound(chosen, 5, 1);
  else if (grain >= PLAIN) searchRound([0, 0], Math.max(tones.width, tones.height) >> 1, 2);
  if (best) searchRound(best, 1.5, 0.5);
  return { shift: best, rim, grain };
}
