import * as v from 'valibot';
import { between } from '../engine/random';
import { act, type Context } from './act';
import { burnLights } from './lights';
import { announce, notice } from './notices';
import { rollOnTable } from './rolls';
import { count, listOf } from './schema';
import type { Session } from './session';

export const turnFields = { turn: v.optional(count, 0), notices: listOf(notice) };

const fallsDue = (turn: number, every: number) => every > 0 && turn % every === 0;

/** Turns to go until something that comes every so often; null if it never comes. */
export const turnsUntil = (turn: number, every: number): number | null => (every > 0 ? every - (turn % every) : null);

function checkWandering(session: Session, context: Context): Session {
  const { table, chance, die } = context.adventure.rules.wandering;
  const roll = between(1, die, context.random);
  const rolled = `${roll} on d${die}`;
  if (roll > chance) return announce(session, { text: `Wandering check: nothing (${rolled}).`, quiet: true }, context);
  const hit = announce(session, { text: `Wandering check: encounter! (${rolled})`, ...(table && { table }) }, context);
  return table ? rollOnTable(hit, table, context) : hit;
}

export const turnActs = {
  nextTurn: act('next turn', (session, _, context) => {
    const { wandering, restEvery } = context.adventure.rules;
    let next = burnLights({ ...session, turn: session.turn + 1, notices: [] }, context);
    if (fallsDue(next.turn, restEvery)) next = announce(next, { text: 'A rest is due.' }, context);
    return fallsDue(next.turn, wandering.every) ? checkWandering(next, context) : next;
  }),
  turnBack: act('turn -1', (session) => (session.turn > 0 ? { ...session, turn: session.turn - 1 } : session)),
  checkWandering: act('wandering check', (session, _, context) => checkWandering({ ...session, notices: [] }, context)),
};
