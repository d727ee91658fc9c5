import type { Context } from '../../core/rules';
import { between } from '../../dice/random';
import { whereabouts } from '../areas/rules';
import { burnLights } from '../lights/state';
import { logEvent } from '../log/rules';
import { rulesOf, wanderingIn } from '../turns/house-rules';
import { endProcedure } from '../turns/procedures';
import type { TurnSession } from '../turns/state';
import { announceCheck, announceRest, fallsDue, turnsSinceRest } from '../turns/turn-acts';
import { hourText, timeText, TURN } from './units';

const MOST_HOURS_NAMED = 4;

/** The checks of many turns are told together. The table is rolled once, for the first encounter. */
function checkAll<S extends TurnSession>(
  session: S,
  turns: number,
  end: number,
  place: string | null,
  context: Context,
) {
  const { table, chance, die, every } = wanderingIn(context.adventure, session, place);
  const turnsAgo = Array.from({ length: turns }, (_, i) => turns - 1 - i);
  const checks = turnsAgo.filter((ago) => fallsDue(session.turn - ago, every));
  if (checks.length === 0) return session;
  const hits = checks.filter(() => between(1, die, context.random) <= chance);
  const values = { checks: checks.length, hits: hits.length };
  const made = checks.length > 1 ? `${checks.length} wandering checks` : 'Wandering check';
  const isHit = hits.length > 0;
  const hours = hits.slice(0, MOST_HOURS_NAMED).map((ago) => hourText(end - ago * TURN));
  const more = hits.length > hours.length ? ` and ${hits.length - hours.length} more` : '';
  const text = `${made}: ${isHit ? `encounter at ${hours.join(', ')}${more}!` : 'nothing.'}`;
  return announceCheck(session, { isHit, text, values, table }, context);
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
  let next = endProcedure<S>({ ...session, turn: session.turn + turns, notices: [] }, 'turn');
  next = logEvent(next, 'time-passed', `Time passes: ${timeText(end)}`, context, { turns });
  next = burnLights(next, context, turns, turns * TURN * 60);
  const { restEvery } = rulesOf(adventure, next);
  if (restEvery > 0 && turnsSinceRest(next) >= restEvery) next = announceRest(next, context);
  return checkAll(next, turns, end, whereabouts(adventure, session, open), context);
}
