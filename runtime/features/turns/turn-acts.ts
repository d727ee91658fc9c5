import type { Context } from '../../core/rules';
import { between } from '../../dice/random';
import { whereabouts } from '../areas/rules';
import { catchUp, resumeLights } from '../lights/real-time';
import { burnLights } from '../lights/state';
import { announce, logEvent } from '../log/rules';
import { askFor } from '../system/rules';
import { rollForNotice } from '../tables/rules';
import { goOn, timerAt } from '../timer/rules';
import { rulesOf, wanderingIn } from './house-rules';
import { beginProcedure, endProcedure } from './procedures';
import { act, type TurnSession } from './state';

/** `open` is the entry that the GM has open, which stands in until the party enters an area. */
interface Where {
  open?: string | undefined;
}

export const fallsDue = (turn: number, every: number) => every > 0 && turn % every === 0;

/** Turns to go until something that comes every so often; null if it never comes. */
export const turnsUntil = (turn: number, every: number): number | null => (every > 0 ? every - (turn % every) : null);

export const turnsSinceRest = ({ turn, restedOn }: TurnSession): number => turn - restedOn;

export const announceRest = <S extends TurnSession>(session: S, context: Context): S =>
  announce(session, { event: 'rest-due', text: 'A rest is due.', kind: 'rest' }, context);

interface Check {
  isHit: boolean;
  text: string;
  values: Record<string, number>;
  /** Rolled if it hit. */
  table: string | null;
}

export function announceCheck<S extends TurnSession>(
  session: S,
  { isHit, table, ...news }: Check,
  context: Context,
): S {
  if (!isHit) return announce(session, { ...news, event: 'wandering-missed', quiet: true }, context);
  const hit = announce(session, { ...news, event: 'wandering-hit', kind: 'encounter' }, context);
  return table ? rollForNotice(hit, table, context) : hit;
}

function checkWandering(session: TurnSession, place: string | null, context: Context): TurnSession {
  const { table, chance, die } = wanderingIn(context.adventure, session, place);
  const roll = between(1, die, context.random);
  const isHit = roll <= chance;
  const rolled = `(${roll} on d${die})`;
  const text = `Wandering check: ${isHit ? `encounter! ${rolled}` : `nothing ${rolled}.`}`;
  return announceCheck(session, { isHit, text, values: { roll }, table }, context);
}

export const turnActs = {
  nextTurn: act<Where>(
    'next turn',
    (session, { open }, context) => {
      const { adventure } = context;
      const place = whereabouts(adventure, session, open);
      let next = catchUp<TurnSession>({ ...askFor(session, 'turns'), turn: session.turn + 1, notices: [] }, context);
      // Play has gone on, so time has too, unless the GM is holding it with the timer.
      next = { ...next, timer: goOn(timerAt(session, context.now), context.now) };
      if (next.timer?.runningSince !== null) next = resumeLights(next, context);
      next = burnLights(next, context);
      if (fallsDue(turnsSinceRest(next), rulesOf(adventure, next).restEvery)) next = announceRest(next, context);
      if (fallsDue(next.turn, wanderingIn(adventure, next, place).every)) next = checkWandering(next, place, context);
      return beginProcedure(next, 'turn', next.turn, place, context);
    },
    { about: (_, { turn }) => `to ${turn}` },
  ),
  turnBack: act('turn -1', (session) => {
    const turn = session.turn - 1;
    return turn < 0
      ? session
      : endProcedure({ ...session, turn, notices: [], restedOn: Math.min(session.restedOn, turn) }, 'turn');
  }),
  checkWandering: act<Where>('wandering check', (session, { open }, context) => {
    // It takes the place of the last check. The turn's warnings stay.
    const notices = session.notices.filter(({ kind, quiet, table }) => kind === 'rest' || !(kind ?? table ?? quiet));
    return checkWandering({ ...session, notices }, whereabouts(context.adventure, session, open), context);
  }),
  rest: act('rest', (session, _, context) => {
    const notices = session.notices.filter(({ kind }) => kind !== 'rest');
    return logEvent({ ...session, restedOn: session.turn, notices }, 'rest', 'The party rests', context);
  }),
};
