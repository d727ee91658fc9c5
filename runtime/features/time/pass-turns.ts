import type { Context } from '../../core/rules';
import { between } from '../../dice/random';
import { whereabouts } from '../areas/rules';
import { burnLights } from '../lights/state';
import { addLogEntry, announce } from '../log/rules';
import { rollForNotice } from '../tables/rules';
import { rulesOf, wanderingIn } from '../turns/house-rules';
import { endProcedure } from '../turns/procedures';
import type { TurnSession } from '../turns/state';
import { announceRest, turnsSinceRest } from '../turns/turn-acts';
import { hourText, timeText, TURN } from './units';

const MOST_HOURS_NAMED = 4;

/** The checks of many turns are told together. The table is rolled once, for the first encounter. */
function checkAll(session: TurnSession, turns: number, end: number, place: string | null, context: Context) {
  const { table, chance, die, every } = wanderingIn(context.adventure, session, place);
  const turnsAgo = Array.from({ length: turns }, (_, i) => turns - 1 - i);
  const checks = turnsAgo.filter((ago) => every > 0 && (session.turn - ago) % every === 0);
  if (checks.length === 0) return session;
  const hits = checks.filter(() => between(1, die, context.random) <= chance);
  const values = { checks: checks.length, hits: hits.length };
  const made = checks.length > 1 ? `${checks.length} wandering checks` : 'Wandering check';
  if (hits.length === 0)
    return announce(session, { event: 'wandering-missed', values, text: `${made}: nothing.`, quiet: true }, context);
  const hours = hits.slice(0, MOST_HOURS_NAMED).map((ago) => hourText(end - ago * TURN));
  const more = hits.length > hours.length ? ` and ${hits.length - hours.length} more` : '';
  const text = `${made}: encounter at ${hours.join(', ')}${more}!`;
  const hit = announce(session, { event: 'wandering-hit', values, text, kind: 'encounter' }, context);
  return table ? rollForNotice(hit, table, context) : hit;
}

/** So many turns go by at once, from the time `start`. */
export function passTurns<S extends TurnSession>(
  session: S,
  turns: number,
  start: number,
  open: string | undefined,
  context: Context,
): S {
  const { adventure } = context;
  const end = start + turns * TURN;
  let next = endProcedure({ ...session, turn: session.turn + turns, notices: [] }, 'turn');
  next = addLogEntry(
    next,
    { kind: 'event', event: 'time-passed', values: { turns }, text: `Time passes: ${timeText(end)}` },
    context,
  );
  next = burnLights(next, context, turns, turns * TURN * 60);
  const { restEvery } = rulesOf(adventure, next);
  if (restEvery > 0 && turnsSinceRest(next) >= restEvery) next = announceRest(next, context);
  return { ...session, ...checkAll(next, turns, end, whereabouts(adventure, session, open), context) };
}
