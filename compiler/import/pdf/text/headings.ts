import { readKey } from '../../../outline/key';
import { hasStatLine, opensWithStat } from '../../../outline/stat-line';
import type { Block, WordsBlock } from './block';
import { endsSentence, opensLower, type Setting } from './breaks';
import { mainType, median, textOf } from './page';
import { reviewHeadings } from './review-headings';
import { foldHeading, labelOf, shareOf, styleOf } from './styles';
import { groupBy } from '../../../../runtime/contract/group-by';

/** An entry in the PDF's own outline. */
export interface Bookmark {
  title: string;
  depth: number;
  page?: number;
}

const MOST_WORDS = 20;
/** Where this share of a style's uses are plainly headings, so are its other short ones. */
const SETTLED = 0.6;
/** A large style with less of its words in headings than this is one for text. */
const LEAST_HEADING_SHARE = 0.15;

/** How much a paragraph stands out as a heading: more for the grander, and 0 if it does not. */
function rankOf(block: WordsBlock, setting: Setting, next?: Block): number {
  const [text, type, { body }] = [textOf(block), mainType(block.pieces), setting];
  const words = block.pieces.filter((piece) => /[\p{L}\d]/u.test(piece.text));
  if (words.length === 0 || /[─-╿]/.test(text) || block.lines[0]?.bullet || text.length > 120 || block.lines.length > 4)
    return 0;
  const isBold = words.every(setting.isBold);
  const isCapitals = /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
  const rank = Math.round(type.size * 2) + (isBold ? 0.4 : 0) + (isCapitals ? 0.2 : 0) + (type.italic ? 0 : 0.1);
  const isSentence = endsSentence(block) && words.length > (text.endsWith('.') ? 4 : 7) && !readKey(text);
  if (type.size > body.size * 1.15) return isSentence && type.size < body.size * 1.5 ? 0 : rank;
  if (!next || text.length > 70 || block.lines.length > 2 || type.size < body.size * 0.85 || opensLower(block))
    return 0;
  if (/[={}]/.test(text) || hasStatLine(text) || (opensWithStat(text) && /\d/.test(text))) return 0;
  if (/[.,;:]["”]?$/.test(text) && !(isBold && readKey(text) && words.length < 7)) return 0;
  const isOtherType = words.every(
    (word) => word.type.colour !== body.colour || word.type.font.slice(0, 4) !== body.font.slice(0, 4),
  );
  const nextType = next.kind === 'words' ? mainType(next.pieces) : body;
  // `Bite. Melee attack: +5` opens a paragraph, in whatever type its box is set.
  const isRunIn = words.slice(0, 1).some(setting.isBold) && !isBold;
  const standsOut = (isOtherType || type.size > body.size * 1.05) && nextType !== type && !type.italic && !isRunIn;
  return isBold || isCapitals || standsOut ? rank : 0;
}

/** Finds the styles that are used for headings, by their type, the PDF's tags and its outline. Gives each one's rank. */
export function markHeadings(
  blocks: readonly Block[],
  setting: Setting,
  bookmarks: readonly Bookmark[],
  sheetOf: (page: number) => number,
): Map<string | undefined, number> {
  const marked = new Map(bookmarks.map((mark) => [`${mark.page} ${foldHeading(mark.title)}`, mark.depth]));
  const uses = blocks.flatMap((block, i) => {
    if (block.kind !== 'words') return [];
    const text = textOf(block);
    const type = mainType(block.pieces);
    const isShort = block.pieces.length < MOST_WORDS && !block.lines[0]?.bullet;
    const listed = isShort && foldHeading(text) ? marked.get(`${sheetOf(block.page)} ${foldHeading(text)}`) : undefined;
    const isTold = listed !== undefined || (isShort && block.pieces.every(({ tag }) => tag?.isHeading));
    const isUniform = block.pieces.every((piece) => piece.type === type || !/\p{L}/u.test(piece.text));
    const style =
      styleOf(type) +
      (/\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text) && type.size < setting.body.size * 1.15 ? ' capitals' : '');
    // Among headings that look like the text, the outline knows which is under which.
    const rank =
      rankOf(block, setting, blocks[i + 1]) || (isTold ? Math.round(type.size * 2) - (listed ?? 0) / 100 : 0);
    const mayFollow = isShort && isUniform && !hasStatLine(text) && !opensLower(block) && !text.endsWith('.');
    return { block, style, rank, isTold, mayFollow };
  });
  const total = uses.reduce((sum, { block }) => sum + block.pieces.length, 0);
  const ranks = new Map<string | undefined, number>();
  for (const [style, all] of groupBy(uses, (use) => use.style)) {
    const ranked = all.filter(({ rank }) => rank);
    const length = (some: typeof all) => some.reduce((sum, { block }) => sum + block.pieces.length, 0);
    // A second size of running text, as for read-aloud passages, is not a level of heading.
    const isText = length(ranked) > Math.max(200, total * 0.2) || length(ranked) < length(all) * LEAST_HEADING_SHARE;
    const isLarge = (all[0]?.block.lines[0]?.size ?? 0) > setting.body.size * 1.15;
    const isSettled = ranked.length > 1 && shareOf(all, ({ rank }) => rank) >= SETTLED;
    for (const { block, rank, isTold, mayFollow } of all) {
      const isOwn = rank && (!isText || !isLarge || isTold || readKey(textOf(block)));
      const label = labelOf(block.pieces)[0];
      if (isOwn || (isSettled && mayFollow && !isText)) Object.assign(block, { depth: 2, style });
      else if (label) block.style = `${styleOf(label.type)} label`;
    }
    ranks.set(style, median(ranked.map(({ rank }) => rank)));
  }
  reviewHeadings(blocks, ranks, setting.body);
  return ranks;
}
