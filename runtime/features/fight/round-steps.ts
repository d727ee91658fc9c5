import { byId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { whereabouts } from '../areas/rules';
import { beginProcedure, endProcedure } from '../turns/procedures';
import type { FightSession } from './state';

/** Whichever act begins a round opens that round's steps, and the end of the fight closes them. */
export function followRounds(
  before: FightSession,
  after: FightSession,
  startedIn: string | null,
  context: Context,
): FightSession {
  if (!after.fight) return endProcedure(after, 'round');
  if (after.fight.round <= (before.fight?.round ?? 0)) return after;
  const { adventure } = context;
  // Until the party has entered an area, a fight is where it started.
  const soFar = byId(adventure.procedures, byId(after.passes, 'round')?.procedure)?.place;
  return beginProcedure(after, 'round', after.fight.round, whereabouts(adventure, after, startedIn ?? soFar), context);
}
