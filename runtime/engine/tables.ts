import { rollPerhaps, type Part, type PerhapsTable, type Roller } from './perhaps';
import type { Random } from './random';

export type Table = PerhapsTable;

export interface TableResult {
  parts: Part[];
}

/** Lets one table roll on the others. */
export function rollerFor(tables: readonly Table[], random: Random): Roller {
  return { random, options: (id, section) => tables.find((table) => table.id === id)?.sections[section] ?? [] };
}

export function rollTable(table: Table, tables: readonly Table[], random: Random): TableResult {
  return { parts: rollPerhaps(table, rollerFor(tables, random)) };
}
