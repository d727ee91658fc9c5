import type { ElementNode } from '../../../../runtime/contract/prose';
import type { Notation } from '../../../../runtime/contract/dice';
import type { PrintedRow, PrintedTable } from '../../../../runtime/contract/tables';
import { diceOdds, diceRange } from '../../../../runtime/dice/dice';
import { foldName, Ids, slug } from '../../../core/names';
import type { Change } from '../../../prose/changes';
import type { LinkScope } from '../../feature';
import type { Bestiary } from '../../monsters/bestiary';
import { titleOf } from './title';
import type { Candidate } from './candidate';
import { chooseDie, impliedDie } from './choose';
import { checkCoverage } from './coverage';
import { ENCOUNTER } from './cues';
import { gather } from './gather';
import { toResult, type ResultScope } from './result';
import { diceByHabit, looksRolled } from './unlabelled';
import { markRollers, referencesOf } from './rollers';
import { lowestFirst, settleZeros } from './span';

function rowsOf({ rows, columns }: Candidate, die: Notation, title: string, scope: ResultScope): PrintedRow[] {
  const isEncounter = ENCOUNTER.test([title, ...columns].join(' '));
  const [[low, high], odds] = [diceRange(die), [...diceOdds(die)]];
  return rows.map(({ min, max, cells }) => ({
    // JSON has no infinity.
    min: min === -Infinity ? Math.min(low, max) : min,
    max: max === Infinity ? Math.max(high, min) : max,
    weight: odds.reduce((sum, [total, chance]) => (min <= total && total <= max ? sum + chance : sum), 0),
    cells: cells.map((cell) => toResult(cell, scope, isEncounter)),
  }));
}

/** The text keeps its shape. Its elements only learn which table and row they are. */
function markText(found: readonly { table: PrintedTable; candidate: Candidate }[]): Change[] {
  const opened = new Map<ElementNode, string[]>();
  return found.flatMap(({ table, candidate: { first, opener = first, rows, regroup } }): Change[] => {
    const opensTables = [...(opened.get(opener) ?? []), table.id];
    opened.set(opener, opensTables);
    const cells = rows.flatMap(({ elements }, row) =>
      elements.flatMap((cell, column) =>
        cell.map((element): Change => [element, { cell: { table: table.id, row, column } }]),
      ),
    );
    return [...(regroup?.() ?? []), [opener, { opensTables }], ...cells];
  });
}

/** Finds the roll tables among the entries' ordinary tables, lists and paragraphs. Their names differ from the `others`. */
export function readPrintedTables(
  others: readonly { id: string; title: string }[],
  bestiary: Bestiary,
  { entries, origins, source }: Pick<LinkScope, 'entries' | 'origins' | 'source'>,
): { tables: PrintedTable[]; changes: Change[] } {
  const titles = new Set(others.map(({ title }) => foldName(title)));
  const ids = new Ids();
  for (const { id } of others) ids.take(id);
  const offers = entries
    .flatMap((entry) => gather(entry, source.cache))
    .map(({ candidate, setting }) => ({
      setting,
      candidate: { ...candidate, rows: settleZeros(lowestFirst(candidate.rows)) },
    }));
  const startOf = ({ first }: Candidate) => origins.lines.get(first) ?? 1;
  const linked = new Set([...origins.rollers.values()].map(({ line }) => line));
  const dice = offers.map(
    ({ candidate, setting }) =>
      chooseDie(candidate, setting) ?? (linked.has(startOf(candidate)) ? impliedDie(candidate.rows) : null),
  );
  const byHabit = diceByHabit(offers.filter((_, i) => !dice[i]));
  const found = offers.flatMap((offer, i) => {
    const { candidate } = offer;
    const die = dice[i] ?? byHabit.get(offer);
    const line = startOf(candidate) + (candidate.linesAbove ?? 0);
    if (!die && looksRolled(offer))
      source.report(
        'table-missed',
        line,
        'These rows look like a roll table, but no die fits them. To roll them, name their die just above: "Roll d6:".',
      );
    if (!die) return [];
    const title = titleOf(offer, die, titles);
    titles.add(foldName(title));
    const id = ids.take(slug(title) || title);
    const { heading } = offer.setting;
    const table: PrintedTable = {
      kind: 'printed',
      id,
      title,
      ...(heading && heading !== title && { heading }),
      die,
      columns: candidate.columns,
      rows: [],
    };
    return { table, candidate, line };
  });
  // A row may roll on a table further down, so the rows come last.
  const references = referencesOf(
    origins.rollers,
    new Map(found.map(({ table, candidate }) => [startOf(candidate), table])),
  );
  for (const { table, candidate, line } of found) {
    table.rows = rowsOf(candidate, table.die, table.title, { bestiary, references });
    checkCoverage(table, line, source);
  }
  return { tables: found.map(({ table }) => table), changes: [...markText(found), ...markRollers(references)] };
}
