import * as v from 'valibot';
import type { Adventure, GameMap, Point } from '../contract/adventure';
import { areasOf, own } from '../contract/lookup';
import { act } from './act';
import { listOf, point } from './schema';
import type { Preparation } from './session';

export const pinFields = {
  /** `over` is the file's pin at the time: once the file says something else, the file wins. */
  pins: listOf(v.object({ map: v.string(), area: v.string(), at: point, over: v.nullable(point) })),
};

/** Every pin on the map, from the file or placed in the page, by area id in reading order. */
export function pinsOn(adventure: Adventure, prep: Preparation, map: GameMap): Map<string, Point> {
  const placed = new Map(prep.pins.filter((pin) => pin.map === map.id).map((pin) => [pin.area, pin]));
  const pins = new Map<string, Point>();
  for (const { id } of areasOf(adventure)) {
    const [written, pin] = [own(map.pins, id), placed.get(id)];
    const at = pin && (!written || String(written) === String(pin.over)) ? pin.at : written;
    if (at) pins.set(id, at);
  }
  return pins;
}

/** The map that an area is pinned on. A pin placed in the page comes before the file's. */
export function mapOf(adventure: Adventure, prep: Preparation, area: string): GameMap | undefined {
  const placedOn = prep.pins.findLast((pin) => pin.area === area)?.map;
  return adventure.maps.find(({ id }) => id === placedOn) ?? adventure.maps.find((map) => own(map.pins, area));
}

export const pinActs = {
  placePin: act<{ map: string; area: string; at: Point }>('pin', (session, { map, area, at }, { adventure }) => {
    const written = adventure.maps.find(({ id }) => id === map)?.pins ?? {};
    const others = session.prep.pins.filter((pin) => pin.area !== area);
    return {
      ...session,
      prep: { ...session.prep, pins: [...others, { map, area, at, over: own(written, area) ?? null }] },
    };
  }),
};
