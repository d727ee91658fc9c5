import * as v from 'valibot';
import type { Adventure, Clock } from '../../contract/adventure';
import { byId, withoutId } from '../../contract/lookup';
import { withBoard } from '../../contract/player-view';
import { count, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { clamp } from '../../geometry/numbers';
import { logEvent, logWarning, type LogSession } from '../log/rules';

export const MOST_SEGMENTS = 24;

/** Begins the id of a clock that was added in play. No id that is made from a name begins with a slash. */
const ADDED = '/added/';

const play = {
  clocks: listOf(v.object({ id: v.string(), filled: count })),
  addedClocks: listOf(v.object({ id: v.string(), name: v.string(), segments: count })),
  shownClocks: listOf(v.string()),
};

export type ClockSession = SessionWith<typeof play> & LogSession;

/** The adventure's clocks, and then those added in play. */
export const clocksOf = (adventure: Adventure, session: Pick<ClockSession, 'addedClocks'>): Clock[] => [
  ...adventure.clocks,
  ...session.addedClocks.map((clock) => ({ ...clock, note: [] })),
];

export const filledBoxes = (session: Pick<ClockSession, 'clocks'>, clock: Clock): number =>
  Math.min(byId(session.clocks, clock.id)?.filled ?? 0, clock.segments);

const withinBounds = (segments: number) => clamp(Math.round(segments) || 1, 1, MOST_SEGMENTS);

const act = actsOn<ClockSession>();

const acts = {
  /** Boxes count from 1. */
  clickClock: act<{ clock: string; box: number }>('clock', (session, { clock: id, box }, context) => {
    const clock = byId(clocksOf(context.adventure, session), id);
    if (!clock) return session;
    const filled = box === filledBoxes(session, clock) ? box - 1 : Math.min(box, clock.segments);
    const next = { ...session, clocks: upsert(session.clocks, { id, filled }) };
    return filled === clock.segments
      ? logWarning(next, 'clock-full', `Clock full: ${clock.name}`, context, { clock: id })
      : next;
  }),
  addClock: act<{ name: string; segments: number }>('new clock', (session, { name, segments }, context) => {
    if (!name.trim()) return session;
    const serial = Math.max(0, ...session.addedClocks.map(({ id }) => Number(id.slice(ADDED.length)) || 0)) + 1;
    const clock = { id: `${ADDED}${serial}`, name: name.trim(), segments: withinBounds(segments) };
    const next = { ...session, addedClocks: [...session.addedClocks, clock] };
    return logEvent(next, 'clock-started', `Clock started: ${clock.name}`, context, { clock: clock.id });
  }),
  changeClock: act<{ clock: string; name?: string; segments?: number }>('change clock', (session, change) => {
    const clock = byId(session.addedClocks, change.clock);
    if (!clock) return session;
    const name = change.name?.trim() || clock.name;
    const segments = withinBounds(change.segments ?? clock.segments);
    return { ...session, addedClocks: upsert(session.addedClocks, { id: clock.id, name, segments }) };
  }),
  removeClock: act<{ clock: string }>('remove clock', (session, { clock }) =>
    byId(session.addedClocks, clock)
      ? {
          ...session,
          addedClocks: withoutId(session.addedClocks, clock),
          clocks: withoutId(session.clocks, clock),
          shownClocks: session.shownClocks.filter((id) => id !== clock),
        }
      : session,
  ),
  toggleClockShown: act<{ clock: string }>('show clock', (session, { clock }, { adventure }) => {
    if (!byId(clocksOf(adventure, session), clock)) return session;
    const others = session.shownClocks.filter((id) => id !== clock);
    return { ...session, shownClocks: session.shownClocks.includes(clock) ? others : [...others, clock] };
  }),
};

export const clockRules = {
  play,
  acts,
  players(view, session, adventure) {
    const clocks = clocksOf(adventure, session)
      .filter(({ id }) => session.shownClocks.includes(id))
      .map((clock) => ({ ...clock, filled: filledBoxes(session, clock) }));
    return clocks.length > 0 ? withBoard(view, { clocks }) : view;
  },
} satisfies Rules<ClockSession>;
