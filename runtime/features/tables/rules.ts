import * as v from 'valibot';
import { byId, withoutId } from '../../contract/lookup';
import { listOf } from '../../contract/schema';
import type { PrintedTable, Table } from '../../contract/tables';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { reroll, resultText } from '../../dice/perhaps';
import { undrawn } from '../../dice/printed';
import { withSingulars } from '../../dice/singular';
import { rollerFor, rollTable, type TableResult } from '../../dice/tables';
import { logRoll, type LogSession } from '../log/rules';
import { hits, parts } from './result-schema';

const play = {
  /** Each table's latest result, the newest last. */
  results: listOf(v.object({ id: v.string(), parts, hits: v.optional(hits), isFought: v.optional(v.boolean()) })),
  /** The tables that draw without repeats, and what has come up. */
  draws: listOf(v.object({ id: v.string(), drawn: hits })),
};

export type TableSession = SessionWith<typeof play> & LogSession;

/** Opens the id of a result that a notice still shows, though its table has been rolled since. */
const KEPT = '/kept/';

export const tableOfResult = (id: string): string => id.replace(KEPT, '');

/** A new roll must not rewrite the encounter or reaction that stands under the turn. */
function keepNoticed<S extends TableSession>(session: S, table: string): S {
  const result = byId(session.results, table);
  if (!result || !session.notices.some((notice) => notice.table === table)) return session;
  const id = KEPT + table;
  const notices = session.notices.map((notice) => (notice.table === table ? { ...notice, table: id } : notice));
  return { ...session, notices, results: upsert(session.results, { ...result, id }) };
}

function withResult<S extends TableSession>(
  session: S,
  table: Table,
  result: TableResult,
  context: Context,
  id = table.id,
): S {
  const results = [...withoutId(session.results, id), { ...result, id }];
  const thrown = result.hits ? ` → ${result.hits.map(({ total }) => total).join(', ')}` : '';
  const text = `${table.title}${thrown}: ${resultText(withSingulars(result.parts, context.adventure.lang))}`;
  return logRoll({ ...session, results }, 'table-rolled', text, context, { table: table.id });
}

/** How many rows have yet to come up. Null where the table may repeat. */
export function rowsLeft(session: TableSession, table: PrintedTable): number | null {
  const drawn = byId(session.draws, table.id)?.drawn;
  if (!drawn) return null;
  const leftIn = (column: number) => new Set(undrawn(table, column, drawn).map(({ row }) => row)).size;
  return Math.min(...table.columns.map((_, column) => leftIn(column)));
}

export function rollOnTable<S extends TableSession>(before: S, id: string, context: Context, eachColumn = false): S {
  const { tables } = context.adventure;
  const table = byId(tables, id);
  if (!table) return before;
  const session = keepNoticed(before, id);
  const draw = byId(session.draws, id);
  if (!draw || table.kind !== 'printed')
    return withResult(session, table, rollTable(table, tables, context.random, { eachColumn }), context);
  const isSpent = eachColumn ? rowsLeft(session, table) === 0 : undrawn(table, null, draw.drawn).length === 0;
  const drawn = isSpent ? [] : draw.drawn;
  const result = rollTable(table, tables, context.random, { eachColumn, drawn });
  const draws = upsert(session.draws, { id, drawn: [...drawn, ...(result.hits ?? [])] });
  return withResult({ ...session, draws }, table, result, context);
}

/** Rolls a table for the latest notice, which then shows its result. */
export function rollForNotice<S extends TableSession>(session: S, table: string, context: Context): S {
  const rolled = rollOnTable(session, table, context);
  const notices = rolled.notices.map((notice, i, all) => (i === all.length - 1 ? { ...notice, table } : notice));
  return { ...rolled, notices };
}

const act = actsOn<TableSession>();

const acts = {
  rollTable: act<{ table: string; eachColumn?: boolean }>('table roll', (session, { table, eachColumn }, context) =>
    rollOnTable(session, table, context, eachColumn),
  ),
  setNoRepeats: act<{ table: string; on: boolean }>('no repeats', (session, { table, on }) => {
    const others = withoutId(session.draws, table);
    return { ...session, draws: on ? [...others, { id: table, drawn: [] }] : others };
  }),
  rerollPart: act<{ table: string; path: number[] }>('reroll', (session, { table: id, path }, context) => {
    const { tables } = context.adventure;
    const table = byId(tables, tableOfResult(id));
    const result = byId(session.results, id);
    if (!table || !result) return session;
    return withResult(
      session,
      table,
      { ...result, parts: reroll(result.parts, path, rollerFor(tables, context.random)) },
      context,
      id,
    );
  }),
};

export const tableRules = { play, acts } satisfies Rules<TableSession>;
