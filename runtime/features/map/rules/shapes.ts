import type { GameMap, Polygon } from '../../../contract/adventure';
import type { AreaId, MapId } from '../../../contract/ids';
import { byId, own } from '../../../contract/lookup';
import { encloses, pointInside } from '../../../geometry/polygon';
import { pinsOn, withPin } from './pins';
import { act, type MapPreparation } from './state';
import { asWritten } from './as-written';

const drawnShape = (prep: MapPreparation, map: GameMap, area: AreaId) =>
  prep.shapes.find((shape) => shape.map === map.id && shape.area === area);

/** The area's outlines on this map, as written in the file or drawn in the page. */
export function ownShapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const written = own(map.shapes, area) ?? [];
  const drawn = drawnShape(prep, map, area);
  return drawn && (!written.length || String(written) === String(drawn.over)) ? drawn.polygons : written;
}

/** What was traced when the page was built, sure or not. It lapses once the GM draws, or takes the pin out of it. */
export function tracedShapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const traced = own(map.tracedShapes ?? {}, area) ?? [];
  const moved = prep.pins.find((pin) => pin.map === map.id && pin.area === area);
  const holdsPin = moved
    ? traced.some((shape) => encloses(shape, moved.at))
    : !prep.droppedPins.some((pin) => pin.map === map.id && pin.area === area);
  return holdsPin && !drawnShape(prep, map, area) ? traced : [];
}

/** The outlines that may be uncovered without asking. */
export function shapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const shapes = ownShapesOf(prep, map, area);
  if (shapes.length > 0 || map.unsure?.includes(area)) return shapes;
  const traced = tracedShapesOf(prep, map, area);
  // It was traced without a pin that has been placed in it since, and would show that room.
  const isCrowded = prep.pins.some(
    (pin) => pin.map === map.id && pin.area !== area && traced.some((shape) => encloses(shape, pin.at)),
  );
  return isCrowded ? [] : traced;
}

/** Replaces the shapes of each area named. No polygons drops them, the file's included. */
export function withShapes(prep: MapPreparation, map: GameMap, shapes: Map<AreaId, Polygon[]>): MapPreparation {
  const others = prep.shapes.filter((shape) => shape.map !== map.id || !shapes.has(shape.area));
  const drawn = [...shapes].map(([area, polygons]) => ({
    map: map.id,
    area,
    polygons: polygons.filter((polygon) => polygon.length >= 3).map(asWritten),
    over: own(map.shapes, area) ?? [],
  }));
  return { ...prep, shapes: [...others, ...drawn] };
}

export const shapeActs = {
  setShapes: act<{ map: MapId; shapes: { area: AreaId; polygons: Polygon[] }[] }>(
    'room shape',
    (session, { map, shapes }, { adventure }) => {
      const onMap = byId(adventure.maps, map);
      if (!onMap) return session;
      let prep = withShapes(session.prep, onMap, new Map(shapes.map(({ area, polygons }) => [area, polygons])));
      // A shape hangs from its pin, in the page and in a map block.
      const pins = pinsOn(adventure, prep, onMap);
      for (const { area } of shapes) {
        const [first] = ownShapesOf(prep, onMap, area);
        if (first && !pins.has(area)) prep = withPin(prep, onMap, area, pointInside(first));
      }
      return { ...session, prep };
    },
  ),
};
