// What a heading's neighbours show that its type does not.
import { readKey } from '../../../outline/key';
import { kindOf } from '../../../outline/stat-labels';
import { splitStats } from '../../../outline/stat-line';
import { runsByPanel, demote, isHeading, type Block } from './block';
import { isBelow } from './breaks';
import { mainType, runsOf, textOf, type Type } from './page';
import { foldHeading, shareOf } from './styles';
import { groupBy } from '../../../../runtime/contract/group-by';

const OFTEN = 0.3;

const isBulleted = (block: Block) => block.kind === 'words' && block.lines[0]?.bullet;

function wordsIn(block: Block): string {
  if (block.kind === 'table') return block.rows.map((row) => textOf({ pieces: row.flat() })).join(', ');
  return block.kind === 'words' ? textOf(block) : '';
}

/** A box with a title runs on into the box like it, with none, that opens the next column. */
function joinBoxes(blocks: readonly Block[]): void {
  const linesOf = (run: Block[]) => run.flatMap((block) => (block.kind === 'words' ? block.lines : []));
  let before: Block[] = [];
  for (const run of runsByPanel(blocks)) {
    const panel = before[0]?.panel;
    const last = linesOf(before).at(-1);
    const [next] = linesOf(run);
    const isAlike = panel && panel.look === run[0]?.panel?.look && last && next && !isBelow(last, next);
    const opensAnew = isHeading(run[0]) && (run[0].lines[0]?.size ?? 0) >= (linesOf(before)[0]?.size ?? 0);
    if (isAlike && isHeading(before[0]) && !opensAnew) {
      for (const block of run) block.panel = panel;
      before.push(...run);
    } else before = run;
  }
}

/** A banner is no box. Nor is a heading in a box that it ends: that was drawn a little too long. */
function freeFromBoxes(blocks: readonly Block[]): void {
  for (const run of runsByPanel(blocks))
    for (const block of run.slice(run.findLastIndex((one) => !isHeading(one)) + 1)) delete block.panel;
}

/** A byline above a title heads nothing, and nor does a line of the contents: `14 The Barrow`. */
function dropIdleHeadings(blocks: readonly Block[], ranks: Map<string | undefined, number>): void {
  const lastPages = new Map(
    blocks.filter(isHeading).map((block) => [foldHeading(textOf(block).replace(/^[^:]*: /, '')), block.page]),
  );
  for (const [i, block] of blocks.entries()) {
    if (block.kind !== 'words' || !block.depth) continue;
    const text = textOf(block);
    const next = blocks[i + 1];
    const isAboveGrander = isHeading(next) && (ranks.get(next.style) ?? 0) > (ranks.get(block.style) ?? 0) + 2;
    const listed = /^\d+ (\D+)$|^(.+\D) \d+$/.exec(text);
    const isContents = listed && (lastPages.get(foldHeading(listed[1] ?? listed[2] ?? '')) ?? 0) > block.page;
    const before = blocks[i - 1];
    const isPageNumber =
      /^\d+$/.test(text) && before?.kind === 'words' && !before.depth && /^\d+$/.test(textOf(before));
    if (isContents || isPageNumber || (isAboveGrander && block.page > 1 && !readKey(text))) demote(block);
  }
}

/** A style that is often used among a creature's stats, and not above them, names its traits. */
function dropTraits(blocks: readonly Block[], body: Type): void {
  const isVital = (block: Block) => splitStats(wordsIn(block)).some(({ label }) => kindOf(label)?.startsWith('hit'));
  const traits = new Set<Block>();
  let isAmongStats = false;
  for (const [heading, ...text] of runsOf(blocks, (_, next) => !isHeading(next))) {
    const vitals = text.findLastIndex(isVital);
    if (isHeading(heading) && isAmongStats && vitals < 0 && !text.some(isBulleted) && text.length < 4) {
      isAmongStats = mainType(heading.pieces).size <= body.size * 1.05 && !readKey(textOf(heading));
      if (isAmongStats) traits.add(heading);
    } else isAmongStats = vitals >= 0;
  }
  // A line in the title bar's ink, between the name and the stats, says what kind of creature it is.
  for (const [i, block] of blocks.entries()) {
    const name = blocks[i - 1];
    const isInBar = block.panel && name?.panel === block.panel && isHeading(name) && !isHeading(blocks[i + 1]);
    if (isInBar && isHeading(block) && blocks.slice(i + 1, i + 4).some(isVital)) demote(block);
  }
  for (const alike of groupBy(blocks.filter(isHeading), ({ style }) => style).values())
    if (shareOf(alike, (block) => traits.has(block)) > OFTEN)
      alike.filter((block) => traits.has(block)).forEach(demote);
}

/** Where a style titles boxes, its headings further down a box are under that title. */
function lowerInsideBoxes(blocks: readonly Block[], ranks: Map<string | undefined, number>): void {
  for (const [title, ...rest] of runsByPanel(blocks)) {
    if (!title?.panel || !isHeading(title)) continue;
    for (const block of rest.filter(isHeading).filter(({ style }) => style === title.style)) {
      block.style = `${title.style ?? ''} inner`;
      ranks.set(block.style, (ranks.get(title.style) ?? 0) - 0.05);
    }
  }
}

export function reviewHeadings(blocks: readonly Block[], ranks: Map<string | undefined, number>, body: Type): void {
  dropIdleHeadings(blocks, ranks);
  dropTraits(blocks, body);
  joinBoxes(blocks);
  freeFromBoxes(blocks);
  lowerInsideBoxes(blocks, ranks);
}
