import type { GameMap, Point, Polygon } from '../contract/adventure';
import { encloses } from '../contract/polygon';

/** The walled room round a pin. One that holds another pin too is not used, since it would show that area. */
export function walledRoom(map: GameMap, pin: Point, otherPins: Point[]): Polygon | undefined {
  const room = map.rooms?.find((outline) => encloses(outline, pin));
  return room && !otherPins.some((other) => encloses(room, other)) ? room : undefined;
}
