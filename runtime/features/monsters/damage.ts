import { isCharacter } from '../../contract/ids';
import type { Context } from '../../core/rules';
import { logEvent, logRoll } from '../log/rules';
import { hitPoints, tempHp, withTracker, type Creature, type MonsterSession, type TrackerChange } from './trackers';

/** `Wolf 2: 5 damage, 9 → 4 HP`. `cause` is empty where the numbers say it all. */
function track<S extends MonsterSession>(
  session: S,
  creature: Creature,
  change: TrackerChange,
  cause: string,
  context: Context,
): S {
  const { id, name, unit } = creature;
  const next = withTracker(session, id, change);
  const [from, to] = [session, next].map((one) => {
    const temp = tempHp(one, id);
    return `${hitPoints(one, creature).hp}${temp ? `+${temp}` : ''}`;
  });
  if (from === to) return next;
  const text = `${name}: ${cause}${from} → ${to} ${unit ?? 'HP'}`;
  const logged = logRoll(next, 'hp-changed', text, context, { name });
  if (unit || hitPoints(next, creature).hp > 0 || hitPoints(session, creature).hp === 0) return logged;
  return logEvent(logged, 'creature-down', `${name} is down`, context, { name });
}

/** What is set above the maximum raises a monster's, and is a character's temporary HP. */
export function setHitPoints<S extends MonsterSession>(
  session: S,
  creature: Creature,
  wanted: number,
  context: Context,
): S {
  const { max } = hitPoints(session, creature);
  const hp = Math.max(0, wanted);
  const isTemporary = isCharacter(creature.id) && !creature.unit;
  const raised = isTemporary ? { temp: hp - max } : { max: { value: hp, written: String(creature.written) } };
  return track(
    session,
    creature,
    { damage: Math.max(0, max - hp), over: hp - wanted, ...(hp > max && raised) },
    '',
    context,
  );
}

/** They take the place of any that it had. */
export const setTempHp = <S extends MonsterSession>(
  session: S,
  creature: Creature,
  temp: number,
  context: Context,
): S => track(session, creature, { temp }, '', context);

/** A negative amount heals, up to the maximum. */
export function dealDamage<S extends MonsterSession>(
  session: S,
  creature: Creature,
  amount: number,
  context: Context,
): S {
  const { hp, max } = hitPoints(session, creature);
  const temp = tempHp(session, creature.id);
  const absorbed = Math.min(temp, Math.max(0, amount));
  const left = Math.min(max, hp - amount + absorbed);
  const change = {
    damage: max - Math.max(0, left),
    over: Math.max(0, -left),
    ...(temp > 0 && { temp: temp - absorbed }),
  };
  const cause = amount > 0 ? `${amount} damage, ` : `${-amount} healed, `;
  return track(session, creature, change, creature.unit ? '' : cause, context);
}
