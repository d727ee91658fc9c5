import { characterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { between } from '../../dice/random';
import { logEvent, logRoll } from '../log/rules';
import {
  act,
  fighters,
  standingOf,
  withFight,
  withStanding,
  type Fighter,
  type FightSession,
  type Side,
} from './state';
import { renewUses } from './uses';

/** One place in the order: a side, or a fighter. */
export interface Place {
  id: string;
  name: string;
  initiative: number | null;
  isSide: boolean;
  fighters: Fighter[];
}

/** Highest first. A tie goes to the party. */
export function orderOf(session: FightSession): Place[] {
  const { fight, initiative } = session;
  if (!fight) return [];
  const all = fighters(session);
  const side = (id: Side, name: string): Place => ({
    id,
    name,
    initiative: standingOf(fight, id).initiative,
    isSide: true,
    fighters: initiative.bySide ? all.filter((one) => one.side === id) : [],
  });
  const singly = all.map((one) => ({
    id: one.id,
    name: one.name,
    initiative: one.initiative,
    isSide: false,
    fighters: [one],
  }));
  // Players whose characters aren't listed still get their turn.
  const places = initiative.bySide
    ? [side('party', 'Party'), side('foes', 'Foes')]
    : [...(session.characters.length > 0 ? [] : [side('party', 'Party')]), ...singly];
  return initiative.isOff
    ? places
    : places.toSorted((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);
}

/** A character who is down still has a turn, for rules that roll for the dying. */
const canAct = ({ id, fighters }: Place) =>
  id === 'party' || fighters.some((one) => !(one.foe ? one.isOut : one.hasLeft));

export function actingPlace(session: FightSession): Place | undefined {
  const order = orderOf(session);
  return byId(order, session.fight?.turn) ?? order.find(canAct) ?? order[0];
}

function logInitiative(session: FightSession, whose: readonly { id: string }[], context: Context): FightSession {
  const rolls = orderOf(session).flatMap(({ id, name, initiative }) =>
    byId(whose, id) ? `${name} (${initiative})` : [],
  );
  const text = `Initiative: ${rolls.join(', ')}`;
  return rolls.length > 0 ? logRoll(session, 'initiative', text, context) : session;
}

/** Sides throw a d6 until they differ; one by one it is a d20 and the fighter's bonus. */
export function rollInitiative(session: FightSession, context: Context, who: 'all' | 'newcomers'): FightSession {
  const { adventure, random } = context;
  if (!session.fight || session.initiative.isOff) return session;
  const waiting = orderOf(session).filter(({ initiative }) => who === 'all' || initiative === null);
  const party = between(1, 6, random);
  const other = between(1, 5, random);
  const rolled = waiting.reduce((next, { id, fighters: [first] }) => {
    if (session.initiative.bySide)
      return withStanding(next, id, { initiative: id === 'party' ? party : other + Number(other >= party) });
    const own = session.characters.find((who) => characterId(who) === id);
    const bonus = (own ?? byId(adventure.monsters, first?.foe?.monster)?.facts)?.initiative ?? 0;
    return withStanding(next, id, { initiative: between(1, 20, random) + bonus });
  }, session);
  return logInitiative(rolled, waiting, context);
}

/** A condition counts down as its bearer's turn ends, so "1 round" always lasts through one of them. */
function wearOff(session: FightSession, bearers: Fighter[], context: Context): FightSession {
  const ended: string[] = [];
  const next = bearers.reduce((worn, { id, name, conditions }) => {
    const left = conditions.map((one) => ({
      ...one,
      isFresh: false,
      rounds: one.rounds === null || one.isFresh ? one.rounds : one.rounds - 1,
    }));
    ended.push(...left.filter(({ rounds }) => rounds === 0).map((one) => `${name}: ${one.name} ends`));
    return withStanding(worn, id, { conditions: left.filter(({ rounds }) => rounds !== 0) });
  }, session);
  const news = ended.join('; ');
  return withFight(news ? logEvent(next, 'conditions-ended', news, context) : next, {
    news,
  });
}

const leader = (session: FightSession) => orderOf(session).find(canAct)?.id ?? null;

export const fromTheTop = (session: FightSession): FightSession => withFight(session, { turn: leader(session) });

const restart = (session: FightSession, context: Context) => fromTheTop(rollInitiative(session, context, 'all'));

function beginRound(session: FightSession, round: number, context: Context): FightSession {
  const next = withFight(session, { round });
  return session.initiative.eachRound ? restart(next, context) : fromTheTop(next);
}

export function passTurn(session: FightSession, context: Context): FightSession {
  const order = orderOf(session);
  const now = actingPlace(session);
  if (!session.fight || !now) return session;
  const rest = order.slice(order.findIndex(({ id }) => id === now.id));
  const step = rest.findIndex((place, i) => i > 0 && canAct(place));
  const skipped = step > 0 ? rest.slice(0, step) : [...rest, ...order.slice(0, Math.max(0, order.findIndex(canAct)))];
  const worn = wearOff(
    session,
    [...new Set(skipped)].flatMap((place) => place.fighters),
    context,
  );
  const next =
    step > 0 ? withFight(worn, { turn: rest[step]?.id ?? null }) : beginRound(worn, session.fight.round + 1, context);
  return renewUses(next, actingPlace(next)?.fighters ?? [], context);
}

/** Choosing sides or one by one turns it on. */
export function setInitiativeRule(
  session: FightSession,
  change: Partial<FightSession['initiative']>,
  context: Context,
): FightSession {
  const old = session.initiative;
  const { bySide = old.bySide, eachRound = old.eachRound, system = old.system, isChosen = old.isChosen } = change;
  const isOff = change.isOff ?? (change.bySide === undefined && old.isOff);
  const next = {
    ...session,
    initiative: {
      bySide,
      eachRound,
      ...(isOff && { isOff }),
      ...(system && { system }),
      ...(isChosen && { isChosen }),
    },
  };
  return bySide === old.bySide && !isOff === !old.isOff ? next : restart(next, context);
}

export const orderActs = {
  passTurn: act('next in the fight', (session, _, context) => passTurn(session, context)),
  rollInitiative: act('roll initiative', (session, _, context) => restart(session, context)),
  /** Until the first of a round has acted, the turn goes to whoever now leads. */
  setInitiative: act<{ id: string; value: number }>('initiative', (session, { id, value }, context) => {
    if (!byId(orderOf(session), id)) return session;
    const next = logInitiative(withStanding(session, id, { initiative: value }), [{ id }], context);
    return actingPlace(session)?.id === leader(session) ? fromTheTop(next) : next;
  }),
  setInitiativeRule: act<Partial<FightSession['initiative']>>('kind of initiative', (session, change, context) =>
    setInitiativeRule(session, { ...change, isChosen: true }, context),
  ),
};
