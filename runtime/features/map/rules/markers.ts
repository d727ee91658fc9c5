import * as v from 'valibot';
import type { Adventure, Point } from '../../../contract/adventure';
import { holds } from '../../../contract/id-schemas';
import type { AreaId, MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { listOf, point } from '../../../contract/schema';
import type { SessionWith } from '../../../core/session';
import { upsert } from '../../../core/upsert';
import { mapOf, pinsOn } from './pins';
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

/** Puts the party's marker on an area's pin. With no pin, it stays where it is. */
export function movePartyTo<S extends MarkerSession>(adventure: Adventure, session: S, area: AreaId): S {
  const map = mapOf(adventure, session.prep, area);
  const at = map && pinsOn(adventure, session.prep, map).get(area);
  return map && at ? placeMarker(session, PARTY, map.id, at) : session;
}

export const partyOn = ({ markers }: MarkerSession, map: MapId): Point | undefined =>
  byId(onMap(markers, map), PARTY)?.at;
