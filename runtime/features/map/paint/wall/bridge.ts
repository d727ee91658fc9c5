// Carries a wall's face across a stretch where it can't be seen: a corner, a doorway or a patch, all alike.
import type { Spot } from '../../../../trace/mask';

/** In stations. A wall's heading is taken over this many, twice, which also tells whether it curves. */
const RUN_UP = 12;
/** In radians: a wall that turns less in its run-up is straight, and one as near to level or upright is so. */
const STRAIGHT = 0.06;

const mix = (a: Spot, b: Spot, share: number): Spot => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
const angleOf = (from: Spot, to: Spot) => Math.atan2(to[1] - from[1], to[0] - from[0]);
const turnBetween = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

export const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Where a run of wall ends, and where it is heading. */
function endOf(run: readonly Spot[]) {
  const step = Math.min(RUN_UP, (run.length - 1) >> 1);
  const back = (steps: number): Spot => run.at(-1 - steps * step) ?? [0, 0];
  const near = angleOf(back(1), back(0));
  const bend = turnBetween(angleOf(back(2), back(1)), near);
  const isCurved = Math.abs(bend) > STRAIGHT && Math.abs(bend) < 8 * STRAIGHT;
  const heading = isCurved ? near + bend / 2 : near;
  const square = (Math.round(heading / (Math.PI / 2)) * Math.PI) / 2;
  return { at: back(0), isCurved, heading: !isCurved && Math.abs(heading - square) < STRAIGHT ? square : heading };
}

/** So many points from the end of one run to the start of the next: straight on, round their curve, or by their corner. */
export function bridge(before: readonly Spot[], after: readonly Spot[], count: number): Spot[] {
  const from = endOf(before);
  const to = endOf(after.toReversed());
  const span = distance(from.at, to.at);
  const chord = angleOf(from.at, to.at);
  const leaving = turnBetween(from.heading, chord);
  const arriving = turnBetween(chord, to.heading + Math.PI);
  const turn = leaving + arriving;
  // Walls that turn right back, or that would meet behind their ends, have no corner.
  const hasCorner = leaving * arriving > 0 && Math.abs(turn) > STRAIGHT && Math.abs(turn) < 2.2;
  const reach = (span * Math.sin(arriving)) / Math.sin(turn);
  const corner: Spot = hasCorner
    ? [from.at[0] + reach * Math.cos(from.heading), from.at[1] + reach * Math.sin(from.heading)]
    : mix(from.at, to.at, 0.5);
  const isSharp = Math.abs(turn) > 1.2 || (Math.abs(turn) > 0.6 && !from.isCurved && !to.isCurved);
  const half = Math.ceil(count / 2);
  return Array.from({ length: count }, (_, i) => {
    const share = (i + 1) / (count + 1);
    if (!isSharp) return mix(mix(from.at, corner, share), mix(corner, to.at, share), share);
    return i < half ? mix(from.at, corner, (i + 1) / half) : mix(corner, to.at, (i + 1 - half) / (count + 1 - half));
  });
}
