import type { GameMap } from '../../../contract/adventure';
import type { MapId } from '../../../contract/ids';
import { findIds } from '../../../core/rebuild/move-ids';
import type { Context } from '../../../core/rules';
import { withPrep } from '../../../core/with-prep';
import { onMap, type MapSession, type Placed } from './state';

/** The marks that are waiting under `id` were made on an earlier picture of `map`. */
interface Succession {
  id: MapId;
  map: GameMap;
}

/** Those that were waiting for the earlier picture now wait for this one too. */
function noteSuccession(list: MapSession['earlierPictures'], { id, map }: Succession, isHeld: boolean) {
  const followed = list.map((earlier) => (earlier.map === id ? { ...earlier, map: map.id } : earlier));
  return isHeld ? [...followed, { id, map: map.id }] : followed;
}

export function offerPlay(session: MapSession, succession: Succession, { rules }: Context): MapSession {
  const { id, map } = succession;
  const shownMap = session.shownMap === id ? map.id : session.shownMap;
  const isHeld = findIds(rules.playSchema, { ...session, shownMap, earlierPictures: [] }, 'map').has(id);
  return { ...session, shownMap, earlierPictures: noteSuccession(session.earlierPictures, succession, isHeld) };
}

export const copyPatches = ({ prep }: MapSession, from: MapId, to: MapId): Placed[] =>
  onMap(prep.patches, from).map((one) => ({ ...one, map: to }));

export const withPatches = (session: MapSession, added: Placed[]): MapSession =>
  withPrep(session, { patches: [...session.prep.patches, ...added] });

/** Patches don't wait. Out of place they may hide too much, but away they would hide nothing. */
export function offerPreparation(session: MapSession, succession: Succession, { rules }: Context): MapSession {
  const { id, map } = succession;
  const { prep } = session;

  const isHeld = findIds(rules.preparationSchema, { ...prep, earlierPictures: [] }, 'map').has(id);
  const earlierPictures = noteSuccession(prep.earlierPictures, succession, isHeld);
  return withPrep(withPatches(session, copyPatches(session, id, map.id)), { earlierPictures });
}
