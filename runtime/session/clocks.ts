import * as v from 'valibot';
import type { Clock } from '../contract/adventure';
import { byId } from '../contract/lookup';
import { act, put } from './act';
import { logged } from './log';
import { count, listOf } from './schema';
import type { Session } from './session';

export const clockFields = { clocks: listOf(v.object({ id: v.string(), filled: count })) };

export const filledBoxes = (session: Session, clock: Clock): number =>
  Math.min(byId(session.clocks, clock.id)?.filled ?? 0, clock.segments);

export const clockActs = {
  /** Boxes count from 1. */
  clickClock: act<{ clock: string; box: number }>('clock', (session, { clock: id, box }, context) => {
    const clock = byId(context.adventure.clocks, id);
    if (!clock) return session;
    const filled = box === filledBoxes(session, clock) ? box - 1 : Math.min(box, clock.segments);
    const next = { ...session, clocks: put(session.clocks, { id, filled }) };
    return filled === clock.segments ? logged(next, 'warning', `Clock full: ${clock.name}`, context) : next;
  }),
};
