import type { Adventure } from '../../compiler/index';
import type { HeadingGuess } from '../../compiler/internal';

export interface OutlineRow {
  key: string;
  name: string;
  role: HeadingGuess['role'];
  /** Null for an area or section that no heading opens, such as a bold key. */
  heading: HeadingGuess | null;
}

/** Headings that open nothing, such as the title, may lie before an entry's own. */
const LOOK_AHEAD = 3;

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The page's areas and sections, with the headings inside them. */
export function outlineRows({ entries }: Adventure, headings: HeadingGuess[]): OutlineRow[] {
  const openers = headings.flatMap((heading, index) => (heading.role === 'subheading' ? [] : [{ heading, index }]));
  const rows: OutlineRow[] = [];
  let [nextOpener, nextHeading] = [0, 0];
  const listHeadings = (end: number) => {
    for (const heading of headings.slice(nextHeading, end))
      if (heading.role === 'subheading') rows.push({ key: '', name: heading.name, role: heading.role, heading });
    nextHeading = end;
  };
  for (const entry of entries) {
    const key = entry.kind === 'area' ? entry.key : '';
    const isItsOwn = ({ heading }: (typeof openers)[number]) =>
      heading.role === entry.kind &&
      [entry.name, key].some((part) => part && letters(heading.name).includes(letters(part)));
    const own = openers.slice(nextOpener, nextOpener + LOOK_AHEAD).find(isItsOwn);
    if (own) {
      listHeadings(own.index);
      nextOpener = openers.indexOf(own, nextOpener) + 1;
    }
    rows.push({ key, name: entry.name, role: entry.kind, heading: own?.heading ?? null });
  }
  listHeadings(headings.length);
  return rows;
}
