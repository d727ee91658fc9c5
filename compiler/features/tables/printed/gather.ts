import type { Entry } from '../../../../runtime/contract/adventure';
import { sectionId } from '../../../../runtime/contract/ids';
import type { Prose, ProseNode } from '../../../../runtime/contract/prose';
import { searchAlways, type CompileCache, type Search } from '../../../core/cache';
import { readBrokenList } from './broken-list';
import { isTag, UNHEADED, wordsOf, type Candidate, type TableReader } from './candidate';
import type { Setting } from './choose';
import { readGrid } from './grid';
import { readLines } from './lines';
import { readRunOn } from './run-on';
import { isRange } from './span';
import { openedRow, readBullets, readNumberedList, readParagraphs, readPlainBullets, readWordedBullets } from './lists';

/** The first reader to take a node has it. */
const TABLE_READERS: TableReader[] = [
  readGrid,
  readBrokenList,
  readNumberedList,
  readBullets,
  readWordedBullets,
  readPlainBullets,
  readLines,
  readRunOn,
  readParagraphs,
];

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'] as const;
const HOLDS_BLOCKS = ['blockquote', 'aside', 'div', 'details', 'figure', 'ul', 'ol', 'li'] as const;
/** The id of the text before the first heading, whose name is ours and not the author's. */
const INTRODUCTION = sectionId();
const LONGEST_LEAD = 600;
/** A row may run to a few more paragraphs, such as its creatures' stats. */
const MOST_BLOCKS_IN_ROW = 4;

export interface Offer {
  candidate: Candidate;
  setting: Setting;
}

/** The second half of a table split in two takes up the numbers where the first left off. */
function carriesOn(before: Candidate, next: Candidate): boolean {
  const [end, start] = [before.rows.at(-1)?.max ?? Infinity, next.rows[0]?.min ?? 0];
  const isAlike = before.first.tag === next.first.tag && before.columns.length === next.columns.length;
  return (
    isAlike &&
    !next.isUnnumbered &&
    !before.isUnnumbered &&
    (next.die === null ? start > end && start <= end + 5 : next.die === before.die && start > end)
  );
}

/** After other text, only ranges that meet exactly are one table. */
function resumes(before: Candidate, next: Candidate): boolean {
  const isNext = next.rows[0]?.min === (before.rows.at(-1)?.max ?? NaN) + 1;
  return isNext && before.first.tag === 'p' && next.first.tag === 'p' && before.rows.some(isRange);
}

/** A paragraph that is one row, which may start a table or carry one on. */
function loneRow(node: ProseNode): Candidate[] | null {
  const row = isTag(node, 'p') && openedRow(node);
  return row ? [{ ...UNHEADED, first: node, rows: [row] }] : null;
}

function append(before: Candidate, next: Candidate, between: Prose): void {
  const { regroup } = before;
  const last = before.rows.at(-1);
  if (last && between.length > 0) last.cells = [[...(last.cells[0] ?? []), ...between]];
  before.rows = before.rows.concat(next.rows);
  if (!next.regroup) return;
  before.regroup = () => [...(regroup?.() ?? []), ...(next.regroup?.() ?? [])];
}

function readAt(siblings: Prose, index: number, lookFor: Search): ReturnType<TableReader> {
  if (typeof siblings[index] === 'string') return null;
  for (const reader of TABLE_READERS) {
    const read = lookFor(() => reader(siblings, index));
    if (read) return read;
  }
  return null;
}

const isEmphasised = (node: ProseNode) =>
  isTag(node, 'p') ? node.children.every(isEmphasised) : isTag(node, 'strong', 'b') || /^\W*$/.test(wordsOf([node]));

/** Everything in an entry that has the form of a table, with the words above it. */
export function gather(entry: Entry, cache?: CompileCache): Offer[] {
  const offers: Offer[] = [];
  const lookFor = cache?.searches('tables', JSON.stringify(entry.prose)) ?? searchAlways;
  let setting: Setting = {
    heading: entry.id === INTRODUCTION ? '' : entry.name,
    lead: '',
    earlier: '',
    isLeadEmphasised: false,
    distance: 0,
  };
  let open: Candidate | undefined;
  /** What has come since the last row of `open`. */
  let between: Prose = [];

  function offer(candidate: Candidate, isLone: boolean): void {
    const isSameTable = open && (between.length > 0 || isLone ? resumes(open, candidate) : carriesOn(open, candidate));
    const startsTable = !isLone || candidate.rows.some((row) => isRange(row) && row.min <= 3);
    if (open && isSameTable) append(open, candidate, between);
    else if (startsTable) offers.push({ candidate: (open = candidate), setting });
    if (isSameTable || startsTable) between = [];
  }

  function search(siblings: Prose): void {
    for (let index = 0, node = siblings[0]; node !== undefined; node = siblings[index]) {
      const read = readAt(siblings, index, lookFor);
      const holder = isTag(node, ...HOLDS_BLOCKS) ? node : null;
      const words = read || holder ? '' : wordsOf([node]);
      const inLine = typeof node === 'string' || node.type !== 'element' || /^(?:strong|em)$/.test(node.tag);
      const lastRow = open?.rows.at(-1);
      for (const candidate of read?.candidates ?? lookFor(() => loneRow(node)) ?? []) offer(candidate, !read);
      const isRow = open?.rows.at(-1) !== lastRow;
      if (read && !(read.candidates[0]?.isUnnumbered && isTag(node, 'ul')))
        setting = { ...setting, lead: '', earlier: '', distance: setting.distance + 3 };
      if (holder) {
        const outer = open;
        const { heading } = setting;
        if (holder.tag === 'li') setting = { ...setting, lead: '', earlier: '', distance: setting.distance + 3 };
        search(holder.children);
        if (read) open = outer;
        // A box's title is not that of what follows the box.
        if (holder.tag === 'aside' || holder.tag === 'blockquote') setting = { ...setting, heading };
      } else if (isTag(node, ...HEADINGS)) {
        setting = { heading: wordsOf([node]), lead: '', earlier: '', isLeadEmphasised: false, distance: 0 };
        open = undefined;
      } else if (words) {
        // The words of a list item come in pieces, with no paragraph round them.
        const lead = `${inLine && index > 0 ? setting.lead : ''} ${words}`.trim().slice(-LONGEST_LEAD);
        setting = {
          ...setting,
          lead,
          earlier: inLine ? '' : setting.lead,
          isLeadEmphasised: !inLine && isEmphasised(node),
          distance: setting.distance + 1,
        };
        if (!isRow && between.push(node) > MOST_BLOCKS_IN_ROW) open = undefined;
      }
      index += read?.taken ?? 1;
    }
  }
  search(entry.prose);
  return offers;
}
