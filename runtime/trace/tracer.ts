import type { Point, Polygon } from '../contract/adventure';
import { clamp } from '../geometry/numbers';
import { divided, roundedOnMap } from '../geometry/point';
import { corridorAt } from './corridor';
import { hexFinder } from './grid';
import type { Plane, Spot } from './mask';
import type { Plan } from './plan';
import type { PrintedKey } from './printed-key';
import { plansOf } from './readings';
import { roomAt, thickestWall } from './room';
import { Survey } from './survey';
import type { Pixels } from './tones';
import { wallsAt } from './walls';

/** Points are in percent. */
export interface Traced {
  outline: Polygon;
  /** From 0 to 1. Below `SURE`, the outline may be short of the room, or show more than it. */
  confidence: number;
}

export interface SquareGrid {
  /** A square's side, in percent of the picture's width. */
  size: number;
  /** The crossing nearest to the top left corner, in percent. */
  offset: Point;
}

export interface Tracer {
  /** Null when in doubt, and on a map of hexes. */
  grid: SquareGrid | null;
  /** Null where no walls close round the pin. The other pins are optional: they part rooms that no wall does. */
  room(pin: Point, others?: Point[]): Traced | null;
  /** The walls of a painted map, once a room has been asked for. */
  lines(): Plan | null;
  corridor(at: Point): Polygon | null;
  /** The walls and doors, as seen from the floor at that point: 1 for ink that stops sight. Null where there are none. The pins tell which marks are keys. */
  walls(at: Point, pins?: Point[]): Plane | null;
}

export const SURE = 0.6;

/** The size of the copy that a picture is traced on: the same area for all, and no side over 2,400. */
export function tracingSize(aspect: number): { width: number; height: number } {
  const width = Math.min(Math.sqrt(640_000 / aspect), 2400, 2400 / aspect);
  return { width: Math.ceil(width), height: Math.ceil(width * aspect) };
}

/** The pixel at a point that is given in percent. */
export const spotAt = ({ width, height }: Pixels, [x, y]: Point): Spot => [
  clamp(Math.floor((x * width) / 100), 0, width - 1),
  clamp(Math.floor((y * height) / 100), 0, height - 1),
];

export const pointAt = ({ width, height }: Pixels, spot: Spot) =>
  roundedOnMap(divided(spot, [width / 100, height / 100]), 2);

export function tracerFor(pixels: Pixels, knownKeys: PrintedKey[] = []): Tracer {
  const toSpot = (point: Point) => spotAt(pixels, point);
  const toPoint = (spot: Spot) => pointAt(pixels, spot);
  const survey = new Survey(pixels, knownKeys);
  const { grid } = survey;
  const hexAt = grid?.kind === 'hexes' ? hexFinder(survey.grey, grid) : null;

  return {
    grid: grid?.kind === 'squares' ? { size: (grid.size * 100) / pixels.width, offset: toPoint(grid.offset) } : null,
    room(point, otherPoints = []) {
      const pin = toSpot(point);
      const others = otherPoints.map(toSpot);
      if (hexAt) {
        const hex = hexAt(pin);
        const isShared = others.some((other) => String(hexAt(other)) === String(hex));
        return { outline: hex.map(toPoint), confidence: isShared ? 0.5 : 1 };
      }
      survey.learn([pin, ...others]);
      const room = roomAt(survey, pin, others);
      return room && { outline: room.corners.map(toPoint), confidence: 1 - room.doubt };
    },
    walls(point, pins = []) {
      survey.learn(pins.map(toSpot));
      return wallsAt(survey, toSpot(point));
    },
    lines: () => survey.lines,
    corridor(point) {
      const spot = toSpot(point);
      const [plan] = plansOf(survey.readingAt(spot, 0.008), null);
      return (plan && corridorAt(plan, spot, thickestWall(survey)))?.map(toPoint) ?? null;
    },
  };
}
