import * as v from 'valibot';
import { byId } from '../contract/lookup';
import { rollDice, type Notation } from '../engine/dice';
import { reroll, resultText } from '../engine/perhaps';
import { rollerFor, rollTable, type Table, type TableResult } from '../engine/tables';
import { act, type Context } from './act';
import { logged } from './log';
import { parts } from './result-schema';
import { finite, listOf } from './schema';
import type { Session } from './session';

export const rollFields = {
  lastRoll: v.optional(v.nullable(v.object({ total: finite, working: v.string() })), null),
  /** Each table's latest result, the newest last. */
  results: listOf(v.object({ id: v.string(), parts })),
};

function withResult(session: Session, table: Table, result: TableResult, context: Context): Session {
  const results = [...session.results.filter(({ id }) => id !== table.id), { id: table.id, ...result }];
  return logged({ ...session, results }, 'roll', `${table.title}: ${resultText(result.parts)}`, context);
}

export function rollOnTable(session: Session, id: string, context: Context): Session {
  const { tables } = context.adventure;
  const table = byId(tables, id);
  return table ? withResult(session, table, rollTable(table, tables, context.random), context) : session;
}

export const rollActs = {
  rollDice: act<{ notation: Notation; label: string }>('roll', (session, { notation, label }, context) => {
    const roll = rollDice(notation, context.random);
    const text = `${label} → ${roll.total}${roll.working && `  ${roll.working}`}`;
    return logged({ ...session, lastRoll: roll }, 'roll', text, context);
  }),
  rollTable: act<{ table: string }>('table roll', (session, { table }, context) =>
    rollOnTable(session, table, context),
  ),
  rerollPart: act<{ table: string; path: number[] }>('reroll', (session, { table: id, path }, context) => {
    const { tables } = context.adventure;
    const [table, result] = [byId(tables, id), byId(session.results, id)];
    if (!table || !result) return session;
    return withResult(
      session,
      table,
      { parts: reroll(result.parts, path, rollerFor(tables, context.random)) },
      context,
    );
  }),
};
