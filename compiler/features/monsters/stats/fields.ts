import type { RootContent, Table } from 'mdast';
import { kindOf } from '../../../outline/stat-labels';
import { flatten, linesOf, wordsOf, type TextLine } from '../../../markdown/text-lines';
import { evidenceOf, opensWithStat, splitStats, type Stat } from '../../../outline/stat-line';

/** `Speed: 30 ft.` or `Speed :: 30 ft.` */
const LABELLED = /^(\p{L}[\p{L} '’.]{0,29}?) ?::? (.+)$/u;
/** What 5e blocks pasted as plain text write without bold or colon. */
const BARE =
  /^(Saving Throws|Skills|Senses|Languages|Proficiency Bonus|(?:Damage|Condition) \p{L}+ies|Damage Resistances) (.+)$/u;
const LONGEST_FIELD = 200;

function statsOfLine({ text: written, bold }: TextLine): Stat[] {
  // Pandoc keeps lines apart with a bar.
  const text = written.replace(/^\| /, '');
  const stats = splitStats(text);
  const label = bold.replace(/ ?:+$/, '');
  if (stats.length > 0 && (!label || stats[0]?.label === label || stats.length > 2)) return stats;
  // A trait's name ends with a full stop.
  const value = text.slice(bold.length).replace(/^[\s:]+/, '');
  const inner = /^stat/i.test(label) && !kindOf(label) ? splitStats(value) : [];
  if (evidenceOf(inner) > 0) return [{ label, value: '' }, ...inner];
  if (label) return value && !label.endsWith('.') && !value.startsWith('.') ? [{ label, value }] : stats;
  const [, name, rest] = LABELLED.exec(text) ?? BARE.exec(text) ?? [];
  return name && rest ? [{ label: name, value: rest }] : [];
}

export const statsOfLines = (lines: TextLine[]): Stat[] =>
  lines.flatMap((line) => {
    const stats = statsOfLine(line);
    return stats.length > 0 ? stats : [{ label: '', value: line.text }];
  });

const pairsOf = <T>(items: T[]) => items.flatMap((item, i) => (i % 2 ? [] : [[item, items[i + 1]] as const]));
const toStat = (label = '', value = ''): Stat[] =>
  label || value ? [{ label: label.replace(/ ?:$/, ''), value }] : [];

/** `Str 14 +2 +5`: a score, its modifier and its save. */
const WITH_SAVE = /(\p{L}{3}) (\d{1,2}) ([-+−–]\d{1,2}) ([-+−–]\d{1,2})/gu;
const SAVE_HEADERS = /\b(?:ability|score|mod|save)\b/gi;

function scoresWithSaves(rows: string[][]): Stat[] {
  const text = rows.flat().filter(Boolean).join(' ');
  if (text.replace(WITH_SAVE, '').replace(SAVE_HEADERS, '').trim()) return [];
  return [...text.matchAll(WITH_SAVE)].flatMap(([, label, score, modifier, save]) =>
    toStat(label, `${score} (${modifier}) ${save}`),
  );
}

/** Rows of labels over rows of values, labels down the left of their values, or both in each cell. */
export function statsOfRows(rows: string[][]): Stat[] {
  const scores = scoresWithSaves(rows);
  if (scores.length > 0) return scores;
  const [labels = [], values = []] = rows;
  const isAcross =
    rows.length % 2 === 0 && labels.length > 2 && /\d/.test(values[0] ?? '') && !/\d/.test(labels[1] ?? '');
  if (isAcross)
    return pairsOf(rows).flatMap(([above, below]) => above.flatMap((label, i) => toStat(label, below?.[i])));
  const down = rows.flatMap((row) => pairsOf(row).flatMap(([label, value]) => toStat(label, value)));
  const isDown =
    rows.every((row) => row.length % 2 === 0) && !down.some(({ label }) => /\d/.test(label) && !kindOf(label));
  if (isDown && (evidenceOf(down) > 0 || down.filter(({ label }) => kindOf(label)).length > 1)) return down;
  const cells = rows.flat().filter(Boolean);
  const inCells = cells.filter(opensWithStat).length * 2 > cells.length;
  return inCells ? statsOfLines(cells.map((text) => ({ text, bold: '' }))) : [];
}

/** The words of each cell. Nothing, if they could not stand in for all of the table. */
export function plainRows(table: Table): string[][] {
  const isPlain = table.children.every((row) => row.children.every((cell) => flatten(cell).isPlain));
  return isPlain ? table.children.map((row) => row.children.map(wordsOf)).filter((row) => row.join('')) : [];
}

/** The stats that a node consists of. Nothing, if it is anything else, or if they could not stand in for all of it. */
export function statsOfNode(node: RootContent): Stat[] {
  if (node.type === 'table') return statsOfRows(plainRows(node));
  if (node.type === 'list') {
    const parts = node.ordered ? [] : node.children.flatMap((item) => item.children).map(statsOfNode);
    return parts.every((stats) => stats.length > 0) ? parts.flat() : [];
  }
  if (node.type !== 'paragraph') return [];
  const flat = flatten(node);
  const lines = linesOf(flat);
  const first = lines[0] ? statsOfLine(lines[0]) : [];
  const [only] = first;
  const isProse = first.length === 1 && only && only.value.length > LONGEST_FIELD;
  return flat.isPlain && only && !isProse ? statsOfLines(lines) : [];
}
