// The monsters that tables name. The page finds them in a result by their names, once they are embedded.
import type { Adventure } from '../../../runtime/contract/adventure';
import type { Piece, Table } from '../../../runtime/contract/tables';
import { matcherFor } from '../../core/languages';
import { singleSpaced } from '../../core/names';
import { nameAtStart, type Borrower } from '../monsters/borrowing';
import { splitCount } from '../monsters/count';
import { AFTER_COUNT, countedNameAt } from '../monsters/plain-mentions';

const ENCOUNTERS = matcherFor('tables', 'encounter');
/** Even in a table of encounters, `a shadow falls` is no monster. */
const FIGURATIVE = /^(?:shadow|nightmare)s?\s+\p{L}/iu;

const resultsOf = (table: Table): Piece[][] =>
  table.kind === 'perhaps'
    ? table.sections.flat().map(({ pieces }) => pieces)
    : table.rows.flatMap(({ cells }) => cells);

const inside = (piece: Piece): Piece[][] =>
  typeof piece === 'string'
    ? []
    : 'pieces' in piece
      ? [piece.pieces]
      : 'options' in piece
        ? piece.options.map(({ pieces }) => pieces)
        : [];

const allPieces = (pieces: Piece[]): Piece[] => pieces.flatMap((piece) => [piece, ...inside(piece).flatMap(allPieces)]);

/** One way that the result could read, with a count for each roll. */
function wordsOf(pieces: Piece[]): string {
  const words = pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    if (piece.type === 'dice' || piece.type === 'range') return '2';
    return piece.type === 'reference' ? '…' : 'text' in piece ? piece.text : wordsOf(inside(piece)[0] ?? []);
  });
  return singleSpaced(words.join(''));
}

/** The wandering tables, those called encounters, and all that they roll on. */
function encounterTables({
  tables,
  rules,
  localWandering,
}: Pick<Adventure, 'tables' | 'rules' | 'localWandering'>): Set<Table> {
  const wandering = [rules.wandering, ...localWandering].map(({ table }) => table);
  const found = new Set(tables.filter(({ id, title }) => wandering.includes(id) || ENCOUNTERS.test(title)));
  for (const table of found)
    for (const piece of resultsOf(table).flatMap(allPieces)) {
      const next =
        typeof piece === 'object' && piece.type === 'reference' && tables.find(({ id }) => id === piece.table);
      if (next) found.add(next);
    }
  return found;
}

function openingName(text: string, borrower: Borrower): string | undefined {
  const [opening = '', article] = /^\W*(?:(an?|the|\d+) (?:(?:\w+ of|lone|single) )?)?/i.exec(text) ?? [];
  const rest = text.slice(opening.length);
  if (FIGURATIVE.test(rest)) return undefined;
  return (
    nameAtStart(text.replace(/^an? /i, ''), 'any', borrower) ?? nameAtStart(rest, article ? 'one' : 'any', borrower)
  )?.name;
}

/** Borrows what any result counts or has in bold, and in a table of encounters what a result opens with. */
export function borrowForResults(
  adventure: Pick<Adventure, 'tables' | 'rules' | 'localWandering'>,
  borrower: Borrower,
): void {
  const encounters = encounterTables(adventure);
  for (const table of adventure.tables)
    for (const result of resultsOf(table)) {
      const parts = allPieces(result).filter((piece) => typeof piece === 'object');
      const bold = parts.flatMap((piece) => (piece.type === 'strong' ? splitCount(wordsOf(piece.pieces)).name : []));
      const texts = [result, ...parts.flatMap((piece) => (piece.type === 'choice' ? inside(piece) : []))].map(wordsOf);
      const counted = texts.flatMap((text) =>
        [...text.matchAll(AFTER_COUNT)].map(({ index }) => countedNameAt(text, index, borrower)?.name),
      );
      const opening = encounters.has(table) ? texts.map((text) => openingName(text, borrower)) : [];
      for (const name of [...bold, ...counted, ...opening]) if (name) borrower.borrow(name);
    }
}
