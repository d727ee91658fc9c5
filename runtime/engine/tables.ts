import { rollEntry, rollPerhaps, type Option, type Part, type PerhapsTable, type Roller } from './perhaps';
import { piecesAt, throwDie, type Hit, type PrintedTable } from './printed';
import type { Random } from './random';

export type Table = PerhapsTable | PrintedTable;

export interface TableResult {
  parts: Part[];
  /** The throws of a printed table's die. */
  hits?: Hit[];
}

export interface Manner {
  eachColumn?: boolean;
  /** What must not come up again. */
  drawn?: readonly Hit[];
}

function optionsOf(table: Table | undefined, section: number): Option[] {
  if (table?.kind !== 'printed') return table?.sections[section] ?? [];
  return table.rows.map((row) => ({ weight: row.weight, pieces: piecesAt(table, row, null) }));
}

/** Lets one table roll on the others. */
export function rollerFor(tables: readonly Table[], random: Random): Roller {
  const tableWith = (id: string) => tables.find((table) => table.id === id);
  return { random, options: (id, section) => optionsOf(tableWith(id), section) };
}

export function rollTable(table: Table, tables: readonly Table[], random: Random, manner: Manner = {}): TableResult {
  const roller = rollerFor(tables, random);
  if (table.kind === 'perhaps') return { parts: rollPerhaps(table, roller) };
  const columns = manner.eachColumn ? [...table.columns.keys()] : [null];
  const hits = columns.map((column) => throwDie(table, column, random, manner.drawn));
  const pieces = hits
    .map(({ row, column }) => {
      const found = row === null ? undefined : table.rows[row];
      return found ? piecesAt(table, found, column) : ['(no row for this roll)'];
    })
    .filter((cell) => cell.length > 0)
    .flatMap((cell, i) => (i > 0 ? ['; ', ...cell] : cell));
  return { parts: rollEntry(pieces, roller), hits };
}

/** The stat blocks that a result names, each with the count that stands before it, or 1. */
export function monstersIn(parts: readonly Part[]): { monster: string; count: number }[] {
  const leaves = (all: readonly Part[]): Part[] =>
    all.flatMap((part) => (typeof part === 'object' && 'parts' in part ? leaves(part.parts) : part));
  let before = '';
  return leaves(parts).flatMap((part) => {
    const words = before;
    before = typeof part === 'string' ? before + part : '';
    if (typeof part === 'string' || part.type !== 'monster') return [];
    const count = /^\d+/.exec(part.text)?.[0] ?? /(\d+) ?(?:[\p{L}×-]+ )?$/u.exec(words.slice(-40))?.[1];
    return { monster: part.monster, count: Number(count ?? 1) };
  });
}
