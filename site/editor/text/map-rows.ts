// Finds the `map` blocks in a note as it stands, without waiting for a compile.
import type { Note } from '../../../compiler/index';

export interface Row {
  from: number;
  /** Past its line break. */
  to: number;
  /** Up to the last colon, as typed. */
  lead: string;
  label: string;
  value: string;
}

export interface MapBlock {
  path: string;
  /** What its lines start with, in a quote or a list. */
  margin: string;
  rows: Row[];
  end: number;
}

const FENCE = /^([\s>]*)(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/;
export const fold = (text: string) =>
  text
    .toLowerCase()
    .replace(/^[\s>"'“]+|[\s"'”]+$/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .replace(/[\s_-]+/g, ' ');

export function blocksIn({ path, text }: Note): MapBlock[] {
  const blocks: MapBlock[] = [];
  let open: { marks: string; margin: string; isMap: boolean; rows: Row[] } | null = null;
  let from = 0;
  for (const line of text.split('\n')) {
    const [, margin = '', marks, word] = FENCE.exec(line) ?? [];
    if (!open && marks) open = { marks, margin, isMap: word?.toLowerCase() === 'map', rows: [] };
    else if (open && !word && marks?.startsWith(open.marks)) {
      if (open.isMap) blocks.push({ path, margin: open.margin, rows: open.rows, end: from });
      open = null;
    } else if (open?.isMap) {
      // A map's name may hold a colon, and so may the level in a pin's label.
      const colon = /^[\s>]*name\s*:/i.test(line) ? line.indexOf(':') : line.lastIndexOf(':');
      const lead = line.slice(0, Math.max(0, colon));
      open.rows.push({ from, to: from + line.length + 1, lead, label: fold(lead), value: line.slice(colon + 1) });
    }
    from += line.length + 1;
  }
  return blocks;
}
