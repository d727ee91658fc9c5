import {
  groupIdIn,
  isWaiting,
  kindOfGroup,
  memberId,
  readCreatureId,
  waitingId,
  withoutWaiting,
  writeCreatureId,
  type CreatureId,
} from '../../contract/ids';
import type { CarriedAreas } from './carry-areas';
import { carryMembers, hpOf } from './carry-members';
import { matchGroups } from './match-groups';
import { outlineUnrecorded, pairUnrecorded } from './match-unrecorded';
import type { Outline, OutlinedGroup } from '../../contract/outline/schema';

/** A group whose progress, or some of whose members', has just been set aside. */
export interface SetAside {
  /** As it was, but for its ids. */
  group: OutlinedGroup;
  members: string[];
  /** False where they were plainly removed. */
  isDoubtful: boolean;
}

export interface CarriedGroups {
  move: (id: CreatureId) => CreatureId;
  /** For the outline that is saved next. */
  groups: OutlinedGroup[];
  /** What the file used to give each member for HP, by its id from now on. */
  formerHp: Map<CreatureId, number | string>;
  /** New names by old. */
  renamed: Map<string, string>;
  setAside: SetAside[];
  /** Groups that kept their progress, though the save tells too little to be sure of their members. */
  unsure: Omit<SetAside, 'isDoubtful'>[];
}

/** The members that the save has anything about, by group. */
function heldMembers(ids: Set<CreatureId>, isGroup: (id: CreatureId) => boolean): Map<CreatureId, Set<string>> {
  const held = new Map<CreatureId, Set<string>>();
  for (const id of ids) {
    const { group, member } = readCreatureId(id, isGroup) ?? {};
    if (!group) continue;
    const members = held.get(group) ?? new Set();
    held.set(group, member ? members.add(member) : members);
  }
  return held;
}

/** An old group that the save has something about. */
interface Held {
  formerId: CreatureId;
  /** In its area as that is called now. */
  old: OutlinedGroup;
  members: Set<string>;
  now: OutlinedGroup | undefined;
  isDoubtful: boolean;
}

function findHeirs(recorded: OutlinedGroup[], outlines: [Outline, Outline], areas: CarriedAreas, ids: Set<CreatureId>) {
  const known = new Set(recorded.map(({ id }) => id));
  const membersOf = heldMembers(ids, (id) => known.has(id));
  const all = recorded.map((group) => {
    const area = areas.move(group.area);
    // Such an id is all that is known of its group, so it must go on naming the right area.
    const id = group.isIdOnly ? groupIdIn(group.id, group.area, area) : group.id;
    return { formerId: group.id, old: { ...group, area, id }, members: membersOf.get(group.id) };
  });
  const olds = all.map(({ old }) => old);
  const news = outlines[1].groups ?? [];
  const matching = matchGroups(
    olds.filter(({ isIdOnly }) => !isIdOnly),
    news,
    areas,
  );
  const claimed = new Set(all.map(({ old, members }) => members && matching.pairs.get(old)));
  const free = news.filter((now) => !claimed.has(now));
  const unrecorded = pairUnrecorded(
    olds.filter(({ isIdOnly }) => isIdOnly),
    free,
    areas,
    outlines,
  );
  const inDoubt = new Set(areas.doubtful.map(({ id }) => areas.move(id)));
  const held = all.flatMap(({ formerId, old, members }): Held[] => {
    const { pairs, contested } = old.isIdOnly ? unrecorded.matching : matching;
    const isDoubtful = !!old.isDoubtful || contested.has(old) || inDoubt.has(old.area);
    return members ? [{ formerId, old, members, now: pairs.get(old), isDoubtful }] : [];
  });
  const renamed = [...matching.pairs].filter(([old, now]) => kindOfGroup(old.id) !== kindOfGroup(now.id));
  return { ...unrecorded, held, renamed: new Map(renamed.map(([old, now]) => [old.name, now.name])) };
}

/** `ids` are all the creatures' ids that the save holds. */
export function carryGroups(before: Outline, after: Outline, areas: CarriedAreas, ids: Set<CreatureId>): CarriedGroups {
  const recorded = before.groups ?? outlineUnrecorded(before, ids);
  const { held, renamed, unsure, longGone } = findHeirs(recorded, [before, after], areas, ids);
  const targets = new Map<CreatureId, { id: CreatureId; moves?: Map<string, string> }>();
  const groups = new Map(after.groups?.map((group) => [group.id, group]));
  const taken = new Set(recorded.map(({ id }) => id).filter(isWaiting));
  const setAside: SetAside[] = [];
  for (const { formerId, old, members, now, isDoubtful } of held) {
    if (now) {
      const { moves, left, leaving, isDoubtful } = carryMembers(old, now, members);
      targets.set(formerId, { id: now.id, moves });
      if (left.length > 0) groups.set(now.id, { ...now, left });
      if (leaving.length > 0)
        setAside.push({ group: { ...old, id: now.id, area: now.area }, members: leaving, isDoubtful });
    } else {
      const isInPlace = old.id === formerId && isWaiting(old.id);
      const id = isInPlace ? old.id : waitingId(withoutWaiting(old.id), (one) => taken.has(one));
      const group = { ...old, id, gone: true, ...(isDoubtful && { isDoubtful }) };
      taken.add(id);
      targets.set(formerId, { id });
      groups.set(id, group);
      if (!old.gone && !longGone.has(old)) setAside.push({ group, members: [...members], isDoubtful });
    }
  }

  function move(id: CreatureId): CreatureId {
    const parts = readCreatureId(id, (group) => targets.has(group));
    const target = parts && targets.get(parts.group);
    if (!target) return id;
    const member = parts.member && (target.moves?.get(parts.member) ?? parts.member);
    return writeCreatureId({ ...parts, group: target.id, member });
  }
  const formerHp = held.flatMap(({ formerId, old, members }) =>
    [...members].flatMap((member) => {
      const hp = hpOf(old, member);
      return hp === undefined ? [] : [[move(memberId(formerId, member)), hp] as const];
    }),
  );
  return {
    move,
    groups: [...groups.values()],
    formerHp: new Map(formerHp),
    renamed,
    setAside,
    unsure: held.flatMap(({ old, now, members }) =>
      now && unsure.has(old) ? { group: now, members: [...members] } : [],
    ),
  };
}
