import type { AppOf } from '../../ui/app';
import { readingOf } from '../areas/reading';
import { openStatBlock } from '../monsters/open-blocks';
import { tableOfResult } from '../tables/rules';
import { bandsIn, type Source } from './joining';
import { canJoin } from './present';
import { focusPick } from './picking';
import { fightRules } from './rules';
import { foesOf, type FightSession } from './state';

export function focusFight(app: AppOf<typeof fightRules>): void {
  app.bringForward('tools');
  // A long order stays scrolled to whoever is acting.
  focusPick({ preventScroll: true });
}

function layOutFoes(app: AppOf<typeof fightRules>, session: FightSession | null, from = 0): void {
  for (const { monster } of session?.fight?.foes.slice(from) ?? []) if (monster) openStatBlock(app, monster);
}

/** Starts a fight or adds to it, and lays out the newcomers' stat blocks. */
export function fightWith(app: AppOf<typeof fightRules>, from: Source): void {
  const before = foesOf(app.game.session.value).length;
  layOutFoes(app, app.game.act({ type: 'startFight', from }), before);
  focusFight(app);
}

/** Creatures that a table has just brought, if nothing has happened since; else those in the open area. */
export function atHand(app: AppOf<typeof fightRules>): Source | undefined {
  const { adventure } = app.game;
  const session = app.game.session.value;
  const entry = readingOf(app).entry.value;
  const since = session.log.slice(
    session.log.findLastIndex(({ kind, turn }) => kind === 'event' || turn !== session.turn) + 1,
  );
  const result = session.results.findLast(
    ({ id }) =>
      since.some(({ event, values }) => event === 'table-rolled' && values?.table === tableOfResult(id)) &&
      bandsIn(session, id, adventure).length > 0,
  );
  if (result) return { table: result.id };
  return entry?.kind === 'area' && canJoin(session, entry, adventure) ? { area: entry.id } : undefined;
}

/** Lays out the foes' stat blocks for a game that is opened in the middle of a fight. */
export function layOutOpenedFights(app: AppOf<typeof fightRules>): void {
  layOutFoes(app, app.game.session.value);
  app.game.arrived.watch((session) => layOutFoes(app, session));
}
