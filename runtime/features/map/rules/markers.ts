import * as v from 'valibot';
import type { Adventure, Point } from '../../../contract/adventure';
import { holds } from '../../../contract/id-schemas';
import type { AreaId, MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { listOf, point } from '../../../contract/schema';
import type { SessionWith } from '../../../core/session';
import { upsert } from '../../../core/upsert';
import { encloses, pointInside } from '../../../geometry/polygon';
import { mapOf, pinsOn } from './pins';
import { shapesOf } from './shapes';
import { onMap, type MapSession } from './state';

/** The id of the party's marker. Any other marker's id is its label. */
export const PARTY = '';
export const LONGEST_LABEL = 24;

/** The simplest tokens: a label and a place. They are here because the party moves one, and tokens know of the party. */
export const markerFields = {
  markers: listOf(v.object({ id: v.string(), map: holds.map, at: point, isHidden: v.optional(v.boolean()) })),
};

export type MarkerSession = SessionWith<typeof markerFields> & MapSession;

export function placeMarker<S extends MarkerSession>(session: S, label: string, map: MapId, at: Point): S {
  const id = label.trim().slice(0, LONGEST_LABEL);
  return { ...session, markers: upsert(session.markers, { ...byId(session.markers, id), id, map, at }) };
}

/** Puts the party's marker on an area's pin, or inside a room that the pin stands beside. With no pin, it stays. */
export function movePartyTo<S extends MarkerSession>(adventure: Adventure, session: S, area: AreaId): S {
  const map = mapOf(adventure, session.prep, area);
  const at = map && pinsOn(adventure, session.prep, map).get(area);
  if (!map || !at) return session;
  const shapes = shapesOf(session.prep, map, area);
  const isBeside = !shapes.some((shape) => encloses(shape, at));
  return placeMarker(session, PARTY, map.id, isBeside && shapes[0] ? pointInside(shapes[0]) : at);
}

export const partyOn = ({ markers }: MarkerSession, map: MapId): Point | undefined =>
  byId(onMap(markers, map), PARTY)?.at;
