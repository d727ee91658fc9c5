import * as v from 'valibot';
import { finite } from '../../contract/schema';
import { actsOn } from '../../core/act';
import { clockTime } from '../../core/clock-time';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { leftOff, pauseLights, resumeLights } from '../lights/real-time';
import type { LightSession } from '../lights/state';
import { logEvent } from '../log/rules';

/** Timestamps, not ticks, so that sleep and reload don't stop it. Null before the session starts. */
const timer = v.object({
  banked: finite,
  runningSince: v.nullable(finite),
  /** It stopped by itself, and not by the GM's hand. */
  isWaiting: v.optional(v.boolean()),
});

const play = { timer: v.optional(v.nullable(timer), null) };

export type TimerSession = SessionWith<typeof play> & LightSession;
type Timer = TimerSession['timer'];

/** One that was left running waits where play stopped. */
export function timerAt(session: TimerSession, now: number): Timer {
  const { timer } = session;
  if (!timer || timer.runningSince === null) return timer;
  const stopped = leftOff(session, now, timer.runningSince);
  return stopped === null
    ? timer
    : { banked: timer.banked + stopped - timer.runningSince, runningSince: null, isWaiting: true };
}

export const goOn = (timer: Timer, now: number): Timer =>
  timer?.isWaiting ? { banked: timer.banked, runningSince: now } : timer;

/** In milliseconds. */
export function elapsed(session: TimerSession, now: number): number {
  const timer = timerAt(session, now);
  if (!timer) return 0;
  return timer.banked + (timer.runningSince === null ? 0 : Math.max(0, now - timer.runningSince));
}

const act = actsOn<TimerSession>();

/** Real-time lights stop with the timer, and go on with it. */
const acts = {
  startTimer: act('start timer', (session, _, context) => {
    const next = {
      ...resumeLights(session, context),
      timer: { banked: elapsed(session, context.now), runningSince: context.now },
    };
    return session.timer ? next : logEvent(next, 'timer-started', 'Session started', context);
  }),
  pauseTimer: act('pause timer', (session, _, context) => ({
    ...pauseLights(session, context),
    timer: { banked: elapsed(session, context.now), runningSince: null },
  })),
  endTimer: act(
    'end session',
    (session, _, context) => {
      const time = elapsed(session, context.now);
      const ended = { ...pauseLights(session, context), timer: null };
      return logEvent(ended, 'timer-ended', `Session ended after ${clockTime(time)}`, context, { elapsed: time });
    },
    { endsEvening: true },
  ),
};

export const timerRules = {
  play,
  acts,
  // The act's own entry in the log would hide the gap before it.
  afterAct(before, after, _, { now }) {
    const timer = timerAt(before, now);
    return after !== before && after.timer === before.timer && timer !== before.timer ? { ...after, timer } : after;
  },
} satisfies Rules<TimerSession>;
