import * as v from 'valibot';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';

const tone = v.picklist(['roll', 'note', 'event', 'warning']);

export const logEntry = v.object({
  /** How it is drawn. */
  kind: tone,
  /** What happened, such as `clock-full`, and to what. Code goes by these, and never by `text`. Old saves lack them. */
  event: v.optional(v.string()),
  values: v.optional(v.record(v.string(), v.union([v.string(), finite]))),
  text: v.string(),
  turn: count,
  at: finite,
});

export type LogEntry = v.InferOutput<typeof logEntry>;
type Values = LogEntry['values'];

/** Something that the latest turn or check brought about. */
const notice = v.object({
  text: v.string(),
  quiet: v.optional(v.boolean()),
  kind: v.optional(v.picklist(['encounter', 'reaction', 'rest'])),
  /** The table whose result belongs with it. */
  table: v.optional(v.string()),
});

export type Notice = v.InferOutput<typeof notice>;

/** The turn is counted here, since every entry is stamped with it. */
const play = { log: listOf(logEntry), notices: listOf(notice), turn: v.optional(count, 0) };

export type LogSession = SessionWith<typeof play>;

const logAs =
  (kind: LogEntry['kind']) =>
  <S extends LogSession>(session: S, event: string, text: string, { now }: Context, values?: Values): S => ({
    ...session,
    // Each undo step keeps its own list, and a spread would leave it half as long again.
    log: session.log.concat({ kind, event, ...(values && { values }), text, turn: session.turn, at: now }),
  });

export const logEvent = logAs('event');
export const logRoll = logAs('roll');
export const logWarning = logAs('warning');
const logNote = logAs('note');

/** Puts it beside the turn counter, and in the log. */
export function announce<S extends LogSession>(
  session: S,
  { event, values, ...news }: Notice & { event: string; values?: Values },
  context: Context,
): S {
  const log = news.quiet ? logRoll : logWarning;
  return log({ ...session, notices: [...session.notices, news] }, event, news.text, context, values);
}

/** How many entries a shortened log keeps. */
export const SHORT_LOG = 200;

const act = actsOn<LogSession>();

export const logRules = {
  play,
  acts: {
    shortenLog: act('shorten log', (session) => ({ ...session, log: session.log.slice(-SHORT_LOG) })),
    note: act<{ text: string }>('note', (session, { text }, context) =>
      text.trim() ? logNote(session, 'note', text.trim(), context) : session,
    ),
  },
  describeStep: (before, after) => after.log[before.log.length]?.text,
} satisfies Rules<LogSession>;
