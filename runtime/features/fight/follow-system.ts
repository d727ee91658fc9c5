import type { Context } from '../../core/rules';
import { setInitiativeRule } from './order';
import { foesOf, type FightSession } from './state';
import { trackUses } from './uses';

/** A new system brings its kind of initiative, which the GM is then free to change. */
export function followSystem(session: FightSession, context: Context): FightSession {
  const { system, initiative } = session;
  if (!system || system.name === initiative.system) return session;
  // One by one was the GM's own choice, in a game that had no system.
  const isOwn = (initiative.isChosen ?? (!initiative.system && !initiative.bySide)) && !system.isChosen;
  const rule = isOwn ? {} : { bySide: system.name !== '5e', isOff: system.name === 'story' };
  return trackUses(setInitiativeRule(session, { ...rule, system: system.name }, context), foesOf(session), context);
}
