import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import type { Fog } from '../../../contract/ground';
import { byId } from '../../../contract/lookup';
import { framing } from '../../../geometry/ground';
import type { Box } from '../../../contract/ground';
import { clamp } from '../../../geometry/numbers';
import { fogOn } from './fog';
import { mapAspect } from './ground';
import type { MapSession } from './state';

/** In percent of the map's width: the room left round revealed ground, and the least that is fitted to the screen. */
const MARGIN = 3;
const LEAST = 32;

/** Slides a span into another, and trims it where it is the longer. */
function within(from: number, to: number, least: number, most: number): Point {
  const length = Math.min(to - from, most - least);
  const start = clamp(from, least, most - length);
  return [start, start + length];
}

/** The part of a map that the players' screen frames. Null while none of it is revealed. */
export function framedBox(adventure: Adventure, session: MapSession, map: GameMap): Box | null {
  const fog = fogOn(session, map.id);
  const aspect = mapAspect(adventure, map);
  const { mode, places } = session.camera;
  const fitted = (marks: Fog) => framing(marks, aspect, MARGIN, LEAST);
  const revealed = fitted(fog);
  const place = byId(places, map.id)?.box;
  if (!revealed || mode === 'fit') return revealed;
  // With no place yet, the first reveal is one that later reveals don't move.
  if (mode !== 'follow') return place ?? fitted(fog.filter(({ cover }) => !cover).slice(0, 1));
  if (!place) return revealed;
  const [left, right] = within(place.left, place.right, revealed.left, revealed.right);
  const [top, bottom] = within(place.top, place.bottom, revealed.top, revealed.bottom);
  return { left, top, right, bottom };
}
