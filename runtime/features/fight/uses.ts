import { tallyId } from '../../contract/ids';
import { byId, withoutId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { between } from '../../dice/random';
import { logRoll } from '../log/rules';
import { withFight, type Fighter, type FightSession, type Foe } from './state';

/** In 5e, whatever a stat block limits is tracked for each of these creatures. */
export function trackUses(session: FightSession, foes: readonly Foe[], { adventure }: Context): FightSession {
  if (session.system?.name !== '5e') return session;
  const uses = foes
    .flatMap(({ id, monster }) =>
      (byId(adventure.monsters, monster)?.facts?.numbers ?? []).map((one) => ({ ...one, owner: id })),
    )
    .filter(
      ({ owner, label, renews }) =>
        renews && !session.tallies.some((one) => one.owner === owner && one.label === label),
    );
  return { ...session, tallies: [...session.tallies, ...uses] };
}

/** As their turn begins, legendary actions come back, and what is spent rolls to recharge. */
export function renewUses(session: FightSession, acting: readonly Fighter[], context: Context): FightSession {
  return session.tallies.reduce((next, { owner, label, renews }) => {
    const who = byId(acting, owner);
    const id = tallyId(owner, label);
    if (!who || who.isOut || !renews || renews === 'rest' || !byId(next.trackers, id)?.damage) return next;
    const renewed = { ...next, trackers: withoutId(next.trackers, id) };
    if (renews === 'turn') return renewed;
    const roll = between(1, 6, context.random);
    const text = `${who.name}: ${label} ${roll >= renews ? 'recharges' : 'does not recharge'} (${roll})`;
    const told = withFight(roll >= renews ? renewed : next, {
      news: [next.fight?.news, text].filter(Boolean).join('; '),
    });
    return logRoll(told, 'recharge-rolled', text, context, { roll });
  }, session);
}
