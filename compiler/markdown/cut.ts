import type { RootContent } from 'mdast';
import { boxed, BY_INDENT, closingOf, openingOf, type Box } from './dialects/boxes';
import { isPageBreak } from './dialects/furniture';
import { HEADING, type TextLine } from './lines';
import { indentOf, type Line, type Source } from '../core/source';

/** A run of a note's lines that can be parsed by itself. */
export interface Piece {
  text: string;
  first: Line;
  /** The boxes that it stands in, outermost first. */
  boxes?: readonly Box[];
}

const MAX_BOXES = 20;
/** In lines. */
const LONG_RUN = 40;
const TAGS = /^<\/?[a-z].*>\s*$/i;
const LONE_TAG = /^<(?:br|hr|img)\b[^<>]*>\s*$/i;
/** A quote, rule, row or list item. */
const BLOCK_START = /^(?:>|___|\||[-*] )/;
const STRAY_CLOSING = /^\s*<\/div\s*>\s*$/i;

/**
 * Cuts at headings, in long runs, and at the edges of boxes. remark slows down on long texts, and stays linear when it gets them a
 * little at a time; and it would read no Markdown straight under a `<div>`.
 */
export class Cutter {
  private readonly runs: { lines: string[]; first: Line; boxes: readonly Box[] }[] = [];
  private open: readonly Box[] = [];
  private isCut = true;
  private innerDivs = 0;
  /** What a box's text is indented by. Kept, it would read as code. */
  private margin = '';

  constructor(
    private readonly isBrew: boolean,
    private readonly source: Source,
    private readonly tidy: (text: string) => string,
  ) {}

  cut(lines: readonly TextLine[]): Piece[] {
    for (const { text, line, isLiteral } of lines) {
      this.endIndented(text);
      if (this.isCut && this.open.length) this.margin = /^\s*(?=\S)/.exec(text)?.[0] ?? '';
      if (isLiteral || text === '') this.add(this.dedent(text), line);
      else this.read(text, line);
    }
    this.abandon(0);
    return this.runs.map(({ lines, first, boxes }) => ({ text: lines.join('\n'), first, boxes }));
  }

  private endIndented(text: string): void {
    if (this.open.length === 0 || !text.trim()) return;
    const depth = this.open.findIndex(({ indent = -1 }) => indentOf(text) <= indent);
    if (depth >= 0) this.abandon(depth);
  }

  private read(text: string, line: Line): void {
    if (isPageBreak(text)) this.abandon(this.open.findIndex((box) => box.closer === '}}'));
    let rest = this.dedent(text);
    for (let marks = 0; marks < MAX_BOXES; marks++) {
      const after = this.opens(rest, line) ?? this.closes(rest, line);
      if (after === null) break;
      rest = after.trimStart();
    }
    const tidied = STRAY_CLOSING.test(rest) && this.isBrew ? '' : this.tidy(rest);
    if (HEADING.test(tidied) || this.endsLongRun(tidied) || this.endsTags(tidied)) this.isCut = true;
    this.add(tidied, line);
  }

  /** But for a list item, what is at the margin under a blank line can't belong to anything above. */
  private endsLongRun(text: string): boolean {
    const lines = this.runs.at(-1)?.lines ?? [];
    return lines.length > LONG_RUN && lines.at(-1) === '' && /^(?![-*+]\s|\d+[.)]\s)\S/.test(text);
  }

  /** Markdown straight under a line of HTML would be taken for more HTML. */
  private endsTags(text: string): boolean {
    const lines = this.runs.at(-1)?.lines ?? [];
    const above = lines.at(-1) ?? '';
    if (!TAGS.test(above)) return false;
    return BLOCK_START.test(text) || (LONE_TAG.test(above) && !lines.at(-2) && /^[^\s<]/.test(text));
  }

  private opens(text: string, line: Line): string | null {
    // Outside a box, an indented mark belongs to a list item or to code.
    if (this.open.length >= MAX_BOXES || (this.open.length === 0 && /^(?: {4}|\t)/.test(text))) return null;
    const opening = openingOf(text, this.isBrew);
    if (!opening) return null;
    if (opening.kind === 'read') this.abandon(this.open.findIndex((box) => box.kind === 'read'));
    const ending = opening.closer === BY_INDENT && { isClosed: true, indent: indentOf(this.margin + text) };
    this.enter([...this.open, { ...opening, line, isClosed: false, ...ending }]);
    // A box may hold nothing but its title.
    if (opening.title) this.runs.push({ lines: [], first: line, boxes: this.open });
    return text.slice(opening.length);
  }

  private closes(text: string, line: Line): string | null {
    for (const [depth, box] of [...this.open.entries()].reverse()) {
      const mark = closingOf(text, box);
      // The `</div>` of one that was opened in a quote or a table is left to the HTML parser.
      if (!mark || (box.closer === '</div>' && this.innerDivs > 0)) continue;
      this.add(this.tidy(text.slice(0, mark.from)), line);
      box.isClosed = true;
      this.abandon(depth);
      return text.slice(mark.to);
    }
    return null;
  }

  /** Leaves the boxes from this depth inwards. */
  private abandon(depth: number): void {
    if (depth < 0) return;
    for (const { kind, isClosed, closer, line } of this.open.slice(depth)) {
      const message = `This box is never closed, so it is shown as plain text. End it with ${closer}.`;
      if (!isClosed && kind !== 'layout') this.source.report('html-unclosed', line, message);
    }
    this.enter(this.open.slice(0, depth));
  }

  private enter(boxes: readonly Box[]): void {
    [this.open, this.isCut, this.innerDivs, this.margin] = [boxes, true, 0, ''];
  }

  private add(text: string, line: Line): void {
    if (this.isCut && !text.trim()) return;
    if (this.isCut) this.runs.push({ lines: [], first: line, boxes: this.open });
    this.isCut = false;
    if (this.open.length) this.innerDivs += text.split(/<div[\s>]/i).length - text.split(/<\/div/i).length;
    this.runs.at(-1)?.lines.push(text);
  }

  private dedent(text: string): string {
    return text.startsWith(this.margin) ? text.slice(this.margin.length) : text;
  }
}

/** Puts the nodes of each piece into its boxes. */
export function nestPieces(pieces: readonly Piece[], parsed: readonly RootContent[][], depth = 0): RootContent[] {
  const nested: RootContent[][] = [];
  for (let start = 0, end = 1; start < pieces.length; start = end++) {
    const box = pieces[start]?.boxes?.[depth];
    while (box && pieces[end]?.boxes?.[depth] === box) end++;
    if (box) nested.push(boxed(box, nestPieces(pieces.slice(start, end), parsed.slice(start, end), depth + 1)));
    else nested.push(parsed[start] ?? []);
  }
  return nested.flat();
}
