import { readKey } from '../../../outline/key';
import type { SetLine } from './flow';
import { ITEM_NUMBER } from './lines';
import { widthOf } from '../../../core/box';
import { commonest, mainType, sharedWidth, textOf, type Line, type Piece, type Type } from './page';

const STOP = /[.!?:…。！？]["”’»«“')\]]*$/u;
/** The dots that lead to a page number in a list of contents. */
const LEADER = /(?:\. ?){5}\d{1,4}$/;
export const endsSentence = (line: { pieces: Piece[] }) =>
  STOP.test(textOf({ pieces: line.pieces.slice(-4) }).slice(-8));
export const opensLower = (line: { pieces: Piece[] }) => /^[("“‘]?\p{Ll}/u.test(line.pieces[0]?.text ?? '');
export const isBelow = (last: Line, next: Line) =>
  last.page === next.page && next.baseline > last.baseline + 1 && sharedWidth(last, next) > -last.size * 2;

/** How one book is set, and so where its paragraphs part. */
export class Setting {
  private readonly leadings = new Map<number, number>();
  private readonly isJustified: boolean;
  /** First lines stand out to the left more often than they are indented. */
  private readonly hangs: boolean;

  constructor(
    lines: readonly SetLine[],
    readonly body: Type,
  ) {
    const steps = new Map<number, number[]>();
    let lean = 0;
    const running = lines.filter((line, i) => {
      const next = lines[i + 1];
      if (!next || next.size !== line.size || !isBelow(line, next) || !opensLower(next)) return false;
      if (!line.bullet && Math.abs(next.left - line.left) > line.size * 0.5) lean += Math.sign(next.left - line.left);
      if (!steps.has(line.size)) steps.set(line.size, []);
      return steps.get(line.size)?.push(Math.round((next.baseline - line.baseline) * 2) / 2);
    });
    for (const [size, all] of steps) this.leadings.set(size, commonest(all, (step) => step) ?? 0);
    this.hangs = lean > 0;
    this.isJustified = running.filter(({ right, margins }) => margins.right - right < 1).length > running.length * 0.7;
  }

  isBold = ({ type }: Pick<Piece, 'type'>) => type.weight > Math.max(400, this.body.weight);

  /** The bold words that open a line. */
  private label({ pieces }: Line): string {
    const end = pieces.findIndex((piece) => !this.isBold(piece));
    return (
      textOf({ pieces: end < 0 ? pieces : pieces.slice(0, end) }) + (end > 0 && pieces[end]?.text === ':' ? ':' : '')
    );
  }

  /** What a line has throughout that the body does not, as a heading would. */
  private dress({ pieces }: Line): string {
    const words = pieces.filter(({ text }) => /[\p{L}\d]/u.test(text));
    const family = ({ font }: Type) => font.slice(0, 4);
    return [
      words.every(this.isBold),
      words.every(({ type }) => type.colour !== this.body.colour),
      words.every(({ type }) => family(type) !== family(this.body)),
    ].join();
  }

  /** Whether `next` carries on the paragraph that has these lines so far. */
  continues(paragraph: readonly SetLine[], next: SetLine, after?: SetLine): boolean {
    const [first, last] = [paragraph[0], paragraph.at(-1)];
    if (!first || !last || next.bullet || next.opensEntry || next.angle !== last.angle) return false;
    const { size } = last;
    if (Math.abs(next.size - size) > size * 0.08) return false;
    if (next.numbered && (first.numbered ?? endsSentence(last))) return false;
    if (LEADER.test(textOf(last))) return false;
    const isUnder = isBelow(last, next);
    const isLarge = size > this.body.size * 1.15;
    const leading = Math.min(this.leadings.get(size) ?? size * (isLarge ? 1.5 : 1.4), size * 2.2);
    const isCutOff = !endsSentence(last) && (opensLower(next) || /\p{L}[-\u00AD]$/u.test(textOf(last)));
    const lastTag = last.pieces.at(-1)?.tag;
    const nextTag = next.pieces[0]?.tag;
    if (lastTag?.isHeading && lastTag === nextTag) return true;
    // Tags are made anew for each page, and some writers give every line its own.
    if (lastTag && nextTag && lastTag !== nextTag && last.page === next.page && endsSentence(last)) return false;
    // A caption or a box's title comes between a paragraph's two columns.
    const isOtherType = !next.pieces.some(({ type }) => last.pieces.some((piece) => piece.type === type));
    if (!isUnder && isOtherType && !isCutOff) return false;
    // Short lines side by side are lists, and so are narrow ones with numbers in them.
    const isShort = last.pieces.length < 5 && !opensLower(next) && !isCutOff;
    const areKeyed = () => [last, next].every((line) => readKey(textOf(line))?.form === 'marked');
    if (!isUnder && paragraph.length === 1 && (isShort || areKeyed())) return false;
    const isNarrow = last.margins.right - last.margins.left < size * 9;
    if (isShort && isNarrow && !isLarge && /\d/.test(textOf(next)) && !first.opensEntry) return false;
    const wordEnd = next.pieces.findIndex(({ spaced }, i) => spaced && i > 0);
    const word = (next.pieces.at(wordEnd < 0 ? -1 : wordEnd - 1)?.right ?? 0) - (next.pieces[0]?.left ?? 0);
    const room = last.margins.right - last.right;
    const spare = room - word - size * 0.35;
    const step = next.baseline - last.baseline;
    if (isUnder && step > leading + size * 0.17)
      return isCutOff && spare < size && (step < leading * 1.5 || step > leading * 3);

    const isNumbered = ITEM_NUMBER.test(next.pieces[0]?.text ?? '') && next.pieces.length > 1;
    if (
      isNumbered &&
      (endsSentence(last) || ITEM_NUMBER.test(first.pieces[0]?.text ?? '')) &&
      next.left - next.margins.left < size * 3
    ) {
      const hangs = next.left > first.left + size * 0.8;
      if (!hangs || spare > 0) return false;
    }
    if (isLarge && this.dress(last) === this.dress(next))
      return isUnder
        ? !readKey(textOf(next)) || isCutOff || /^\(.*\p{L}\)$/u.test(textOf(next))
        : isCutOff && paragraph.length > 2;
    // Text that is wrapped round a picture has short lines, but unlike a list it comes to a stop.
    const isWrapped =
      !opensLower(first) && [next, after ?? next].some(endsSentence) && this.dress(last) === this.dress(next);
    if (isCutOff) return spare < widthOf(last) || !isUnder || last.pieces.length > 4 || isWrapped;
    const label = this.label(next);
    if (opensLower(next) && !label && spare < 0) return true;
    // A label ends a list, however full its last line is, if it stands alone or at the margin.
    const isApart = label === textOf(next) || (isUnder && next.left < first.left + size * 0.3);
    if (first.bullet && /^\p{Lu}.*:$/u.test(label) && isApart) return false;
    const endsBold = this.isBold(last.pieces.at(-1) ?? { type: this.body });
    const isTitle = paragraph.length < 3 && paragraph.every(({ pieces }) => pieces.every(this.isBold));
    if (isTitle && !label && !opensLower(next) && /[\p{L}\d)]$/u.test(textOf(last))) return false;
    // The fields of a stat block have no stops, but each opens with its label.
    const isField =
      /^\p{Lu}/u.test(label) && this.label(first) !== '' && !endsBold && paragraph.length < 4 && !endsSentence(last);
    if (isField && (!/ \p{Ll}+,?$/u.test(textOf(last)) || (after && this.label(after)))) return false;
    const runsOnInBold = label !== '' && endsBold && !endsSentence(last);
    if (this.dress(last) !== this.dress(next) && !runsOnInBold) {
      if (paragraph.length === 1 && this.dress(last).includes('true') && room > size) return false;
      if (endsSentence(last) && this.dress(next).includes('true') && !endsSentence(next)) return false;
    }
    if (label && endsSentence(last) && (/[.:]$/.test(label) || /^(?:marked|bare)$/.test(readKey(label)?.form ?? ''))) {
      // `**3 Orcs** wait here` may fall at the start of a line by chance, but not in a paragraph that opens otherwise.
      if (/[.:]$|^\S+$/.test(label) || readKey(this.label(first))) return false;
    }
    if (spare > (endsSentence(last) || label ? 0 : size * 2.5)) return false;
    if (!endsSentence(last)) return isUnder || mainType(last.pieces).font === mainType(next.pieces).font || spare < 0;
    if (this.isJustified && room > size * 0.6 && (paragraph.length < 2 || (paragraph.at(-2)?.right ?? 0) > last.right))
      return false;

    const isListed = first.bullet ?? first.numbered ?? ITEM_NUMBER.test(first.pieces[0]?.text ?? '');
    const shift = isUnder ? next.left - last.left : next.left - next.margins.left;
    if (isListed && isUnder && paragraph.length === 1) return shift > size * 0.3;
    const isIndented = shift > size * 0.5 && shift < size * 5;
    if (isIndented)
      return isListed
        ? !isUnder
        : paragraph.length === 1 &&
            (this.hangs || (!!after && Math.abs(after.left - next.left) < 1 && opensLower(after)));
    if (isUnder && paragraph.length > 1 && shift < -size * 0.5 && shift > -size * 5) return false;
    // Two indented lines in a row are two paragraphs.
    return !(
      isUnder &&
      paragraph.length === 1 &&
      next.left - next.margins.left > size * 0.5 &&
      after &&
      after.left < next.left - size * 0.5
    );
  }
}
