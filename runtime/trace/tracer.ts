import type { Point, Polygon } from '../contract/adventure';
import { corridorAt } from './corridor';
import { floorAt, type RoomFloor } from './floor';
import { sideOf, type Plane, type Spot } from './mask';
import { outlineOf } from './outline';
import { planner, type Plan } from './plan';
import { brightnessOf, extremesOf, inkOf, tonesAt, type Pixels, type Tones } from './tones';

/** Points are in percent. */
export interface Traced {
  outline: Polygon;
  /** From 0 to 1. Below `SURE`, the outline is likely to be short of the room. */
  confidence: number;
}

export interface Tracer {
  /** Null where no walls close round the pin. The other pins are optional: they part rooms that no wall does. */
  room(pin: Point, others?: Point[]): Traced | null;
  corridor(at: Point): Polygon | null;
}

export const SURE = 0.6;

/** The size of the copy that a picture is traced on: the same area for all, and no side over 2,400. */
export function tracingSize(aspect: number): { width: number; height: number } {
  const width = Math.min(Math.sqrt(640_000 / aspect), 2400, 2400 / aspect);
  return { width: Math.ceil(width), height: Math.ceil(width * aspect) };
}

/** How strong ink must be to count as a wall. The first reading keeps thin doors; the last loses the furniture. */
const LEVELS = [30, 50, 70];
/** A later reading may add this much, for furniture. More than that, and it has lost a wall. */
const FURNITURE = 1.4;
const LEAST_CONTRAST = 30;

const isClosed = (floor: RoomFloor) => floor.rim < 0.02 && floor.open < 0.6;

/** Floor that faint lines close, or what is left of a grid, is a tile, a plank or a table top. */
const isFragment = ({ thin, faint, open, gridded }: RoomFloor) => thin + open > 0.45 || (gridded ? thin : faint) > 0.1;

export function tracerFor(pixels: Pixels): Tracer {
  const grey = brightnessOf(pixels);
  const extremes = extremesOf(grey);
  const thickest = Math.ceil(sideOf(grey) * 0.01);
  const readings = new Map<string, { ink: Plane; planners: ReturnType<typeof planner>[] }>();

  const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
  const toSpot = ([x, y]: Point): Spot => [
    within(Math.floor((x * grey.width) / 100), grey.width - 1),
    within(Math.floor((y * grey.height) / 100), grey.height - 1),
  ];
  const percent = (value: number, of: number) => within(Math.round((value / of) * 10_000) / 100, 100);
  const toPolygon = (corners: Spot[]) => corners.map(([x, y]): Point => [percent(x, grey.width), percent(y, grey.height)]);

  /** The plans for a spot, from most walls to fewest. Each is made when it is first asked for, and kept. */
  function* plansFor(tones: Tones, pin: Spot | null): Generator<Plan> {
    if (Math.abs(tones.floor - tones.wall) < LEAST_CONTRAST) return;
    const key = `${tones.floor} ${tones.wall}`;
    const reading = readings.get(key) ?? { ink: inkOf(grey, tones), planners: [] };
    readings.delete(key);
    readings.set(key, reading);
    // A painted map has floors of many tones, and each reading takes megabytes.
    for (const old of [...readings.keys()].slice(0, -3)) readings.delete(old);
    for (const [i, level] of LEVELS.entries()) yield (reading.planners[i] ??= planner(reading.ink, level))(pin);
  }

  function bestFloor(pin: Spot, tones: Tones): RoomFloor | null {
    let best: RoomFloor | null = null;
    for (const plan of plansFor(tones, pin)) {
      const floor = floorAt(plan, pin);
      if (!floor) continue;
      if (!isClosed(floor)) {
        if (best) break;
        continue;
      }
      if (best && floor.area > best.area * FURNITURE && !isFragment(best)) break;
      if (!best || floor.area > best.area * 1.01) best = floor;
      if (best.thin < 0.02 && best.open < 0.2) break;
    }
    return best;
  }

  /** A painted map's large number can fill the ground near the pin, and pass for a small room with a pale floor. */
  function floorRound(pin: Spot): RoomFloor | null {
    const [near, far] = [tonesAt(grey, extremes, pin, 0.025), tonesAt(grey, extremes, pin, 0.08)];
    const floor = bestFloor(pin, near);
    const isSmall = !floor || floor.area < grey.data.length * 0.015;
    if (!isSmall || far.wall !== near.wall || Math.abs(far.floor - near.floor) < 48) return floor;
    const wider = bestFloor(pin, far);
    if (wider && wider.open < 0.25 && wider.area > 2 * (floor?.area ?? 0)) return wider;
    return floor && { ...floor, cutShort: true };
  }

  return {
    room(point, others = []) {
      const pin = toSpot(point);
      const floor = floorRound(pin);
      if (!floor) return null;
      const { corners, shared } = outlineOf(floor, thickest, pin, others.map(toSpot));
      if (corners.length < 3) return null;
      const doubt = floor.open * 1.3 + floor.thin * 0.4 + (shared || floor.cutShort || floor.ragged ? 0.5 : 0);
      return { outline: toPolygon(corners), confidence: Math.round(within(1 - doubt, 1) * 100) / 100 };
    },
    corridor(point) {
      const spot = toSpot(point);
      const [plan] = plansFor(tonesAt(grey, extremes, spot, 0.008), null);
      const corners = plan && corridorAt(plan, spot, thickest);
      return corners ? toPolygon(corners) : null;
    },
  };
}
