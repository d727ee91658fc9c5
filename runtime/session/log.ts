import * as v from 'valibot';
import { act, type Context } from './act';
import { count, finite, listOf } from './schema';
import type { Session } from './session';

const entry = v.object({
  kind: v.picklist(['roll', 'note', 'event', 'warning']),
  text: v.string(),
  turn: count,
  at: finite,
});

export type LogEntry = v.InferOutput<typeof entry>;

export const logFields = { log: listOf(entry) };

export function logged(session: Session, kind: LogEntry['kind'], text: string, { now }: Context): Session {
  return { ...session, log: [...session.log, { kind, text, turn: session.turn, at: now }] };
}

export const logActs = {
  note: act<{ text: string }>('note', (session, { text }, context) =>
    text.trim() ? logged(session, 'note', text.trim(), context) : session,
  ),
};
