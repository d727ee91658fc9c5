import { isCaptionOf, type Block, type WordsBlock } from './block';
import { endsSentence, isBelow, opensLower, type Setting } from './breaks';
import type { Item } from './flow';
import { mainType, textOf, type Line, type Piece } from './page';
import { tabulateScores } from './scores';
import { joinTitleBars } from './stat-blocks';
import { joinTables } from './split-tables';
import type { Vocabulary } from './vocabulary';

const NO_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。、，]$/u;

/** The words of several lines, with the broken ones made whole. */
function joinLines(lines: readonly Line[], vocabulary: Vocabulary): Piece[] {
  const pieces: Piece[] = [];
  for (const line of lines) {
    const [first, ...rest] = line.pieces.map((piece) => ({ ...piece }));
    if (!first) continue;
    const last = pieces.at(-1);
    const end = textOf({ pieces: pieces.slice(-3) });
    first.spaced = !/\S[-\u00AD—/]$|\d–$/.test(end) && !NO_SPACES.test(end);
    if (last && /\p{L}-$/u.test(end)) {
      const joint = vocabulary.between(end.slice(0, -1), textOf(line));
      if (!joint) last.text = last.text.slice(0, -1);
      first.spaced = joint === '- ';
    }
    pieces.push(first, ...rest);
  }
  for (const piece of pieces) piece.text = piece.text.replaceAll('\u00AD', '');
  return pieces.filter(({ text }) => text);
}

/** How many sidebars' paragraphs, tables, pictures and footnotes may come in the middle of a paragraph. */
const MOST_BETWEEN = 25;

/** A few lines in another type, before a line that starts in mid-sentence. */
const isCaption = ({ lines }: WordsBlock, line: Line) =>
  lines.length < 4 &&
  opensLower(line) &&
  lines.every(({ pieces }) => pieces.every(({ type }) => type !== mainType(line.pieces)));

/** The paragraph that a line at the top of a column, or below something set into the text, may belong to. */
function interrupted(blocks: readonly Block[], item: Item & { kind: 'line' }): WordsBlock | undefined {
  const { line, panel } = item;
  const recent = blocks.slice(-MOST_BETWEEN).reverse();
  for (const [i, block] of recent.entries()) {
    if (panel && isCaptionOf(recent[i + 1], block)) continue;
    const last = block.kind === 'words' ? block.lines.at(-1) : undefined;
    if (block.kind !== 'words' || !last || last.angle !== line.angle) continue;
    if (Boolean(block.panel) !== Boolean(panel)) {
      if (panel) return undefined;
    } else if (last.size > line.size * 0.93 && !isCaption(block, line))
      return !endsSentence(last) && (opensLower(line) || last.pieces.length > 4) ? block : undefined;
  }
  return undefined;
}

/** Gathers a book's lines into paragraphs, across its columns and pages. */
export function gatherBlocks(items: readonly Item[], setting: Setting, vocabulary: Vocabulary): Block[] {
  const blocks: Block[] = [];
  let open: WordsBlock | undefined;
  for (const [i, item] of items.entries()) {
    const { page, panel } = item;
    if (item.kind === 'figure') blocks.push(item);
    if (item.kind === 'table') {
      const rows = item.grid.map((row) => row.map((cell) => joinLines(cell, vocabulary)));
      blocks.push({ kind: 'table', rows, page, panel });
      open = undefined;
    }
    if (item.kind !== 'line') continue;
    const [{ line }, following] = [item, items[i + 1]];
    const after = following?.kind === 'line' ? following.line : undefined;
    const takes = (block?: WordsBlock): boolean => {
      const last = block?.lines.at(-1);
      if (!block || !last || block.panel?.look !== panel?.look) return false;
      const isOtherBox = block.panel !== panel && last === block.lines.findLast((own) => own.page === block.page);
      if (isOtherBox && endsSentence(last) && (isBelow(last, line) || block.lines.length < 2)) return false;
      return setting.continues(block.lines, line, after);
    };
    const owner: WordsBlock | undefined = open && takes(open) ? open : [interrupted(blocks, item)].find(takes);
    if (owner) owner.lines.push(line);
    const block: WordsBlock = owner ?? { kind: 'words', pieces: [], lines: [line], page, panel };
    open = block;
    if (!owner) blocks.push(block);
    // A box that runs on into the next column is one box.
    else if (panel && owner.panel !== panel)
      for (let n = i, later = items[n]; later?.panel === panel; later = items[++n]) later.panel = owner.panel;
  }
  for (const block of blocks) if (block.kind === 'words') block.pieces = joinLines(block.lines, vocabulary);
  return joinTables(tabulateScores(joinTitleBars(blocks)));
}
