import type { Point, Polygon } from '../contract/adventure';
import { distance } from '../geometry/point';
import { groundInSight } from './in-sight';
import { blank, heightOf, invert, widen, widthOf, type Box, type Plane } from './mask';
import type { PrintedKey } from './printed-key';
import type { Pixels } from './tones';
import { pointAt, spotAt, SURE, tracerFor, type SquareGrid } from './tracer';

export interface TracedMap<Key extends string> {
  /** A pin in the open has none. */
  shapes: Partial<Record<Key, Polygon[]>>;
  /** The shapes that may show more than their room. */
  unsure: Key[];
  grid: SquareGrid | null;
}

/** A printed key's box, in percent of the picture. */
type KeyBox = Box;

function keyIn(pixels: Pixels, percents: KeyBox): PrintedKey {
  const [left, top] = spotAt(pixels, [percents.left, percents.top]);
  const [right, bottom] = spotAt(pixels, [percents.right, percents.bottom]);
  // The margin takes in the blur.
  const box = widen({ left, top, right, bottom }, 1);
  return { box, mask: invert(blank({ width: widthOf(box), height: heightOf(box) })) };
}

function outlineInSight(pixels: Pixels, walls: Plane, pin: Point, others: Point[]): Polygon | undefined {
  const spot = spotAt(pixels, pin);
  const nearest = Math.min(...others.map((other) => distance(spot, spotAt(pixels, other))));
  return groundInSight(walls, spot, nearest)?.map((corner) => pointAt(pixels, corner));
}

/** Traces every pinned room of a picture that has been scaled to `tracingSize`, on white. */
export function traceMap<Key extends string>(
  pixels: Pixels,
  pins: Record<Key, Point>,
  keyBoxes: KeyBox[] = [],
): TracedMap<Key> {
  const tracer = tracerFor(
    pixels,
    keyBoxes.map((box) => keyIn(pixels, box)),
  );
  const traced: TracedMap<Key> = { shapes: {}, unsure: [], grid: tracer.grid };
  const entries = Object.entries(pins) as [Key, Point][];
  const othersThan = (key: Key) => entries.filter(([other]) => other !== key).map(([, at]) => at);
  for (const [key, pin] of entries) {
    const room = tracer.room(pin, othersThan(key));
    if (!room) continue;
    traced.shapes[key] = [room.outline];
    if (room.confidence < SURE) traced.unsure.push(key);
  }
  // In a town or a wilderness, the few doubtful shapes are ponds and fields.
  const found = Object.keys(traced.shapes).length;
  const isOutdoors = found === traced.unsure.length && found < entries.length / 4;
  if (isOutdoors) return { ...traced, shapes: {}, unsure: [] };
  // Among buildings, a gate or a doorstep gets what can be seen from it.
  const walls = found >= entries.length / 2 && tracer.lines()?.walls;
  for (const [key, pin] of entries) {
    const seen = walls && !traced.shapes[key] && outlineInSight(pixels, walls, pin, othersThan(key));
    if (seen) traced.shapes[key] = [seen];
  }
  return traced;
}
