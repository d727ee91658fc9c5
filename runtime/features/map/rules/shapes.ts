import type { GameMap, Polygon } from '../../../contract/adventure';
import type { AreaId } from '../../../contract/ids';
import { own } from '../../../contract/lookup';
import { isSameJson } from '../../../core/same-json';
import { encloses, pointInside } from '../../../geometry/polygon';
import { pinsOn, withPin } from './pins';
import { isFor, mapAct, onMap, type MapPreparation } from './state';
import { asWritten } from './as-written';

/** The area's outlines on this map, as written in the file or drawn in the page. */
export function ownShapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const written = own(map.shapes, area) ?? [];
  const drawn = prep.shapes.find(isFor(map, area));
  return drawn && (!written.length || isSameJson(written, drawn.over)) ? drawn.polygons : written;
}

/** What was traced when the page was built, sure or not. It lapses once the GM draws, or takes the pin out of it. */
export function tracedShapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const traced = own(map.tracedShapes ?? {}, area) ?? [];
  const moved = prep.pins.find(isFor(map, area));
  const holdsPin = moved ? traced.some((shape) => encloses(shape, moved.at)) : !prep.droppedPins.some(isFor(map, area));
  return holdsPin && !prep.shapes.some(isFor(map, area)) ? traced : [];
}

/** The outlines that may be uncovered without asking. */
export function shapesOf(prep: MapPreparation, map: GameMap, area: AreaId): Polygon[] {
  const shapes = ownShapesOf(prep, map, area);
  if (shapes.length > 0 || map.unsure?.includes(area)) return shapes;
  const traced = tracedShapesOf(prep, map, area);
  // It was traced without a pin that has been placed in it since, and would show that room.
  const isCrowded = onMap(prep.pins, map.id).some(
    (pin) => pin.area !== area && traced.some((shape) => encloses(shape, pin.at)),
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
  setShapes: mapAct<{ shapes: { area: AreaId; polygons: Polygon[] }[] }>(
    'room shape',
    (session, map, { shapes }, adventure) => {
      let prep = withShapes(session.prep, map, new Map(shapes.map(({ area, polygons }) => [area, polygons])));
      // A shape hangs from its pin, in the page and in a map block.
      const pins = pinsOn(adventure, prep, map);
      for (const { area } of shapes) {
        const [first] = ownShapesOf(prep, map, area);
        if (first && !pins.has(area)) prep = withPin(prep, map, area, pointInside(first));
      }
      return { ...session, prep };
    },
  ),
};
