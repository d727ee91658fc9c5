import * as v from 'valibot';
import { act } from './act';
import { logged } from './log';
import { finite } from './schema';
import type { Session } from './session';

/** Timestamps, not ticks, so that sleep and reload don't stop it. Null before the session starts. */
export const timerFields = {
  timer: v.optional(v.nullable(v.object({ banked: finite, runningSince: v.nullable(finite) })), null),
};

/** In milliseconds. */
export function elapsed({ timer }: Session, now: number): number {
  if (!timer) return 0;
  return timer.banked + (timer.runningSince === null ? 0 : Math.max(0, now - timer.runningSince));
}

/** `mm:ss`, or `h:mm:ss`. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  return `${seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : ''}${two(seconds / 60)}:${two(seconds)}`;
}

export const timerActs = {
  startTimer: act('start timer', (session, _, context) => {
    const next = { ...session, timer: { banked: elapsed(session, context.now), runningSince: context.now } };
    return session.timer ? next : logged(next, 'event', 'Session started', context);
  }),
  pauseTimer: act('pause timer', (session, _, { now }) => ({
    ...session,
    timer: { banked: elapsed(session, now), runningSince: null },
  })),
  endTimer: act('end session', (session, _, context) =>
    logged(
      { ...session, timer: null },
      'event',
      `Session ended after ${clockTime(elapsed(session, context.now))}`,
      context,
    ),
  ),
};
