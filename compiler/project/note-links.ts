import { fileName, folderOf, tidyPath } from './paths';
import type { Note } from './project';

/** `[[Note#Heading|label]]`, and so also `![[Note]]` */
const WIKILINK = /\[\[([^[\]|#^\n]{1,300})/g;
/** `[text](Room%206.md#top)`, `[text](<Room 6.md>)`, `[id]: rooms/6.md`, `href="6.md"` */
const ADDRESS = /(?:\]\(|^ {0,3}\[[^[\]\n]{1,99}\]:|href=["'])[ \t]?<?((?:[^\n()<>"#?]|\([^\n()]{0,40}\)){1,300})/gm;
/** A site generator's links name the page that a note becomes, or no file at all. */
const ENDING = /(?:\.(?:md|markdown|mdown|mkd|txt|html?)|\/)$/i;

const fold = (path: string) => path.trim().replace(ENDING, '').normalize('NFC').toLowerCase();

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Gives a way to find which of `files` a note links to or embeds. */
export function linksAmong<File extends { path: string }>(files: File[]): (note: Note) => File[] {
  // Of two notes with one name, a link means the one nearer the top.
  const deepestFirst = files.toSorted((a, b) => b.path.split('/').length - a.path.split('/').length);
  const byPath = new Map(deepestFirst.map((file) => [fold(file.path), file]));
  const byName = new Map(deepestFirst.map((file) => [fold(fileName(file.path)), file]));
  return ({ path, text }) => {
    const at = (target: string) =>
      byPath.get(fold(tidyPath(folderOf(path) + target) ?? '')) ?? byPath.get(fold(tidyPath(target) ?? ''));
    const shown = text.replace(/%%[^]*?%%/g, '');
    const targets = (pattern: RegExp) =>
      Array.from(shown.matchAll(pattern), ([, target = '']) => target.replace(/\\$/, '').replaceAll('\\', '/').trim());
    const found = [
      ...targets(WIKILINK).map((target) => at(target) ?? byName.get(fold(fileName(target)))),
      ...targets(ADDRESS).map((target) => at(unescaped(target))),
    ];
    return [...new Set(found)].filter((file): file is File => file !== undefined && file.path !== path);
  };
}
