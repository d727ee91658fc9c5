import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import type { AreaId, MapId } from '../../../contract/ids';
import { areasOf, byId, own } from '../../../contract/lookup';
import { isSameJson } from '../../../core/same-json';
import { roundedOnMap } from '../../../geometry/point';
import { isFor, onMap, type MapPreparation } from './state';

function writtenPin({ droppedPins }: MapPreparation, map: GameMap, area: AreaId): Point | undefined {
  const at = own(map.pins, area);
  const isDropped = droppedPins.filter(isFor(map, area)).some(({ over }) => isSameJson(over, at));
  return isDropped ? undefined : at;
}

/** Every pin on the map, from the file or placed in the page, by area id in reading order. */
export function pinsOn(adventure: Adventure, prep: MapPreparation, map: GameMap): Map<string, Point> {
  const placed = new Map(onMap(prep.pins, map.id).map((pin) => [pin.area, pin]));
  const pins = new Map<string, Point>();
  for (const { id } of areasOf(adventure)) {
    const written = writtenPin(prep, map, id);
    const pin = placed.get(id);
    const at = pin && (!written || isSameJson(written, pin.over)) ? pin.at : written;
    if (at) pins.set(id, at);
  }
  return pins;
}

/** The map that an area is pinned on. A pin placed in the page comes before the file's. */
export function mapOf(adventure: Adventure, prep: MapPreparation, area: AreaId): GameMap | undefined {
  const placedOn = prep.pins.findLast((pin) => pin.area === area)?.map;
  return byId(adventure.maps, placedOn) ?? adventure.maps.find((map) => writtenPin(prep, map, area));
}

export function withPin(prep: MapPreparation, map: GameMap, area: AreaId, point: Point): MapPreparation {
  const at = roundedOnMap(point, 1);
  const others = prep.pins.filter((pin) => pin.area !== area);
  return { ...prep, pins: [...others, { map: map.id, area, at, over: own(map.pins, area) ?? null }] };
}

export function withoutPin(prep: MapPreparation, map: GameMap, area: AreaId): MapPreparation {
  const isOther = (pin: { map: MapId; area: AreaId }) => !isFor(map, area)(pin);
  const over = own(map.pins, area);
  return {
    ...prep,
    pins: prep.pins.filter(isOther),
    droppedPins: [...prep.droppedPins.filter(isOther), ...(over ? [{ map: map.id, area, over }] : [])],
  };
}
