import type { Notation } from '../../contract/dice';
import { characterId, tallyId, type CreatureId } from '../../contract/ids';
import type { Context } from '../../core/rules';
import { upsert } from '../../core/upsert';
import { rollAmount } from '../../dice/amount';
import { logRoll } from '../log/rules';
import { dealDamage, setHitPoints, setTempHp } from '../monsters/damage';
import { rollMaximum } from '../monsters/trackers';
import { actingPlace } from './order';
import {
  act,
  changeFoes,
  fighters,
  fightersWithIds,
  typedStatsOf,
  withFight,
  withStanding,
  type Fighter,
  type FightSession,
} from './state';

export type Blow = 'hit' | 'half' | 'heal' | 'set' | 'temp';

const namesOf = (who: readonly Fighter[]) => who.map(({ name }) => name).join(', ');

const logNews = (session: FightSession, event: string, who: readonly Fighter[], what: string, context: Context) =>
  who.length > 0 ? logRoll(session, event, `${namesOf(who)}: ${what}`, context) : session;

/** One with no HP only adds up its damage, until the GM gives it some. */
function strike(session: FightSession, target: Fighter, how: Blow, size: number, context: Context): FightSession {
  const { id, creature, taken } = target;
  const amount = how === 'heal' ? -size : how === 'half' ? Math.floor(size / 2) : size;
  if (how === 'temp') return creature ? setTempHp(session, creature, size, context) : session;
  if (creature && how === 'set') return setHitPoints(session, creature, size, context);
  if (creature) return dealDamage(session, creature, amount, context);
  if (how !== 'set') {
    const hurt = withStanding(session, id, { taken: Math.max(0, taken + amount) });
    return logNews(hurt, 'hp-changed', [target], amount < 0 ? `${-amount} healed` : `${amount} damage`, context);
  }
  if (size === 0) return withStanding(session, id, { hasLeft: true });
  const characters = session.characters.map((who) => (characterId(who) === id ? { ...who, hp: size } : who));
  return changeFoes({ ...session, characters }, [id], () => ({ written: size }));
}

export const woundActs = {
  /** Dice are rolled once for all. */
  strike: act<{ ids: CreatureId[]; how: Blow; amount: number | Notation }>(
    'HP change',
    (session, { ids, how, amount }, context) => {
      const targets = fightersWithIds(session, ids);
      if (targets.length === 0) return session;
      const size = rollAmount(amount, 0, context.random);
      const news = `${amount} → ${size}: ${namesOf(targets)}`;
      const rolled =
        typeof amount === 'string'
          ? logRoll(withFight(session, { news }), 'damage-rolled', news, context, { total: size })
          : session;
      return targets.reduce((next, target) => strike(next, target, how, size, context), rolled);
    },
  ),
  addCondition: act<{ ids: CreatureId[]; name: string; rounds: number | Notation | null }>(
    'condition',
    (session, details, context) => {
      const name = details.name.trim();
      const { ids, rounds: given } = details;
      const rounds = given ? rollAmount(given, 1, context.random) : null;
      const now = actingPlace(session)?.fighters ?? [];
      const bearers = fightersWithIds(session, name ? ids : []);
      const logged = logNews(session, 'condition-added', bearers, rounds ? `${name} (${rounds})` : name, context);
      return bearers.reduce((next, { id, conditions }) => {
        const added = { name, rounds, isFresh: now.some((one) => one.id === id) };
        return withStanding(next, id, { conditions: [...conditions.filter((one) => one.name !== name), added] });
      }, logged);
    },
  ),
  removeCondition: act<{ id: string; name: string }>('end a condition', (session, { id, name }, context) => {
    const [bearer] = fightersWithIds(session, [id]);
    if (!bearer?.conditions.some((one) => one.name === name)) return session;
    const freed = withStanding(session, id, { conditions: bearer.conditions.filter((one) => one.name !== name) });
    return logNews(freed, 'conditions-ended', [bearer], `${name} ends`, context);
  }),
  setFled: act<{ ids: CreatureId[]; on: boolean }>('flee', (session, { ids, on }, context) => {
    const who = fightersWithIds(session, ids);
    const logged = logNews(session, on ? 'fled' : 'came-back', who, on ? 'fled' : 'back in the fight', context);
    return who.reduce((next, { id }) => withStanding(next, id, { hasLeft: on }), logged);
  }),
  /** For every creature of a kind with no stats, now and in later fights. */
  typeStats: act<{ kind: string; hp: number | Notation | null; ac: string }>(
    'HP and AC',
    (session, { kind, hp, ac }, context) => {
      const before = typedStatsOf(session, kind)?.hp ?? null;
      const typed = { ...session, typedStats: upsert(session.typedStats, { id: kind.toLowerCase(), hp, ac }) };
      return fighters(session).reduce((next, { id, foe, taken }) => {
        if (!hp || foe?.kind !== kind || (foe.written !== null && foe.written !== before)) return next;
        const creature = { id, name: foe.name, written: hp };
        const statted = changeFoes(rollMaximum(next, creature, context), [id], () => ({ written: hp }));
        const given = withStanding(statted, id, { taken: 0 });
        return taken > 0 ? dealDamage(given, creature, taken, context) : given;
      }, typed);
    },
  ),
  /** The owners are creatures or stat blocks. A null maximum stops the tracking. */
  trackNumber: act<{ owners: CreatureId[]; label: string; max: number | null }>(
    'track a number',
    (session, { owners, label, max }) => {
      const others = session.tallies.filter((tally) => tally.label !== label || !owners.includes(tally.owner));
      if (max !== null) return { ...session, tallies: [...others, ...owners.map((owner) => ({ owner, label, max }))] };
      const gone = owners.map((owner) => tallyId(owner, label));
      return { ...session, tallies: others, trackers: session.trackers.filter(({ id }) => !gone.includes(id)) };
    },
  ),
};
