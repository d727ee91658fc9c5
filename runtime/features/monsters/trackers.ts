import * as v from 'valibot';
import type { Adventure, Entry, Monster } from '../../contract/adventure';
import { holds } from '../../contract/id-schemas';
import { memberId, statBlockGroupId, tallyId, type CreatureId, type MonsterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Count, MentionNode, Prose } from '../../contract/prose';
import { count, listOf } from '../../contract/schema';
import { nodesIn } from '../../contract/nodes';
import type { Context } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { rollAmount } from '../../dice/amount';
import type { LogSession } from '../log/rules';
import { repeatHp, statBlockHp } from '../../contract/stat-block-hp';

/** Damage is kept, not HP, so a rebuild that changes a monster's HP keeps its wounds. */
const tracker = v.object({
  id: holds.creature,
  damage: count,
  /** What was left of the blow that felled it. */
  over: count,
  /** Temporary HP, which damage takes first. */
  temp: v.optional(count),
  /** A maximum that was rolled or set. It holds while the file still says `written`. */
  max: v.optional(v.object({ value: count, written: v.string() })),
});

/** A group that the GM gave trackers to. `size` is what was rolled, where the count is dice. */
const muster = v.object({ id: holds.creature, size: count });

const renews = v.union([v.picklist(['rest', 'turn']), count]);

export const trackerFields = {
  trackers: listOf(tracker),
  musters: listOf(muster),
  /** Numbers other than HP that the GM tracks, for a creature or a stat block. */
  tallies: listOf(v.object({ owner: holds.creature, label: v.string(), max: count, renews: v.optional(renews) })),
  /** What a fight has left on a creature, until the next one takes it up. */
  lasting: listOf(v.object({ id: holds.creature, conditions: v.array(v.string()), hasFled: v.boolean() })),
};

export type MonsterSession = SessionWith<typeof trackerFields> & LogSession;

export type TrackerChange = Partial<v.InferOutput<typeof tracker>>;

export interface Creature {
  id: CreatureId;
  /** "Wolf 2". */
  name: string;
  /** Its HP as the file gives them: a number or dice. */
  written: number | string;
  /** What is counted, where it isn't HP. */
  unit?: string;
  /** It is spent one at a time. */
  isUse?: boolean;
}

/** The other numbers that are tracked for a creature or a stat block. */
export const talliesOf = ({ tallies }: MonsterSession, { id, name }: Pick<Creature, 'id' | 'name'>): Creature[] =>
  tallies
    .filter(({ owner }) => owner === id)
    .map(({ label, max, renews }) => ({
      id: tallyId(id, label),
      name,
      written: max,
      unit: label,
      ...(renews && { isUse: true }),
    }));

/** Creatures named or statted in the text, with the HP written there or else their stat block's. */
export interface Group {
  id: CreatureId;
  name: string;
  monster: MonsterId | null;
  count: Count;
  hp: MentionNode['hp'];
  /** Whether it has no trackers until the GM asks for them. */
  isOffered: boolean;
}

export const nameOfOne = ({ name, facts }: Monster): string => facts?.singular ?? name;

/** In reading order. */
export function groupsIn(prose: Prose, { monsters }: Adventure): Group[] {
  return nodesIn(prose).flatMap((node): Group[] => {
    if (node.type !== 'mention' && node.type !== 'statblock') return [];
    if (node.type === 'mention' && node.hp.length > 0)
      return [{ ...node, name: node.singular ?? node.name, isOffered: false }];
    const monster = byId(monsters, node.monster);
    const hp = statBlockHp(monster);
    if (!monster || hp.length === 0) return [];
    const { id, count } = node.type === 'mention' ? node : { id: statBlockGroupId(monster.id), count: monster.count };
    return [{ id, name: nameOfOne(monster), monster: monster.id, count, hp, isOffered: true }];
  });
}

export const appearsIn = (entry: Entry, monster: MonsterId): boolean =>
  nodesIn(entry.prose).some(
    (node) => (node.type === 'mention' || node.type === 'statblock') && node.monster === monster,
  );

/** One value for each creature that has a tracker. */
export function trackedHp(session: MonsterSession, { id, count, hp, isOffered }: Group): Group['hp'] {
  if (!isOffered) return hp;
  const saved = byId(session.musters, id);
  if (!saved) return [];
  const size = typeof count === 'string' ? saved.size : count || hp.length;
  return repeatHp(hp, size);
}

export const creaturesOf = (mention: Pick<Group, 'id' | 'name' | 'hp'>, first = 1): Creature[] =>
  mention.hp.map((written, i) => ({ id: memberId(mention.id, i + 1), name: `${mention.name} ${first + i}`, written }));

/** Those of a group that have trackers. A kind is numbered through all the `groups` of its entry, so no two share a name. */
export function membersOf(session: MonsterSession, group: Group, groups: readonly Group[] = []) {
  const place = Math.max(
    0,
    groups.findIndex(({ id }) => id === group.id),
  );
  const earlier = groups.slice(0, place).filter(({ name }) => name === group.name);
  const first = earlier.reduce((sum, other) => sum + trackedHp(session, other).length, 1);
  return creaturesOf({ ...group, hp: trackedHp(session, group) }, first);
}

export function hitPoints(
  session: MonsterSession,
  { id, written }: Pick<Creature, 'id' | 'written'>,
): { hp: number; max: number; over: number } {
  const saved = byId(session.trackers, id);
  const max = saved?.max?.written === String(written) ? saved.max.value : typeof written === 'number' ? written : 1;
  const hp = Math.max(0, max - (saved?.damage ?? 0));
  return { hp, max, over: hp === 0 ? (saved?.over ?? 0) : 0 };
}

export const tempHp = ({ trackers }: MonsterSession, id: CreatureId): number => byId(trackers, id)?.temp ?? 0;

export const withTracker = <S extends MonsterSession>(session: S, id: CreatureId, change: TrackerChange): S => ({
  ...session,
  trackers: upsert(session.trackers, { id, damage: 0, over: 0, ...byId(session.trackers, id), ...change }),
});

/** Drops all that is kept of those who have gone. `isGone` must hold for the ids of their tallies too. */
export const forgetCreatures = <S extends MonsterSession>(session: S, isGone: (id: CreatureId) => boolean): S => ({
  ...session,
  trackers: session.trackers.filter(({ id }) => !isGone(id)),
  tallies: session.tallies.filter(({ owner }) => !isGone(owner)),
  lasting: session.lasting.filter(({ id }) => !isGone(id)),
});

export function allGroups(adventure: Adventure): Group[] {
  const texts = [
    ...adventure.entries.map(({ prose }) => prose),
    ...adventure.monsters.flatMap(({ abilities }) => abilities),
  ];
  return texts.flatMap((prose) => groupsIn(prose, adventure));
}

/** Every creature in the adventure that has a tracker. */
export const trackedCreatures = (session: MonsterSession, adventure: Adventure): Creature[] =>
  allGroups(adventure).flatMap((group) => membersOf(session, group));

export function creaturesIn(entry: Entry, adventure: Adventure, session: MonsterSession) {
  const groups = groupsIn(entry.prose, adventure);
  return groups.flatMap((group) =>
    membersOf(session, group, groups).map((creature) => ({ ...creature, kind: group.name, monster: group.monster })),
  );
}

/** Rolls a creature's HP, once, if they are dice. */
export function rollMaximum<S extends MonsterSession>(
  session: S,
  { id, written }: Pick<Creature, 'id' | 'written'>,
  { random }: Context,
): S {
  if (typeof written === 'number') return session;
  if (byId(session.trackers, id)?.max?.written === written) return session;
  const max = { value: rollAmount(written, 1, random), written };
  return withTracker(session, id, { max });
}

export const rollHitPoints = <S extends MonsterSession>(session: S, context: Context): S =>
  trackedCreatures(session, context.adventure).reduce(
    (next, creature) => rollMaximum(next, creature, context),
    session,
  );

export function addTrackers<S extends MonsterSession>(session: S, { id, count }: Group, context: Context): S {
  if (byId(session.musters, id)) return session;
  const size = rollAmount(count ?? 1, 1, context.random);
  return rollHitPoints({ ...session, musters: [...session.musters, { id, size }] }, context);
}
