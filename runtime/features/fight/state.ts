import * as v from 'valibot';
import { holds } from '../../contract/id-schemas';
import { characterId, type CreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { hitPoints, type Creature } from '../monsters/trackers';
import { characterCreature, type PartySession } from '../party/rules';
import type { TurnSession } from '../turns/state';

const side = v.picklist(['party', 'foes']);

/** A creature that has joined. Its id is its tracker's. */
const foe = v.object({
  id: holds.creature,
  name: v.string(),
  /** Its name less its number. */
  kind: v.string(),
  monster: v.nullable(holds.monster),
  /** Null where nothing gives it HP. */
  written: v.nullable(v.union([finite, v.string()])),
  /** The 2 of "Foe 2". */
  number: count,
  /** What the GM has let the players call it. */
  known: v.nullable(v.string()),
  side,
});

/** `isFresh` while it is still the turn in which its bearer got it, which doesn't count. */
const condition = v.object({ name: v.string(), rounds: v.nullable(count), isFresh: v.boolean() });

/** How a foe, a character or a whole side is doing. */
const standing = v.object({
  id: holds.creature,
  initiative: v.nullable(finite),
  conditions: v.array(condition),
  hasLeft: v.boolean(),
  /** The damage done to one that has no HP to take it from. */
  taken: count,
});

const fight = v.object({
  round: count,
  /** The id of the side or fighter whose turn it is. */
  turn: v.nullable(holds.creature),
  foes: v.array(foe),
  /** How many have ever joined. */
  joined: count,
  standings: v.array(standing),
  isShown: v.boolean(),
  /** The latest morale roll, or condition to run out. */
  news: v.string(),
});

/** What the GM typed for a kind of creature that has no stat block. Its id is the kind's name, in lower case. */
const typedStats = v.object({ id: v.string(), hp: foe.entries.written, ac: v.string() });

const initiative = v.object({
  bySide: v.boolean(),
  eachRound: v.boolean(),
  /** None is rolled, and the party goes first. */
  isOff: v.optional(v.boolean()),
  /** By the GM, so that a rebuild to another system leaves it alone. */
  isChosen: v.optional(v.boolean()),
  /** The system whose default it last took. */
  system: v.optional(v.string()),
});

export const fightFields = {
  typedStats: listOf(typedStats),
  fight: v.optional(v.nullable(fight), null),
  /** The table's way with initiative, which carries from fight to fight. */
  initiative: v.optional(initiative, { bySide: true, eachRound: false }),
};

export type FightSession = SessionWith<typeof fightFields> & PartySession & TurnSession;

export const act = actsOn<FightSession>();

export type Fight = v.InferOutput<typeof fight>;
export type Foe = v.InferOutput<typeof foe>;
export type Side = v.InferOutput<typeof side>;
type Standing = v.InferOutput<typeof standing>;

export interface Fighter extends Standing {
  name: string;
  side: Side;
  creature: Creature | null;
  /** Null for a character. */
  foe: Foe | null;
  isOut: boolean;
}

export const foesOf = ({ fight }: FightSession): Foe[] => fight?.foes ?? [];

export const typedStatsOf = ({ typedStats }: FightSession, kind: string) => byId(typedStats, kind.toLowerCase());

export const standingOf = ({ standings }: Fight, id: string): Standing =>
  byId(standings, id) ?? { id, initiative: null, conditions: [], hasLeft: false, taken: 0 };

export function withStanding(session: FightSession, id: string, change: Partial<Standing>): FightSession {
  const { fight } = session;
  return fight
    ? withFight(session, { standings: upsert(fight.standings, { ...standingOf(fight, id), ...change }) })
    : session;
}

export const withFight = (session: FightSession, change: Partial<Fight>): FightSession =>
  session.fight ? { ...session, fight: { ...session.fight, ...change } } : session;

export const changeFoes = (session: FightSession, ids: readonly CreatureId[], change: (foe: Foe) => Partial<Foe>) =>
  withFight(session, { foes: foesOf(session).map((foe) => (ids.includes(foe.id) ? { ...foe, ...change(foe) } : foe)) });

/** The party in marching order, then the others as they joined. */
export function fighters(session: FightSession): Fighter[] {
  const { fight, characters } = session;
  if (!fight) return [];
  const party = characters.map((who) => ({
    id: characterId(who),
    name: who.name,
    side: 'party' as const,
    creature: characterCreature(who),
    foe: null,
  }));
  const others = fight.foes.map((foe) => {
    const { id, name, side, written } = foe;
    return { id, name, side, creature: written === null ? null : { id, name, written }, foe };
  });
  return [...party, ...others].map((one) => {
    const standing = standingOf(fight, one.id);
    const isDown = !!one.creature && hitPoints(session, one.creature).hp === 0;
    return { ...standing, ...one, isOut: standing.hasLeft || isDown };
  });
}

export const fightersWithIds = (session: FightSession, ids: readonly CreatureId[]): Fighter[] =>
  fighters(session).filter(({ id }) => ids.includes(id));
