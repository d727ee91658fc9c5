import { isWaiting } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import type { Changes } from '../../../core/rebuild/carry-over';
import { followInTurn, type Followed, type Rebuild } from '../../../core/rebuild/follow';
import { counted } from '../../../core/rebuild/news';
import type { Context } from '../../../core/rules';
import { boundsOf, boxesMeet, boxOfPatch } from '../../../geometry/ground';
import { fogOn } from './fog';
import { mapAspect } from './ground';
import { copyPatches, offerPlay, offerPreparation, withPatches } from './offer-marks';
import { isLifted, preparedPatches } from './patches';
import { onMap, type MapSession } from './state';
import { uncoverAnew, type Redrawn } from './uncover-anew';
import { setSuspectsAside } from './unrecorded-maps';
import { forgetSettled } from './waiting';

function listChanges(changes: Changes | undefined, { adventure }: Context): Redrawn[] {
  return (changes?.maps.changes ?? []).flatMap(({ old, now }) => {
    const map = byId(adventure.maps, now?.id);
    return now && map ? { old, now, map } : [];
  });
}

/** A patch that leaves the file would show what is under it at once, so on uncovered ground it stays in the page. */
function keepPatches(session: MapSession, { old, map }: Redrawn, { adventure }: Context): Followed<MapSession> {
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
  if (kept.length === 0) return { session, doubts: [] };
  const patches =
    kept.length === 1 ? '1 patch that has left the file stays' : `${kept.length} patches that have left the file stay`;
  return {
    session: withPatches(session, kept),
    doubts: [`${patches} on “${map.name}”, for you to lift or remove`],
  };
}

function describeRedrawn(session: MapSession, { old, map }: Redrawn): string[] {
  if (fogOn(session, old.id).length === 0) return [];
  const change = map.playerImage === null ? 'no picture for the players, and its fog is kept for one' : 'a new picture';
  return [`“${map.name}” has ${change}`];
}

/** The pins may be corrected in the build that brings the picture, or in a later one. */
function uncoverWaiting(before: MapSession, { maps }: Changes, { adventure }: Context): Followed<MapSession> {
  let session = before;
  for (const earlier of before.earlierPictures.toReversed()) {
    const old = byId(maps.maps, earlier.id);
    const now = byId(maps.maps, earlier.map);
    const map = byId(adventure.maps, earlier.map);
    if (old && now && map) session = uncoverAnew(session, { old, now, map }, adventure);
  }
  const rooms = new Set(session.fog.slice(before.fog.length).map(({ area }) => area)).size;
  return { session, doubts: rooms > 0 ? [`${counted(rooms, 'room')} uncovered anew`] : [] };
}

/** Patches go on to a picture that is redrawn. The old one keeps copies, since its fog comes back with it. */
function leavePatchesBehind(session: MapSession, changes: Changes | undefined): MapSession {
  const copies = (changes?.maps.changes ?? []).flatMap(({ old, keptUnder }) =>
    keptUnder === undefined ? [] : copyPatches(session, old.id, keptUnder),
  );
  return withPatches(session, copies);
}

function followPreparation(carried: MapSession, { preparation }: Rebuild, context: Context): Followed<MapSession> {
  const before = leavePatchesBehind(carried, preparation);
  const redrawn = listChanges(preparation, context).filter(({ old }) => isWaiting(old.id));
  const patched = redrawn.filter(({ old, map }) => map.image && onMap(before.prep.patches, old.id).length > 0);
  return {
    session: redrawn.reduce((next, { old, map }) => offerPreparation(next, { id: old.id, map }, context), before),
    doubts: patched.map(({ map }) => `check that the patches on “${map.name}” still hide what they did`),
  };
}

function followPlay(before: MapSession, { play }: Rebuild, context: Context): Followed<MapSession> {
  if (!play) return { session: before, doubts: [] };
  const changes = listChanges(play, context);
  const redrawn = changes.filter(({ old }) => isWaiting(old.id));
  const offered = redrawn.reduce((next, { old, map }) => offerPlay(next, { id: old.id, map }, context), before);
  const removed = play.maps.changes.filter(({ old, now }) => !now && fogOn(before, old.id).length > 0);
  const doubts = [
    ...redrawn.flatMap((change) => describeRedrawn(before, change)),
    ...removed.map(({ old }) => `“${old.name}” removed, fog kept in case it returns`),
  ];
  return followInTurn({ session: forgetSettled(offered), doubts }, [
    (session) => uncoverWaiting(session, play, context),
    ...changes
      .filter((change) => !redrawn.includes(change))
      .map((change) => (session: MapSession) => keepPatches(session, change, context)),
  ]);
}

/** Marks have followed their pictures already. This deals with the pictures that have changed. */
export function followRebuild(carried: MapSession, rebuild: Rebuild, context: Context): Followed<MapSession> {
  const steps = [setSuspectsAside, followPreparation, followPlay];
  const { session, doubts } = followInTurn(
    { session: carried, doubts: [] },
    steps.map((step) => (next) => step(next, rebuild, context)),
  );
  return { session: forgetSettled(session), doubts };
}
