import type { GameMap, Point, Polygon } from '../../../contract/adventure';
import { hundredths } from '../../../geometry/numbers';
import { minus, times } from '../../../geometry/point';
import { encloses, sidesOf } from '../../../geometry/polygon';
import { distanceToLine } from '../../../geometry/stroke';

/** The walled room round a pin. One that holds another pin too is not used, since it would show that area. */
export function walledRoom(map: GameMap, pin: Point, otherPins: Point[]): Polygon | undefined {
  const room = map.rooms?.find((outline) => encloses(outline, pin));
  return room && !otherPins.some((other) => encloses(room, other)) ? room : undefined;
}

const AROUND = Array.from({ length: 48 }, (_, i) => (i / 24 - 1) * Math.PI);
/** In radians. A line of sight passes this close on each side of a wall's end. */
const GRAZE = 1e-4;

/** As much of a circle as can be seen from its middle. Undefined where no wall and no other area's shape is in the way. */
export function withinWalls(
  map: GameMap,
  pin: Point,
  radius: number,
  aspect: number,
  shapes: Polygon[] = [],
): Polygon | undefined {
  const room = map.rooms?.find((outline) => encloses(outline, pin)) ?? [];
  const fromPin = (point: Point) => times(minus(point, pin), [1, aspect]);
  const walls = [...(map.walls ?? []), ...[room, ...shapes].flatMap(sidesOf)]
    .filter(([a, b]) => distanceToLine(pin, a, b, aspect) < radius)
    .map(([a, b]): [Point, Point] => [fromPin(a), fromPin(b)]);
  if (walls.length === 0) return undefined;
  const ends = new Set(walls.flat().map(([x, y]) => Math.atan2(y, x)));
  const angles = [...AROUND, ...[...ends].flatMap((angle) => [angle - GRAZE, angle + GRAZE])];

  return angles
    .sort((a, b) => a - b)
    .map((angle) => {
      const across = Math.cos(angle);
      const down = Math.sin(angle);
      let reach = radius;
      for (const [[ax, ay], [bx, by]] of walls) {
        const turn = across * (by - ay) - down * (bx - ax);
        const away = (ax * by - ay * bx) / turn;
        const along = (ax * down - ay * across) / turn;
        if (away >= 0 && along >= -1e-9 && along <= 1 + 1e-9) reach = Math.min(reach, away);
      }
      return [hundredths(pin[0] + across * reach), hundredths(pin[1] + (down * reach) / aspect)];
    });
}
