import { contourOf, simplify } from './contour';
import { grow, ROUND, shrink, SQUARE } from './distance';
import type { Floor, RoomFloor } from './floor';
import { areaOf, blank, quantile, valueAt, type Plane, type Spot } from './mask';
import { countIn, heightOf, paint, piecesOf, touchesRim, widthOf } from './pieces';

/** A share of a floor's border that has no wall. */
const ILL_CLOSED = 0.3;

/** How much wall to show, given how deep it is in many places. Of solid rock, a rim is enough. */
export function wallShown(depths: number[], thickest: number): number {
  const depth = quantile(depths, 0.4);
  return depth >= thickest ? Math.ceil(thickest / 2) : Math.max(1, depth - 1);
}

/** How thick the thinner walls round the floor are. */
function thicknessOf({ mask, walls }: Floor, thickest: number): number {
  const depths: number[] = [];
  const steps = [1, -1, mask.width, -mask.width];
  for (let i = 0; i < mask.data.length; i++) {
    if (!mask.data[i]) continue;
    for (const step of steps) {
      let depth = 0;
      while (depth < thickest && walls.data[i + (depth + 1) * step]) depth++;
      if (depth) depths.push(depth);
    }
  }
  return wallShown(depths, thickest);
}

/** The floor with the furniture along its walls, and the walls, but no floor that leads elsewhere. */
function withWalls(floor: Floor, thickest: number): Plane {
  const { mask, walls, notch } = floor;
  const closed = shrink(grow(mask, notch, SQUARE), notch, SQUARE);
  const thickness = thicknessOf(floor, thickest);
  const shown = grow(closed, thickness, SQUARE);
  const taken = blank(mask);
  for (let i = 0; i < taken.data.length; i++) taken.data[i] = (mask.data[i] ?? 0) | (walls.data[i] ?? 0);
  const elsewhere = blank(mask);
  for (const piece of piecesOf(taken, 0)) {
    // A door's little rectangle is part of the wall, and the players should see it.
    if (Math.min(widthOf(piece), heightOf(piece)) <= thickest * 1.2 && piece.area < 4 * thickest ** 2) continue;
    if (countIn(piece, (i) => !shown.data[i]) > piece.area * 0.2) paint(elsewhere.data, piece, 1);
  }
  // The margin allows for the blur, and for the straightening of the outline.
  const barred = grow(elsewhere, 1, SQUARE);
  for (let i = 0; i < shown.data.length; i++) if (barred.data[i] && !mask.data[i]) shown.data[i] = 0;
  // Rubs off the whiskers that run out along hatching and along other rooms' walls.
  const smooth = grow(shrink(shown, 2, SQUARE), 2, SQUARE);
  for (const hole of piecesOf(smooth, 0)) if (!touchesRim(hole, smooth)) paint(smooth.data, hole, 1);
  return smooth;
}

/** Gives up whatever is nearer to another pin than to the room's own, with a margin. */
function yieldTo(shown: Plane, [x, y]: Spot, [rivalX, rivalY]: Spot): void {
  const [dx, dy] = [rivalX - x, rivalY - y];
  const limit = 0.45 * (dx * dx + dy * dy);
  for (let i = 0; i < shown.data.length; i++) {
    if (((i % shown.width) - x) * dx + (Math.floor(i / shown.width) - y) * dy > limit) shown.data[i] = 0;
  }
}

/** Gives up a neighbour's floor, where that was found to end short of the room's own pin. False if it held none. */
function yieldFloor(shown: Plane, { box }: Floor, [x, y]: Spot, rival: Floor | null): boolean {
  if (!rival || valueAt(rival.mask, x - rival.box.left, y - rival.box.top)) return false;
  const [theirs, dx, dy] = [grow(rival.mask, 1, SQUARE), box.left - rival.box.left, box.top - rival.box.top];
  const before = areaOf(shown);
  for (let i = 0; i < shown.data.length; i++) {
    if (valueAt(theirs, (i % shown.width) + dx, Math.floor(i / shown.width) + dy)) shown.data[i] = 0;
  }
  return areaOf(shown) < before;
}

/** The corners round the floor and its walls. It is `shared` if it had to be parted from another pin's. */
export function outlineOf(
  floor: RoomFloor,
  thickest: number,
  pin: Spot,
  others: Spot[],
  floorRound: (pin: Spot) => Floor | null,
) {
  const { left, top } = floor.box;
  const local = ([x, y]: Spot): Spot => [x - left, y - top];
  let shown = withWalls(floor, thickest);
  const inner = others.length ? shrink(shown, 2, ROUND) : shown;
  const rivals = others.filter((other) => valueAt(inner, ...local(other)));
  for (const rival of rivals) yieldTo(shown, local(pin), local(rival));
  // Floor that walls hardly close may have run into the next room, though not as far as its pin.
  const away = ([x, y]: Spot) => Math.hypot(x - pin[0], y - pin[1]);
  const nearest =
    floor.cutShort || floor.open > ILL_CLOSED ? others.toSorted((a, b) => away(a) - away(b)).slice(0, 2) : [];
  const yielded = [...new Set([...rivals, ...nearest])].filter((other) =>
    yieldFloor(shown, floor, pin, floorRound(other)),
  );
  // Their walls would be left standing out like whiskers.
  const whisker = Math.floor(Math.min(thickest, floor.notch));
  if (yielded.length > 0) shown = grow(shrink(shown, whisker, SQUARE), whisker, SQUARE);
  const pieces = piecesOf(shown, 1).sort((a, b) => b.area - a.area);
  for (const scrap of pieces.slice(1)) paint(shown.data, scrap, 0);
  const corners = simplify(contourOf(shown)).map(([x, y]): Spot => [x + left, y + top]);
  return { corners, shared: rivals.length > 0 };
}
