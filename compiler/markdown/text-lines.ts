import type { RootContent } from 'mdast';
import { singleSpaced } from '../core/names';

/** A node's words with their markup gone, and where the bold ones are. */
export interface Flat {
  text: string;
  bold: { start: number; end: number }[];
  /** False where it holds a link, a picture or anything else that words can't stand in for. */
  isPlain: boolean;
}

const PLAIN = new Set(['paragraph', 'heading', 'tableCell', 'strong', 'emphasis']);

export function flatten(node: RootContent, flat: Flat = { text: '', bold: [], isPlain: true }): Flat {
  const start = flat.text.length;
  if (node.type === 'text' || node.type === 'inlineCode') flat.text += node.value.replaceAll('\u00a0', ' ');
  else if (node.type === 'break' || (node.type === 'html' && /^<br\s?\/?>$/i.test(node.value))) flat.text += '\n';
  else if (!PLAIN.has(node.type)) flat.isPlain = false;
  if ('children' in node) for (const child of node.children) flatten(child, flat);
  if (node.type === 'listItem' || node.type === 'tableCell') flat.text += '\n';
  if (node.type === 'strong') flat.bold.push({ start, end: flat.text.length });
  return flat;
}

export const wordsOf = (node: RootContent) => singleSpaced(flatten(node).text).trim();

export interface TextLine {
  text: string;
  /** The bold words that open it. */
  bold: string;
}

/** Its lines, with any that was only wrapped joined to the one above. */
export function linesOf({ text, bold }: Flat): TextLine[] {
  const ends = new Map(bold.map(({ start, end }) => [start, end]));
  const lines: TextLine[] = [];
  for (const { 0: line, index } of text.matchAll(/\S[^\n]*/g)) {
    const [last, end] = [lines.at(-1), ends.get(index)];
    if (last && !end && (last.text.endsWith(',') || /^[\p{Ll}(](?!\p{L}*:)/u.test(line)))
      last.text += ` ${line.trim()}`;
    else lines.push({ text: line.trim(), bold: line.slice(0, (end ?? index) - index).trim() });
  }
  return lines;
}

/** Short, and no sentence. */
export const couldBeName = (text: string) =>
  text.length <= 60 && /\p{L}{2}/u.test(text) && text.split(' ').length <= 8 && !/[!?]$|\p{Ll}{4}\. /u.test(text);
