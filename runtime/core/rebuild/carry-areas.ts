import { waitingId, type AreaId } from '../../contract/ids';
import { areaFromSection } from './former-sections';
import { entriesOf, isRewritten, matchAreas } from './match-areas';
import { present, type Outline, type OutlinedArea } from '../../contract/outline/schema';

const MOST_GONE = 500;

export interface CarriedAreas {
  move: (id: AreaId) => AreaId;
  /** Each old area or section that is still there, with what it has become. */
  pairs: Map<OutlinedArea, OutlinedArea>;
  /** Those that have just gone, under their old ids. */
  removed: OutlinedArea[];
  /** Those that may be there still, changed past knowing. */
  doubtful: OutlinedArea[];
  /** These hold ids from now on. A steady area is in both outlines. */
  steady: Set<AreaId>;
  rewritten: Set<AreaId>;
  /** For the outline that is saved next. */
  lists: Required<Pick<Outline, 'areas' | 'sections'>>;
}

export function carryAreas(before: Outline, after: Outline): CarriedAreas {
  const { pairs, contested, unpairedOld, unpairedNew } = matchAreas(before, after);
  const moved = [...pairs];
  const moves = new Map(moved.map(([old, now]) => [old.id, now.id]));
  const live = new Set(entriesOf(after).map(({ id }) => id));
  const used = new Set([...live, ...entriesOf(before).map(({ id }) => id)]);
  for (const { id } of unpairedOld) {
    // Where another area has taken its key, its progress waits under a spare id.
    const spare = live.has(id) ? waitingId(id, (one) => used.has(one)) : id;
    used.add(spare);
    moves.set(id, spare);
  }
  const move = (id: AreaId) =>
    moves.get(id) ?? (before.sections || live.has(id) ? id : (areaFromSection(id, after) ?? id));
  const goneFrom = (list: OutlinedArea[] = []) =>
    list
      .filter((area) => !pairs.has(area))
      .slice(0, MOST_GONE)
      .map((area) => ({ ...area, id: move(area.id), gone: true }));

  const strangers = new Set(unpairedNew.map(({ id }) => id));
  const doubtful = present(unpairedOld).filter((old) => contested.has(old) || strangers.has(old.id));
  return {
    move,
    pairs,
    removed: present(unpairedOld).filter((old) => !doubtful.includes(old)),
    doubtful,
    steady: new Set(moved.map(([, now]) => now.id)),
    rewritten: new Set(moved.flatMap(([old, now]) => (isRewritten(old, now) ? now.id : []))),
    lists: {
      areas: [...after.areas, ...goneFrom(before.areas)],
      sections: [...(after.sections ?? []), ...goneFrom(before.sections)],
    },
  };
}
