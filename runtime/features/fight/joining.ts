import type { Adventure, Entry } from '../../contract/adventure';
import type { Notation } from '../../contract/dice';
import { memberId, passingFoeId, type AreaId, type CreatureId, type MonsterId } from '../../contract/ids';
import { byId, entryTitle } from '../../contract/lookup';
import { MAX_CREATURES } from '../../contract/prose';
import type { Context } from '../../core/rules';
import { rollAmount } from '../../dice/amount';
import { monstersIn, strangersIn } from '../../dice/encounter';
import { addTrackers, groupsIn, membersOf, nameOfOne, rollMaximum } from '../monsters/trackers';
import { tableOfResult } from '../tables/rules';
import { expectedIn, isFree, strangersOf } from './present';
import { typedStatsOf, withFight, type FightSession, type Foe } from './state';

/** Creatures that have no place in the text. With no `hp` they take their stat block's. */
export interface Band {
  name: string;
  monster: MonsterId | null;
  count: number | Notation;
  hp?: number | Notation;
}

interface InText {
  area: AreaId;
  /** Picks one name with no stats out of the area. */
  stranger?: CreatureId;
}

export type Source = InText | { table: string } | Band;

type Newcomer = Pick<Foe, 'name' | 'kind' | 'monster' | 'written'> & { id: string | null };

const ENCOUNTERS = /encounter|wander|monster|creature|patrol|ambush|denizen|foe|begegnung|rencontre|encuentro/i;

/** The creatures in a table's result, until they have joined a fight. */
export function bandsIn(session: FightSession, resultId: string, { monsters, tables, rules }: Adventure): Band[] {
  const result = byId(session.results, resultId);
  const parts = result && !result.isFought ? result.parts : [];
  const id = tableOfResult(resultId);
  const statted = monstersIn(parts, monsters).map((band) => ({
    ...band,
    name: byId(monsters, band.monster)?.name ?? '',
  }));
  const isWandering = id === rules.wandering.table || session.notices.some(({ table }) => table === resultId);
  const strangers = strangersIn(parts, monsters, isWandering || ENCOUNTERS.test(byId(tables, id)?.title ?? ''));
  return [...statted, ...strangers.map((band) => ({ ...band, monster: null }))].filter(({ count }) => count > 0);
}

function sizeOf(count: number | Notation, { random }: Context): number {
  return Math.min(MAX_CREATURES, rollAmount(count, 1, random));
}

function fromBand({ name, monster, count, hp }: Band, context: Context): Newcomer[] {
  const block = byId(context.adventure.monsters, monster);
  return Array.from({ length: sizeOf(count, context) }, (_, i) => {
    const written = hp ?? block?.hitDice ?? block?.hp[i % block.hp.length] ?? null;
    return { id: null, name, kind: block ? nameOfOne(block) : name, monster, written };
  });
}

/** Tells namesakes apart: the 3 of "Wolf 1 (3)". */
export const placeName = (entry: Entry): string => (entry.kind === 'area' && entry.key) || entryTitle(entry);

function admit(session: FightSession, newcomer: Newcomer, from: string, context: Context): FightSession {
  const { fight } = session;
  const written = newcomer.written ?? typedStatsOf(session, newcomer.kind)?.hp ?? null;
  if (!fight || (newcomer.id !== null && !isFree(session, newcomer.id, written))) return session;
  const isTaken = (name: string) => fight.foes.some((foe) => foe.name === name);
  const number = fight.joined + 1;
  let name = newcomer.name;
  let nth = 1;
  if (newcomer.id === null) while (isTaken((name = `${newcomer.kind} ${nth}`))) nth++;
  else if (isTaken(name)) name = `${name} (${from})`;
  const foe: Foe = {
    ...newcomer,
    id: newcomer.id ?? passingFoeId(number),
    written,
    name,
    number,
    known: null,
    side: 'foes',
  };
  const next = withFight(session, { foes: [...fight.foes, foe], joined: number });
  return written === null ? next : rollMaximum(next, { id: foe.id, written }, context);
}

function joinBands(session: FightSession, bands: Band[], context: Context): FightSession {
  const newcomers = bands.flatMap((band) => fromBand(band, context));
  return newcomers.reduce((next, newcomer) => admit(next, newcomer, '', context), session);
}

/** They bring their own trackers, and so their wounds. */
function joinFromText(before: FightSession, { area, stranger }: InText, context: Context): FightSession {
  const { adventure } = context;
  const entry = byId(adventure.entries, area);
  if (!entry) return before;
  const present = stranger
    ? strangersOf(before, entry, adventure).filter(({ id }) => id === stranger)
    : expectedIn(before, entry, adventure);
  const session = present.reduce(
    (next, { group }) => (group?.isOffered ? addTrackers(next, group, context) : next),
    before,
  );
  const groups = groupsIn(entry.prose, adventure);
  const newcomers = present.flatMap(({ id, name: kind, monster, count, group }) => {
    const members = group
      ? membersOf(session, group, groups)
      : Array.from({ length: sizeOf(count ?? 1, context) }, (_, i) => ({
          id: memberId(id, i + 1),
          name: `${kind} ${i + 1}`,
          written: null,
        }));
    return members.map((member) => ({ ...member, kind, monster }));
  });
  return newcomers.reduce((next, newcomer) => admit(next, newcomer, placeName(entry), context), session);
}

/** Brings creatures into the running fight. */
export function join(session: FightSession, source: Source, context: Context): FightSession {
  if ('area' in source) return joinFromText(session, source, context);
  if (!('table' in source)) return joinBands(session, [source], context);
  const results = session.results.map((one) => (one.id === source.table ? { ...one, isFought: true } : one));
  return joinBands({ ...session, results }, bandsIn(session, source.table, context.adventure), context);
}
