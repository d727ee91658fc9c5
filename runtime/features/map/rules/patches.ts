import type { GameMap, Patch, Point } from '../../../contract/adventure';
import type { MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { act, type MapPreparation, type MapSession, type Placed } from './state';
import { asWritten } from './as-written';

const isSame = (a: Placed, b: Placed) => a.map === b.map && String(a.patch) === String(b.patch);
const holds = (list: readonly Placed[], one: Placed) => list.some((other) => isSame(one, other));
const without = (list: readonly Placed[], one: Placed) => list.filter((other) => !isSame(one, other));

export const withoutRepeats = (list: readonly Placed[]): Placed[] =>
  list.filter((one, i) => !holds(list.slice(0, i), one));

/** Whether the players' picture is the GM's, or is known to print a secret too. */
export const exposesSecrets = ({ image, playerImage, secretMarks }: GameMap): boolean =>
  playerImage === image || !!secretMarks?.some(({ isExposed }) => isExposed);

/** Every patch that is prepared for the map, in the file or in the page, lifted or not. */
export function preparedPatches(prep: MapPreparation, { id: map, patches = [] }: GameMap): Patch[] {
  const written = patches.map((patch) => ({ map, patch })).filter((one) => !holds(prep.droppedPatches, one));
  const added = prep.patches.filter((one) => one.map === map && !holds(written, one));
  return [...written, ...added].map((one) => one.patch);
}

export const isLifted = (session: MapSession, map: MapId, patch: Patch): boolean =>
  holds(session.lifted, { map, patch });

/** The patches that hide something from the players now. */
export const patchesOn = (session: MapSession, map: GameMap): Patch[] =>
  preparedPatches(session.prep, map).filter((patch) => !isLifted(session, map.id, patch));

/** The patch between two opposite corners. */
export function patchBetween([a, b, from]: Patch): Patch {
  const corner = (pick: typeof Math.min): Point => [pick(a[0], b[0]), pick(a[1], b[1])];
  return asWritten([corner(Math.min), corner(Math.max), ...(from ? [from] : [])]) as Patch;
}

export const patchActs = {
  /** Lays a patch (`to`), removes one (`from`), or moves one (both). */
  setPatch: act<{ map: MapId; from?: Patch; to?: Patch }>('patch', (session, { map, from, to }, { adventure }) => {
    let { patches, droppedPatches } = session.prep;
    let { lifted } = session;
    if (from) {
      const old = { map, patch: from };
      patches = without(patches, old);
      if (byId(adventure.maps, map)?.patches?.map(String).includes(String(from)))
        droppedPatches = withoutRepeats([...droppedPatches, old]);
    }
    if (to) {
      const laid = { map, patch: patchBetween(to) };
      patches = [...without(patches, laid), laid];
      lifted = without(lifted, laid);
    }
    return { ...session, lifted, prep: { ...session.prep, patches, droppedPatches } };
  }),
  toggleLifted: act<Placed>('lift patch', (session, { map, patch }) => ({
    ...session,
    lifted: isLifted(session, map, patch)
      ? without(session.lifted, { map, patch })
      : [...session.lifted, { map, patch }],
  })),
};
