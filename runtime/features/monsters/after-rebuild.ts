import { isWaiting, memberId, readCreatureId, withoutWaiting, type CreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { CarriedGroups, SetAside } from '../../core/rebuild/carry-groups';
import type { Followed, Rebuild } from '../../core/rebuild/follow';
import type { OutlinedGroup } from '../../contract/outline/schema';
import type { Context } from '../../core/rules';
import { logWarning } from '../log/rules';
import { allGroups, hitPoints, rollHitPoints, trackedCreatures, withTracker, type MonsterSession } from './trackers';

/** A group whose HP the file no longer gives takes its stat block's, and keeps its trackers. */
function keepTrackers(session: MonsterSession, { formerHp }: CarriedGroups, { adventure }: Context): MonsterSession {
  const offered = allGroups(adventure).filter(({ id, isOffered }) => isOffered && !byId(session.musters, id));
  const ids = new Set(offered.map(({ id }) => id));
  const sizes = new Map<CreatureId, number>();
  for (const id of formerHp.keys()) {
    const { group, member } = readCreatureId(id, (one) => ids.has(one)) ?? {};
    if (group && Number(member)) sizes.set(group, Math.max(sizes.get(group) ?? 0, Number(member)));
  }
  return { ...session, musters: [...session.musters, ...[...sizes].map(([id, size]) => ({ id, size }))] };
}

/** New HP change how hurt a creature is, but they neither raise the dead nor kill. */
function keepTheDeadDown(before: MonsterSession, { formerHp }: CarriedGroups, context: Context): MonsterSession {
  let session = rollHitPoints(before, context);
  for (const creature of trackedCreatures(session, context.adventure)) {
    const written = formerHp.get(creature.id);
    const saved = written !== undefined && written !== creature.written && byId(session.trackers, creature.id);
    if (!saved || saved.damage === 0) continue;
    const wasDown = hitPoints(before, { ...creature, written }).hp === 0;
    const { max } = hitPoints(session, creature);
    session = withTracker(session, creature.id, {
      damage: wasDown ? max : Math.min(saved.damage, Math.max(0, max - 1)),
    });
  }
  return session;
}

function describeGroup({ name, area }: OutlinedGroup, { adventure }: Context): string {
  const entry = byId(adventure.entries, area);
  if (!entry) return name;
  return `${name} in ${entry.kind === 'area' && entry.key ? `area ${entry.key}` : `“${entry.name || 'Introduction'}”`}`;
}

/** Such as "no. 1 had taken 3, no. 2 was down", for the GM to enter again. Empty where nobody is hurt. */
function describeWounds(session: MonsterSession, { formerHp }: CarriedGroups, group: CreatureId, members: string[]) {
  const wounds = members
    .toSorted((a, b) => parseInt(a) - parseInt(b))
    .flatMap((member) => {
      const id = memberId(group, member);
      const damage = byId(session.trackers, id)?.damage;
      const written = formerHp.get(id);
      const isDown = written !== undefined && hitPoints(session, { id, written }).hp === 0;
      return damage ? `no. ${withoutWaiting(member)} ${isDown ? 'was down' : `had taken ${damage}`}` : [];
    });
  return wounds.join(', ');
}

const SET_ASIDE = 'wounds-set-aside';

/** A line about wounds that were set aside follows their creatures, and goes once they are all back. */
function followLog(session: MonsterSession, { move }: CarriedGroups): MonsterSession {
  const log = session.log.flatMap((entry) => {
    if (entry.event !== SET_ASIDE || !entry.values) return entry;
    const ids = String(entry.values.creatures).split('\n').map(move);
    const isStillAside = ids.some((id) => id.split('/').some(isWaiting));
    return isStillAside ? { ...entry, values: { creatures: ids.join('\n') } } : [];
  });
  return { ...session, log };
}

/** More of them would bury the rest of the news. The log has them all. */
const MOST_TOLD = 3;

export function followRebuild(before: MonsterSession, { play }: Rebuild, context: Context): Followed<MonsterSession> {
  if (!play) return { session: before, doubts: [] };
  const { groups } = play;
  const wounded = <Told extends Pick<SetAside, 'group' | 'members'>>(list: Told[]) =>
    list.flatMap((one) => {
      const wounds = describeWounds(before, groups, one.group.id, one.members);
      return wounds ? { ...one, wounds, who: describeGroup(one.group, context) } : [];
    });
  const setAside = wounded(groups.setAside);
  const doubtful = setAside
    .filter(({ isDoubtful }) => isDoubtful)
    .map(({ who, wounds, group, members }) => ({
      text: `${who} could not be recognised, so the wounds are set aside (${wounds})`,
      creatures: members.map((member) => memberId(group.id, member)).join('\n'),
    }));
  // The news of a removed area speaks for all that was in it.
  const removed = setAside
    .filter(({ isDoubtful, group }) => !isDoubtful && byId(context.adventure.entries, group.area))
    .map(
      ({ who, wounds, group }) =>
        `${who} ${isWaiting(group.id) ? 'removed' : 'reduced in number'}, wounds kept in case of a return (${wounds})`,
    );
  const unsure = [...new Set(wounded(groups.unsure).map(({ who }) => who))];
  const more = doubtful.length - MOST_TOLD;
  const doubts = [
    ...doubtful.slice(0, MOST_TOLD).map(({ text }) => text),
    ...(more > 0 ? [`the log lists ${more} more`] : []),
    ...(removed.length > MOST_TOLD ? [`${removed.length} groups removed, wounds kept in case of a return`] : removed),
    ...(unsure.length > 0 ? [`check the HP of ${unsure.join(', ')}, where the text has changed`] : []),
  ];
  // The notice gets dismissed, and the GM may want these numbers later. They belong to the last evening.
  const then = { ...context, now: before.log.at(-1)?.at ?? context.now };
  const session = doubtful.reduce(
    (next, { text, creatures }) => logWarning(next, SET_ASIDE, text, then, { creatures }),
    keepTheDeadDown(keepTrackers(followLog(before, groups), groups, context), groups, context),
  );
  return { session, doubts };
}
