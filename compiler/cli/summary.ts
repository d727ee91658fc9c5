import type { Problem, Report } from '../index';

/** An author's text on one line, with nothing in it that a terminal would obey. */
export const oneLine = (text: string) => text.replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ').trim();

const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** `path` stands in where a problem is with the folder as a whole. */
export const problemLine = ({ file, line, severity, message }: Problem, path: string) =>
  oneLine(`${file || path}:${line}: ${severity}: ${message}`);

export const needsFixing = (problem: Problem) => problem.severity !== 'note';

export function contentsLine({ title, areas, monsters, tables, clocks, maps, images }: Report): string {
  const found = { area: areas, monster: monsters, table: tables, clock: clocks, map: maps, picture: images };
  const counts = Object.entries(found)
    .filter(([noun, list]) => list.length > 0 || noun === 'area')
    .map(([noun, list]) => count(list.length, noun));
  return `${oneLine(title)}: ${counts.join(', ')}`;
}

export function verdictLine(problems: Problem[]): string {
  const total = (severity: string) =>
    count(problems.filter((problem) => problem.severity === severity).length, severity);
  return problems.some(needsFixing) ? `${total('error')}, ${total('warning')}.` : 'Nothing to fix.';
}
