// What each box is for. A style of box is judged by all its uses, and in doubt it is the GM's.
import { matcherFor } from '../../../core/languages';
import { readKey } from '../../../outline/key';
import { hasStatLine, opensWithStat } from '../../../outline/stat-line';
import type { BookChoices, BoxRole } from '../book-choices';
import { runsByPanel, isArea, isHeading, type Block, type WordsBlock } from './block';
import { endsSentence, opensLower, type Setting } from './breaks';
import { widthOf } from '../../../core/box';
import { around, mainType, runsOf, sharedHeight, textOf, type Panel, type Piece } from './page';
import { labelOf, shareOf } from './styles';
import { groupBy } from '../../../../runtime/contract/group-by';

/** Words that are said of the game, and not in it. */
const TABLE_TALK = matcherFor('boxes', 'tableTalk');
/** `2d6`, `DC 15` or `the PCs` */
const RULES =
  /(?<![\p{L}\d])(?:\d*[dDwWk](?:4|6|8|10|12|20|100)|(?:DC|SG|CD|DD) ?\d+|(?:N?PC|PN?J|N?SC|[GD]M)s?)(?![\p{L}\d])/u;
const CUE = matcherFor('boxes', 'cue');
const YOU = matcherFor('boxes', 'you');
/** Fewer words in italics are a caption or an aside. */
const FEWEST_ALOUD_WORDS = 10;
/** A style is read aloud if this share of its boxes stand where such text does, and no more than that talk of the game. */
const LEAST_PLACED = 0.4;
const MOST_TABLE_TALK = 0.3;
const MOST_TITLE_WORDS = 5;
/** A style with less than this share of the uses of the main one for reading aloud is there for something else. */
const RARE = 0.4;

export interface BookBox {
  style: string;
  blocks: Block[];
  role: BoxRole;
}

const wordsOf = (blocks: readonly Block[]) => blocks.filter((block) => block.kind === 'words');
const isTableTalk = (text: string) => RULES.test(text) || TABLE_TALK.test(text);

/** A title may be in the type of the text under it: a short first line, with no stop, that the next does not carry on. */
function plainTitleOf(words: readonly WordsBlock[]): Piece[] | undefined {
  const [top, ...rest] = words.flatMap(({ lines }) => lines);
  if (!top || !rest[0] || opensLower(rest[0]) || top.pieces.length > MOST_TITLE_WORDS) return undefined;
  const isShort = words[0]?.lines.length === 1 || widthOf(top) < widthOf(around(rest)) * 0.7;
  return isShort && /^\p{L}.*[\p{L}\d]$/u.test(textOf(top)) ? top.pieces : undefined;
}

/** What a box's form shows: one with a title is the GM's, and stats and tables need no box. Nothing, for bare prose. */
export function roleByForm(blocks: readonly Block[], setting: Setting): BoxRole | undefined {
  const words = wordsOf(blocks);
  const [first] = words;
  if (first?.role === 'plain') return 'plain';
  if (!first || words.length < blocks.length || words.every(isHeading) || words.some(isArea)) return 'plain';
  const texts = words.map(textOf);
  if (hasStatLine(texts.join(', ').slice(0, 2000)) || texts.filter((text) => opensWithStat(text)).length > 1)
    return 'plain';
  const label = first.depth ? first.pieces : labelOf(first.pieces);
  const opensBold = first.pieces.slice(0, 1).some(setting.isBold);
  const bold = runsOf(first.pieces, (a, b) => setting.isBold(a) === setting.isBold(b))[0] ?? [];
  if ((first.depth ?? opensBold) && readKey(textOf({ pieces: bold }))) return 'plain';
  const title = plainTitleOf(words) ?? label;
  if (words.some(isHeading) || (title.length > 0 && !CUE.test(textOf({ pieces: title })))) return 'note';
  return texts.join(' ').split(' ').length > 3 && /[.!?…。！？]/.test(texts.join('')) ? undefined : 'plain';
}

/** Every line stands in from those of the paragraph above or below it. */
function isIndented({ lines }: WordsBlock, neighbours: readonly Block[]): boolean {
  const [first] = lines;
  if (!first || lines.length < 2 || first.opensEntry) return false;
  return wordsOf(neighbours).some((other) => {
    const isProse = other.lines.length > 1 && !other.lines[0]?.bullet && !other.panel && other.page === first.page;
    const inset = (around(lines).left - around(other.lines).left) / first.size;
    const isAdjacent = sharedHeight(around(lines), around(other.lines)) > -first.size * 2;
    return isProse && isAdjacent && inset > 0.7 && inset < 4;
  });
}

/** Whole paragraphs in italics, in an ink of their own or indented are boxed text without the box. */
function boxByType(blocks: readonly Block[], { body }: Setting): void {
  const isSetOff = (block: WordsBlock, i: number) =>
    (!body.italic && shareOf(block.pieces, ({ type }) => type.italic) > 0.9) ||
    block.pieces.every(({ type }) => type.colour !== body.colour) ||
    isIndented(block, blocks.slice(Math.max(0, i - 2), i + 3));
  const types = new Map(
    blocks.map((block, i) => {
      const isProse = block.kind === 'words' && !block.panel && !block.depth && !block.lines[0]?.bullet;
      return [block, isProse && isSetOff(block, i) && mainType(block.pieces)];
    }),
  );
  for (const run of runsOf(blocks, (last, next) => types.get(last) === types.get(next))) {
    const words = wordsOf(run).filter((block) => types.get(block));
    if (words.flatMap(({ pieces }) => pieces).length < FEWEST_ALOUD_WORDS || !words.some(endsSentence)) continue;
    const panel: Panel = { ...around(words.flatMap(({ lines }) => lines)), look: 'type' };
    for (const block of words) block.panel = panel;
  }
}

function styleOfBox(blocks: readonly Block[], form: BoxRole | undefined): string {
  const prose = wordsOf(blocks).filter((block) => !block.depth);
  const { font, italic, colour } = mainType(prose.flatMap(({ pieces }) => pieces));
  const family = font.replace(/[-,].*/, '');
  return [blocks[0]?.panel?.look, family, italic && 'italic', colour, form === 'note' && 'titled']
    .filter(Boolean)
    .join(' ');
}

/** Text to read aloud opens an area, is announced, or speaks to the players. */
function standsAsAloud(text: string, before: readonly Block[], after: Block | undefined, hasAreas: boolean): boolean {
  const lead: WordsBlock | undefined = wordsOf(before).at(-1);
  if (CUE.test(text.slice(0, 30)) || (lead && CUE.test(textOf(lead).slice(-120)))) return true;
  if (/^["“„«]/.test(text) && YOU.test(text)) return true;
  // Of two boxes in a row, only the first opens the area.
  const isSecond = Boolean(lead?.panel) && lead?.role !== 'plain' && !isHeading(lead);
  const opens =
    !isSecond &&
    wordsOf(before)
      .slice(-2)
      .some(hasAreas ? isArea : isHeading);
  // A box that is all of its area's text has the area's secrets in it.
  const isAll = isHeading(lead) && (!after || isHeading(after));
  return (
    (opens && hasAreas && !isAll) || (YOU.test(text) && (opens || (lead !== undefined && textOf(lead).endsWith(':'))))
  );
}

/** A stat block's title and lines may be shaded in turn. */
function isStripe(run: readonly Block[], before: readonly Block[], after: Block | undefined): boolean {
  const above = wordsOf(before.slice(before.findLastIndex(isHeading) + 1));
  const words = wordsOf(run);
  const isStat = (block: WordsBlock) => opensWithStat(textOf(block)) && /\d/.test(textOf(block));
  if (words.flatMap(({ lines }) => lines).length > 2) return false;
  return (
    above.some((block) => isStat(block) || block.role === 'plain') ||
    (after?.kind === 'words' && isStat(after) && !words.some(endsSentence))
  );
}

/** Gives every box its role, and lists those that the GM might want otherwise. */
export function markBoxes(blocks: readonly Block[], setting: Setting, chosen: BookChoices['boxes'] = {}) {
  boxByType(blocks, setting);
  const hasAreas = blocks.some(isArea);
  let passed = 0;
  const found = runsByPanel(blocks).flatMap((run) => {
    const before = blocks.slice(Math.max(0, passed - 4), passed);
    passed += run.length;
    if (!run[0]?.panel) return [];
    const form = roleByForm(run, setting);
    if (form === 'plain' || isStripe(run, before, blocks[passed])) {
      for (const block of run) block.role = 'plain';
      return [];
    }
    const text = wordsOf(run).map(textOf).join(' ');
    const isPlaced = !form && standsAsAloud(text, before, wordsOf(blocks.slice(passed, passed + 4))[0], hasAreas);
    return {
      blocks: run,
      style: styleOfBox(run, form),
      isPlaced,
      isAddressed: YOU.test(text) || CUE.test(text.slice(0, 30)),
      isTalk: isTableTalk(CUE.test(text.slice(0, 30)) ? text.replace(/^[^:]{0,40}:/, '') : text),
    };
  });
  const roles: Record<string, BoxRole> = {};
  const styles = [...groupBy(found, (box) => box.style)].sort(([, a], [, b]) => b.length - a.length);
  const seemsAloud = (uses: typeof found) =>
    shareOf(uses, ({ isPlaced }) => isPlaced) >= LEAST_PLACED &&
    shareOf(uses, ({ isTalk }) => isTalk) <= MOST_TABLE_TALK;
  const lookOf = ([box]: typeof found) => box?.blocks[0]?.panel?.look;
  const [, main = []] = styles.find(([, uses]) => seemsAloud(uses)) ?? [];
  for (const [style, uses] of styles) {
    const isOdd = uses.length < main.length * RARE && lookOf(uses) !== lookOf(main);
    const isAloud = seemsAloud(uses) && (!isOdd || uses.some(({ isAddressed }) => isAddressed));
    roles[style] = chosen[style] ?? (isAloud ? 'aloud' : lookOf(uses) === 'type' ? 'plain' : 'note');
  }
  const boxes = found.map(({ blocks: own, style, isTalk }): BookBox => {
    const usual = roles[style] ?? 'note';
    const role = usual === 'aloud' && isTalk && !chosen[style] ? 'note' : usual;
    for (const block of own) block.role = role;
    return { blocks: own, style, role };
  });
  return { boxes, roles };
}
