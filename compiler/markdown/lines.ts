import { Comments } from './dialects/comments';
import type { Line, Source } from '../core/source';

/** One line of a note, less its comments. */
export interface TextLine {
  text: string;
  line: Line;
  /** In a fence, a script or the like, where no dialect has a say. */
  isLiteral: boolean;
}

const QUOTES = String.raw`(?:\s*>)*`;
const LIST_MARKER = String.raw`(?:(?:[-*+]|\d+[.)]) +)?`;
/** "```clock" or "~~~", also in a quote or straight after a list marker. */
const FENCE = new RegExp(`^(${QUOTES})(\\s*${LIST_MARKER})(\`{3,}(?=[^\`]*$)|~{3,})`);
/** HTML that runs on through blank lines, until its own end. */
const LONG_HTML = /^ {0,3}<(script|pre|style|textarea)(?:[\s>]|$)/i;
export const HEADING = /^#{1,6}(?:[ \t]|$)/;

/** The index of the last line of the fence or HTML block that opens at `start`, or -1 if none does. */
function literalEnd(lines: readonly string[], start: number, unclosed: (marks: string) => void): number {
  const next = (from: number, test: (text: string) => boolean) => {
    for (let i = from; i < lines.length; i++) if (test(lines[i] ?? '')) return i;
    return -1;
  };
  const before = (test: (text: string) => boolean) => {
    const stop = next(start + 1, test);
    return (stop < 0 ? lines.length : stop) - 1;
  };
  const [, quotes = '', indent = '', marks] = FENCE.exec(lines[start] ?? '') ?? [];
  if (!marks) {
    const tag = LONG_HTML.exec(lines[start] ?? '')?.[1]?.toLowerCase();
    return tag ? next(start, (text) => text.toLowerCase().includes(`</${tag}>`)) : -1;
  }
  const closing = new RegExp(`^${quotes ? `${QUOTES}\\s*` : `\\s{0,${indent.length + 3}}`}${marks}+\\s*$`);
  // A fence in a quote, or one indented under a list item, ends with what holds it.
  if (quotes || /^(?: {4}|\t)/.test(indent)) {
    const holder = quotes ? /^\s*>/ : /^(?:\s|$)/;
    const last = before((text) => closing.test(text) || !holder.test(text));
    return closing.test(lines[last + 1] ?? '') ? last + 1 : last;
  }
  const end = next(start + 1, (text) => closing.test(text));
  if (end >= 0) return end;
  unclosed(marks);
  return before((text) => HEADING.test(text));
}

/** Tells fences from prose and takes out the comments. Each may hold the other's marks, so one pass does both. */
export function scanLines(lines: readonly string[], first: Line, source: Source): TextLine[] {
  const comments = new Comments(lines, first, source);
  const scanned: TextLine[] = [];
  while (scanned.length < lines.length) {
    const start = scanned.length;
    if (lines[start] === '') {
      scanned.push({ text: '', line: first + start, isLiteral: false });
      continue;
    }
    const end = literalEnd(lines, start, (marks) => {
      const message = `This block is never closed, so it runs to the next heading. End it with a line of ${marks}.`;
      source.report('fence-unclosed', first + start, message);
    });
    const texts = end < 0 ? comments.without(start) : lines.slice(start, end + 1);
    for (const text of texts) scanned.push({ text, line: first + scanned.length, isLiteral: end >= 0 });
  }
  return scanned;
}

const CODE_SPAN = /(?<!`)(`{1,3})(?!`).*?(?<!`)\1(?!`)/g;

/** Changes a line's text, but not its `code`. */
export function outsideCode(text: string, change: (part: string) => string): string {
  if (!text.includes('`')) return change(text);
  let changed = '';
  let done = 0;
  for (const span of text.matchAll(CODE_SPAN)) {
    changed += change(text.slice(done, span.index)) + span[0];
    done = span.index + span[0].length;
  }
  return changed + change(text.slice(done));
}
