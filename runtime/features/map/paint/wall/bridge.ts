// Carries a wall's face across a stretch where it can't be seen: a corner, a doorway or a patch, all alike.
import { distance, plus, rotated } from '../../../../geometry/point';
import { quantile, range, type Spot } from '../../../../trace/mask';

/** In stations. A wall's heading is taken over this many, twice, which also tells whether it curves. */
const RUN_UP = 12;
/** In radians: a wall that turns less in its run-up is straight, and one as near to level or upright is so. */
const STRAIGHT = 0.06;
/** Walls that `turn` right back end `inset` pixels short of where a `share` of the outline does, as it may bulge at a door. */
const DEAD_END = { turn: 2.2, skew: 0.4, share: 0.6, inset: 6 };

const mix = (a: Spot, b: Spot, share: number): Spot => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
const angleOf = (from: Spot, to: Spot) => Math.atan2(to[1] - from[1], to[0] - from[0]);
const turnBetween = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The level or upright heading that is within `slack` of this one, if there is one. */
function squared(heading: number, slack: number): number {
  const square = (Math.round(heading / (Math.PI / 2)) * Math.PI) / 2;
  return Math.abs(heading - square) < slack ? square : heading;
}

/** Where a run of wall ends, and where it is heading. */
function endOf(run: readonly Spot[]) {
  const step = Math.min(RUN_UP, (run.length - 1) >> 1);
  const back = (steps: number): Spot => run.at(-1 - steps * step) ?? [0, 0];
  const near = angleOf(back(1), back(0));
  const bend = turnBetween(angleOf(back(2), back(1)), near);
  const isCurved = Math.abs(bend) > STRAIGHT && Math.abs(bend) < 8 * STRAIGHT;
  return { at: back(0), isCurved, heading: isCurved ? near + bend / 2 : squared(near, STRAIGHT) };
}

/** So many points along a line of straight stretches, each of which gets its share and keeps its end. */
function pointsAlong(corners: Spot[], count: number): Spot[] {
  const each = Math.ceil((count + 1) / (corners.length - 1));
  return range(1, count).map((i) => {
    const [from = [0, 0], to = from] = corners.slice(Math.floor(i / each));
    return mix(from, to, (i % each) / each);
  });
}

/**
 * A point for each of the `outline`'s, from the end of one run to the start of the next: straight on, round their curve,
 * by their corner, or by the two corners of a dead end.
 */
export function bridge(before: readonly Spot[], after: readonly Spot[], outline: readonly Spot[]): Spot[] {
  const count = outline.length;
  const from = endOf(before);
  const to = endOf(after.toReversed());
  const chord = angleOf(from.at, to.at);
  const leaving = turnBetween(from.heading, chord);
  const arriving = turnBetween(chord, to.heading + Math.PI);
  const turn = Math.abs(leaving + arriving);
  const apart = turnBetween(from.heading, to.heading);
  if (Math.PI - Math.abs(apart) > DEAD_END.turn) {
    const heading = squared(from.heading + apart / 2, DEAD_END.skew);
    const ahead = (spot: Spot) => rotated(spot, -heading)[0];
    const end = quantile(outline.map(ahead), DEAD_END.share) - DEAD_END.inset;
    const corner = (spot: Spot) => plus(spot, rotated([Math.max(0, end - ahead(spot)), 0], heading));
    return pointsAlong([from.at, corner(from.at), corner(to.at), to.at], count);
  }
  // Walls that would meet behind their ends have no corner.
  if (leaving * arriving <= 0 || turn <= STRAIGHT || turn > DEAD_END.turn) return pointsAlong([from.at, to.at], count);
  const reach = (distance(from.at, to.at) * Math.sin(Math.abs(arriving))) / Math.sin(turn);
  const corner = plus(from.at, rotated([reach, 0], from.heading));
  if (turn > 1.2 || (turn > 0.6 && !from.isCurved && !to.isCurved)) return pointsAlong([from.at, corner, to.at], count);
  return range(1, count).map((i) => {
    const share = i / (count + 1);
    return mix(mix(from.at, corner, share), mix(corner, to.at, share), share);
  });
}
