import * as v from 'valibot';
import { withBoard } from '../../contract/player-view';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { announce } from '../log/rules';
import type { TurnSession } from '../turns/state';
import { passTurns } from './pass-turns';
import { DAY, HOUR, timeText, TURN } from './units';

/** Times are minutes from the start of day 1. The clock is the turn counter, plus the time at turn 0. */
const play = {
  timeAtStart: v.optional(finite, 8 * HOUR),
  isTimeKept: v.optional(v.boolean(), false),
  isTimeShown: v.optional(v.boolean(), false),
  events: listOf(v.object({ name: v.string(), at: count })),
};

export type TimeSession = SessionWith<typeof play> & TurnSession;

export const timeOf = ({ timeAtStart, turn }: TimeSession): number => Math.max(0, timeAtStart + turn * TURN);

/** The next time that the clock reads so many minutes past midnight. */
export const nextTime = (now: number, ofDay: number): number => now + DAY - ((now + DAY - ofDay) % DAY);

const act = actsOn<TimeSession>();

export const timeRules = {
  play,
  acts: {
    keepTime: act<{ on: boolean }>('day and hour', (session, { on }) => ({
      ...session,
      isTimeKept: on,
      isTimeShown: on && session.isTimeShown,
    })),
    showTime: act<{ on: boolean }>('show the time', (session, { on }) => ({ ...session, isTimeShown: on })),
    /** Nothing burns down: the clock was wrong. */
    setTime: act<{ at: number }>('set the time', (session, { at }) => ({
      ...session,
      timeAtStart: at - session.turn * TURN,
    })),
    passTime: act<{ minutes: number; open?: string | undefined }>('pass time', (session, { minutes, open }, context) =>
      passTurns({ ...session, isTimeKept: true }, Math.ceil(minutes / TURN), timeOf(session), open, context),
    ),
    addEvent: act<{ name: string; at: number }>('set an event', (session, { name, at }) => ({
      ...session,
      isTimeKept: true,
      events: [...session.events, { name, at }].sort((a, b) => a.at - b.at),
    })),
    removeEvent: act<{ index: number }>('remove an event', (session, { index }) => ({
      ...session,
      events: session.events.toSpliced(index, 1),
    })),
  },
  afterAct: (before, after, _, context) =>
    after.events
      .filter(({ at }) => timeOf(before) < at && at <= timeOf(after))
      .reduce(
        (next, { name, at }) => announce(next, { event: 'event-due', text: `${timeText(at)}: ${name}.` }, context),
        after,
      ),
  players: (view, session) => (session.isTimeShown ? withBoard(view, { time: timeText(timeOf(session)) }) : view),
} satisfies Rules<TimeSession>;
