import type { Parent, RootContent } from 'mdast';
import { proseMonsterId } from '../../../../runtime/contract/ids';
import type { Reading, ReadScope } from '../../feature';
import type { MonsterDraft } from '../draft';
import { Ids, slug } from '../../../core/names';
import { lineOf } from '../../../core/source';
import { searchAlways } from '../../../core/cache';
import { contentOf, HOLDS_BLOCKS, placed } from '../../../markdown/nodes';
import { splitCount } from '../count';
import { beside } from './beside';
import type { Offer, Place, StatForm, Statted } from './form';
import { couldBeName, wordsOf } from '../../../markdown/text-lines';
import { headedTable } from './headed-table';
import { inCells } from './in-cells';
import { roster } from './roster';
import { asName, boxed, PART, stacked } from './stacked';
import { BRACKETS, hasStatLine } from '../../../outline/stat-line';
import { typed } from './typed';

/** Where the evidence is equal, the earlier wins. */
const STAT_FORMS: StatForm[] = [boxed, headedTable, roster, stacked, beside, inCells, typed];

function choose(place: Place): Offer | undefined {
  const offers = STAT_FORMS.flatMap((form) => form(place) ?? []);
  return offers.sort((a, b) => b.evidence - a.evidence)[0];
}

/** Stats in brackets are cut from what the players get. Any others make the whole quote the GM's. */
function showsStats(quote: Parent): boolean {
  const text = quote.children.map(wordsOf).join(', ');
  const rest = text.replace(BRACKETS, '');
  const isOnlyName = rest.trim().split(' ').length <= 3;
  return /\bHP:? ?\d/.test(rest) || hasStatLine(isOnlyName ? text : rest);
}

/** Brackets are left out, as they may ask only for trackers. */
const holdsLooseStats = (node: RootContent) =>
  node.type === 'paragraph' && hasStatLine(wordsOf(node).replace(BRACKETS, ''));

/** Gathers an entry's stats, however they are written outside fences, and gives the text that is left. */
export function readStats(nodes: RootContent[], { entry, source }: ReadScope): Reading<MonsterDraft> {
  const drafts: MonsterDraft[] = [];
  const ids = new Ids();
  let heading = entry.kind === 'section' && !entry.hasHeading ? '' : asName(entry.name);
  const search = source.cache?.searches('stats', `${heading}\n${contentOf(nodes)}`) ?? searchAlways;

  function keep({ name: written, stats, body, line }: Statted, isCard: boolean): string {
    const { name: bare, count } = splitCount(written);
    const name = isCard ? written : bare;
    const id = ids.take(proseMonsterId(entry.id, slug(bare)));
    const aliases = [...new Set([bare, bare.replace(/ ?[(,].*/, '')])].filter((alias) => alias && alias !== name);
    const fields = stats.map((stat) => ({ ...stat, line }));
    drafts.push({ id, name, aliases, fields, abilities: [], art: null, entry, line, body, count });
    return id;
  }

  function read(siblings: readonly RootContent[]): RootContent[] {
    const left: RootContent[] = [];
    for (let index = 0, node = siblings[0]; node; node = siblings[index]) {
      const offer = search(() => choose({ siblings, index, heading }));
      const taken = offer?.taken ?? 0;
      index += taken || 1;
      offer?.accept?.();
      // In a brew, the rule above a quote only marks it as a stat block.
      while (taken > 0 && left.at(-1)?.type === 'thematicBreak') left.pop();
      for (const creature of offer?.creatures ?? []) {
        const monster = keep(creature, taken > 0);
        if (taken > 0) left.push(placed({ type: 'statblock', monster }, creature.line));
        heading = '';
      }
      if (taken > 0) continue;
      if (!offer && search(() => holdsLooseStats(node)))
        source.report(
          'stats-missed',
          lineOf(node),
          'These look like stats, but no name was found for them. If they are a creature’s, put its name in bold just before them.',
        );
      if (node.type === 'heading' && !PART.test(wordsOf(node)))
        heading = couldBeName(wordsOf(node)) ? asName(wordsOf(node)) : '';
      const kept = HOLDS_BLOCKS.has(node.type)
        ? ({ ...node, children: read((node as Parent).children) } as RootContent)
        : node;
      left.push(kept.type === 'blockquote' && search(() => showsStats(kept)) ? { ...kept, type: 'aside' } : kept);
    }
    return left;
  }

  return { nodes: read(nodes), drafts };
}
