import type { Feature } from '../feature';
import { monsters } from '../monsters';
import { Bestiary } from '../monsters/bestiary';
import { linkPerhaps } from './perhaps/link';
import { readPerhaps, type PerhapsDraft } from './perhaps/read';
import { readPrintedTables } from './printed/read';
import { linkWikilinks } from './wikilinks';

export const tables: Feature<PerhapsDraft, 'tables', 'tables'> = {
  fences: { perhaps: readPerhaps, perchance: readPerhaps },
  link(drafts, scope) {
    const printed = readPrintedTables(
      drafts,
      new Bestiary([...scope.draftsOf(monsters), ...scope.lender.borrowed]),
      scope,
    );
    const all = [...linkPerhaps(drafts, printed.tables, scope), ...printed.tables];
    return { tables: all, changes: [...printed.changes, ...linkWikilinks(scope.origins, all)] };
  },
  report: (adventure) => ({
    tables: adventure.tables.map((table) => ({ title: table.title, die: table.kind === 'printed' ? table.die : null })),
  }),
};
