// A save of version 2 has no record of its maps. Only the rooms that it shows can say which picture its fog lay on.
import type { Adventure, GameMap } from '../../../contract/adventure';
import { isWaiting, waitingId, type MapId } from '../../../contract/ids';
import { byId, own } from '../../../contract/lookup';
import type { Followed, Rebuild } from '../../../core/rebuild/follow';
import { moveIds } from '../../../core/rebuild/move-ids';
import { findSessionIds } from '../../../core/rebuild/session-ids';
import { isEdited } from '../../../core/rebuild/news';
import type { Context } from '../../../core/rules';
import { isSameJson } from '../../../core/same-json';
import { fogOn } from './fog';
import { isGroundOfPin } from './ground';
import { offerPlay, offerPreparation } from './offer-marks';
import type { FogMark, MapSession } from './state';

/** Whether the file would uncover this mark for its room today. */
function fitsFile({ area = '', ground }: FogMark, map: GameMap): boolean {
  const pin = own(map.pins, area);
  const shapes = own(map.shapes, area) ?? [];
  if (ground.kind === 'polygon' && shapes.length > 0) return shapes.some((one) => isSameJson(one, ground.points));
  return !!pin && isGroundOfPin(ground, pin);
}

/** The shown rooms that the file pins, and that the GM has not pinned or drawn in the page. */
function findWitnesses({ maps }: Adventure, session: MapSession, id: MapId): FogMark[] {
  const inPage = new Set([...session.prep.pins, ...session.prep.shapes].map(({ area }) => area));
  return fogOn(session, id).filter(
    ({ area }) => area !== undefined && !inPage.has(area) && maps.some(({ pins }) => own(pins, area)),
  );
}

/** A map whose saved marks may have been made on another picture, with the map that they seem to be meant for. */
interface Suspect {
  id: MapId;
  heir: GameMap | undefined;
}

/** `ids` are the maps that the save has anything about. */
function findSuspects(adventure: Adventure, session: MapSession, ids: MapId[], isEdited: boolean): Suspect[] {
  return ids.flatMap((id) => {
    const map = byId(adventure.maps, id);
    const witnesses = findWitnesses(adventure, session, id);
    const isVouchedFor = witnesses.length > 0 || !isEdited || fogOn(session, id).length === 0;
    if (map && isVouchedFor && witnesses.every((mark) => fitsFile(mark, map))) return [];
    const pinnedOn = adventure.maps.find(({ pins }) => witnesses.some(({ area = '' }) => own(pins, area)));
    return { id, heir: pinnedOn ?? map ?? adventure.maps.find((other) => !ids.includes(other.id)) };
  });
}

/** Sets aside what a save of version 2 has on maps that may have changed. */
export function setSuspectsAside(
  before: MapSession,
  { play, preparation, now }: Rebuild,
  context: Context,
): Followed<MapSession> {
  const { adventure, rules } = context;
  const oldPlay = play && !play.before.maps ? play.before : undefined;
  const isOldPreparation = !!preparation && !preparation.before.maps;
  if (!oldPlay && !isOldPreparation) return { session: before, doubts: [] };
  const ids = [...findSessionIds(before, rules.features, 'map')].filter((id) => !isWaiting(id));
  const suspects = findSuspects(adventure, before, ids, !!oldPlay && isEdited(oldPlay, now));
  const parking = (list: Suspect[]) => (id: MapId) => (byId(list, id) ? waitingId(id) : id);
  const inPlay = oldPlay ? suspects : [];
  const inPreparation = isOldPreparation ? suspects.filter(({ id, heir }) => heir?.id !== id) : [];
  const hasFog = ({ id }: { id: MapId }) => fogOn(before, id).length > 0;
  // The frozen view and the recap name only a file, which may hold any of these pictures.
  const pictures = inPlay.some(hasFog) ? { picture: (path: string) => waitingId(path) } : {};
  let session = moveIds(rules.playSchema, before, { map: parking(inPlay), ...pictures });
  session = { ...session, prep: moveIds(rules.preparationSchema, session.prep, { map: parking(inPreparation) }) };
  for (const { id, heir } of suspects) {
    if (!heir) continue;
    const succession = { id: waitingId(id), map: heir };
    if (byId(inPlay, id)) session = offerPlay(session, succession, context);
    session = offerPreparation(session, succession, context);
  }
  const doubts = inPlay.flatMap((one) => (one.heir && hasFog(one) ? `“${one.heir.name}” may have a new picture` : []));
  return { session, doubts };
}
