import type { Line, Source, SourceNote } from './source';

/** A run of a note's lines that can be parsed by itself. */
export interface Piece {
  text: string;
  first: Line;
}

const HEADING = /^#{1,6}(?:[ \t]|$)/;
/** "```clock" or "~~~", also straight after a list marker. */
const FENCE = /^( {0,3}(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})/;

/** HTML that runs on through blank lines, until its own end. */
const LONG_HTML: [start: RegExp, end: RegExp][] = [
  [/^ {0,3}<!--/, /-->/],
  [/^ {0,3}<(?:script|pre|style|textarea)(?:[\s>]|$)/i, /<\/(?:script|pre|style|textarea)>/i],
];

/** The index of the last line of the fence or HTML block that opens at `start`; `start` itself if none does. */
function blockEnd(note: SourceNote, start: number, source: Source): number {
  const { lines } = note;
  const next = (from: number, test: (line: string) => boolean) => {
    for (let i = from; i < lines.length; i++) if (test(lines[i] ?? '')) return i;
    return -1;
  };
  const line = lines[start] ?? '';
  const [, indent = '', marks] = FENCE.exec(line) ?? [];
  if (marks) {
    const closing = new RegExp(`^ {0,${indent.length + 3}}${marks}+[ \\t]*$`);
    const end = next(start + 1, (text) => closing.test(text));
    if (end >= 0) return end;
    const message = `This block is never closed, so it runs to the next heading. End it with a line of ${marks}.`;
    source.report('fence-unclosed', note.first + start, message);
    return start;
  }
  const ending = LONG_HTML.find(([opening]) => opening.test(line))?.[1];
  const end = ending ? next(start, (text) => ending.test(text)) : start;
  return Math.max(start, end);
}

/**
 * remark slows down on long texts, and stays linear when it gets them a heading at a time.
 * A heading straight under `</div>` still cuts: its author meant a heading.
 */
export function cutAtHeadings(note: SourceNote, from: number, source: Source): Piece[] {
  const starts = [from];
  for (let i = from; i < note.lines.length; i++) {
    if (i > from && HEADING.test(note.lines[i] ?? '')) starts.push(i);
    else i = blockEnd(note, i, source);
  }
  return starts.map((start, i) => ({
    text: note.lines.slice(start, starts[i + 1]).join('\n'),
    first: note.first + start,
  }));
}
