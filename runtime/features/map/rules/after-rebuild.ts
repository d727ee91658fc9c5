import { isWaiting, type MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import type { Changes } from '../../../core/rebuild/carry-over';
import type { Followed, Rebuild } from '../../../core/rebuild/follow';
import { counted } from '../../../core/rebuild/news';
import type { Context } from '../../../core/rules';
import { boundsOf, boxesMeet, boxOfPatch, patchesMeet } from '../../../geometry/ground';
import { fogOn } from './fog';
import { mapAspect } from './ground';
import { copyPatches, offerPlay, offerPreparation, withPatches } from './offer-marks';
import { isLifted, preparedPatches } from './patches';
import { keysOn } from './retouching';
import { onMap, type MapSession } from './state';
import { uncoverAnew, type Redrawn } from './uncover-anew';
import { setSuspectsAside } from './unrecorded-maps';
import { forgetSettled } from './waiting';

/** Gives the GM one more thing that was not simply kept. */
type Tell = (doubt: string) => void;

function listChanges({ maps }: Changes, { adventure }: Context): Redrawn[] {
  return maps.changes.flatMap(({ old, now }) => {
    const map = byId(adventure.maps, now?.id);
    return now && map ? { old, now, map } : [];
  });
}

const isRedrawn = ({ old }: Redrawn) => isWaiting(old.id);

/** A patch that leaves the file would show what is under it at once, so on uncovered ground it stays in the page. */
function keepPatches(session: MapSession, { old, map }: Redrawn, { adventure }: Context, tell: Tell): MapSession {
  const known = [
    ...preparedPatches(session.prep, map),
    ...onMap(session.prep.droppedPatches, map.id).map(({ patch }) => patch),
  ].map(String);
  const aspect = mapAspect(adventure, map);
  const uncovered = fogOn(session, map.id).map((mark) => boundsOf([mark], aspect));
  const kept = old.patches
    .filter((patch) => !known.includes(String(patch)) && !isLifted(session, map.id, patch))
    .filter((patch) => uncovered.some((box) => boxesMeet(box, boxOfPatch(patch))))
    .map((patch) => ({ map: map.id, patch }));
  if (kept.length === 0) return session;
  const patches =
    kept.length === 1 ? '1 patch that has left the file stays' : `${kept.length} patches that have left the file stay`;
  tell(`${patches} on “${map.name}”, for you to lift or remove`);
  return withPatches(session, kept);
}

/** A build reads only the adventure's keys, so the number of a room that is renumbered or removed would show. */
function keepKeys(session: MapSession, { old, map }: Redrawn): MapSession {
  const known = keysOn(session, map);
  const gone = (old.keys ?? []).filter((key) => !known.some((other) => patchesMeet(other, key)));
  if (gone.length === 0 || session.fog.length === 0) return session;
  return { ...session, formerKeys: [...session.formerKeys, ...gone.map((patch) => ({ map: map.id, patch }))] };
}

/** The pins may be corrected in the build that brings the picture, or in a later one. */
function uncoverWaiting(before: MapSession, { maps }: Changes, { adventure }: Context, tell: Tell): MapSession {
  let session = before;
  for (const earlier of before.earlierPictures.toReversed()) {
    const old = byId(maps.maps, earlier.id);
    const now = byId(maps.maps, earlier.map);
    const map = byId(adventure.maps, earlier.map);
    if (old && now && map) session = uncoverAnew(session, { old, now, map }, adventure);
  }
  const rooms = new Set(session.fog.slice(before.fog.length).map(({ area }) => area)).size;
  if (rooms > 0) tell(`${counted(rooms, 'room')} uncovered anew`);
  return session;
}

/** Patches go on to a picture that is redrawn. The old one keeps copies, since its fog comes back with it. */
function leavePatchesBehind(session: MapSession, { maps }: Changes): MapSession {
  const copies = maps.changes.flatMap(({ old, keptUnder }) =>
    keptUnder === undefined ? [] : copyPatches(session, old.id, keptUnder),
  );
  return withPatches(session, copies);
}

function followPreparation(carried: MapSession, changes: Changes, context: Context, tell: Tell): MapSession {
  const before = leavePatchesBehind(carried, changes);
  let session = before;
  for (const { old, map } of listChanges(changes, context).filter(isRedrawn)) {
    session = offerPreparation(session, { id: old.id, map }, context);
    if (map.image && onMap(before.prep.patches, old.id).length > 0)
      tell(`check that the patches on “${map.name}” still hide what they did`);
  }
  return session;
}

function followPlay(before: MapSession, play: Changes, context: Context, tell: Tell): MapSession {
  const changes = listChanges(play, context);
  const hasFog = ({ id }: { id: MapId }) => fogOn(before, id).length > 0;
  let session = before;
  for (const { old, map } of changes.filter(isRedrawn)) {
    session = offerPlay(session, { id: old.id, map }, context);
    const change =
      map.playerImage === null ? 'no picture for the players, and its fog is kept for one' : 'a new picture';
    if (hasFog(old)) tell(`“${map.name}” has ${change}`);
  }
  for (const { old, now } of play.maps.changes)
    if (!now && hasFog(old)) tell(`“${old.name}” removed, fog kept in case it returns`);
  session = uncoverWaiting(forgetSettled(session), play, context, tell);
  for (const change of changes)
    if (!isRedrawn(change)) session = keepKeys(keepPatches(session, change, context, tell), change);
  return session;
}

/** Marks have followed their pictures already. This deals with the pictures that have changed. */
export function followRebuild(carried: MapSession, rebuild: Rebuild, context: Context): Followed<MapSession> {
  const { preparation, play } = rebuild;
  const { session: sorted, doubts } = setSuspectsAside(carried, rebuild, context);
  const tell: Tell = (doubt) => doubts.push(doubt);
  const prepared = preparation ? followPreparation(sorted, preparation, context, tell) : sorted;
  const session = play ? followPlay(prepared, play, context, tell) : prepared;
  return { session: forgetSettled(session), doubts };
}
