import * as v from 'valibot';
import { listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Followed, Rebuild } from '../../core/rebuild/follow';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import type { ClockSession } from '../clocks/rules';
import type { FightSession } from '../fight/state';
import type { NoteSession } from '../notes/rules';
import type { ScreenSession } from '../screen/state';
import type { TimeSession } from '../time/rules';
import type { TreasureSession } from '../treasure/rules';

const play = {
  /** What the GM keeps out of the recap, by `keyOf`. */
  leftOut: listOf(v.string()),
};

export type ExportSession = SessionWith<typeof play> &
  ClockSession &
  FightSession &
  NoteSession &
  ScreenSession &
  TimeSession &
  TreasureSession;

const act = actsOn<ExportSession>();

const acts = {
  leaveOut: act<{ key: string; on: boolean }>('change the recap', (session, { key, on }) => ({
    ...session,
    leftOut: [...session.leftOut.filter((other) => other !== key), ...(on ? [key] : [])],
  })),
};

/** A map that the GM keeps out of the recap stays out, whatever its picture is or is called. */
function keepMapsOut(session: ExportSession, { play }: Rebuild): Followed<ExportSession> {
  const paths = (play?.maps.changes ?? []).flatMap(({ old, now }) =>
    old.playerImage && now?.playerImage && session.leftOut.includes(old.playerImage.path) ? now.playerImage.path : [],
  );
  return { session: { ...session, leftOut: [...new Set([...session.leftOut, ...paths])] }, doubts: [] };
}

export const exportRules = { play, acts, afterRebuild: keepMapsOut } satisfies Rules<ExportSession>;
