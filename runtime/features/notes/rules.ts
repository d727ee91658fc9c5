import * as v from 'valibot';
import { holds } from '../../contract/id-schemas';
import type { AreaId } from '../../contract/ids';
import { byId, entryTitle, withoutId } from '../../contract/lookup';
import { listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { aboutArea } from '../areas/rules';

/** A note keeps its area's title, so that it still makes sense once the area has gone. */
const play = { notes: listOf(v.object({ id: holds.area, title: v.string(), text: v.string() })) };

export type NoteSession = SessionWith<typeof play>;

/** Whether `longer` is `shorter` with words put in at one place. */
function isInsertion(shorter: string, longer: string): boolean {
  let same = 0;
  while (same < shorter.length && shorter[same] === longer[same]) same++;
  return longer.length > shorter.length && longer.endsWith(shorter.slice(same));
}

/** Words that are erased or typed over begin a step, so that undo brings them back. Typing joins whatever it follows. */
function typingRun(area: AreaId, before: string, after: string) {
  const typing = `typing in ${area}`;
  const erasing = `erasing in ${area}`;
  if (isInsertion(after, before)) return { id: erasing, follows: [erasing] };
  const isTyping = isInsertion(before, after);
  return { id: typing, follows: isTyping ? [typing, erasing] : [] };
}

const act = actsOn<NoteSession>();

export const noteRules = {
  play,
  acts: {
    writeNote: act<{ area: AreaId; text: string }>(
      'notes',
      (session, { area: id, text }, { adventure }) => {
        const old = byId(session.notes, id);
        if (text === (old?.text ?? '')) return session;
        const entry = byId(adventure.entries, id);
        const note = { id, title: entry ? entryTitle(entry) : (old?.title ?? id), text };
        return {
          ...session,
          notes: text ? upsert(session.notes, note) : withoutId(session.notes, id),
        };
      },
      { ...aboutArea, run: ({ area, text }, { notes }) => typingRun(area, byId(notes, area)?.text ?? '', text) },
    ),
  },
} satisfies Rules<NoteSession>;
