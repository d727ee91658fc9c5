import { plainText, type ElementNode, type Prose } from '../../runtime/contract/prose';
import { reportMissingNote } from './references/check';
import type { EntryDraft } from '../outline/outline';
import type { Line } from '../core/source';
import { NOTE_ENDING } from './references/notebook';
import type { ProseScope } from './finder';

function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function follow(href: string, isTaken: boolean, line: Line, scope: ProseScope): EntryDraft | undefined {
  const [path = '', anchor = ''] = href.split('#').map(decode);
  if (!path)
    return (
      scope.directory.entry(anchor, scope.entry) ??
      scope.directory.area(/^(?:area|room)?-?(\p{L}?\d+\p{L}?)(?:-\D|$)/u.exec(anchor)?.[1] ?? '', scope.entry)
    );
  const entry = scope.notebook.open(path, anchor, line);
  // A path that climbs out of the folder is to a note that was never part of the adventure.
  if (!entry && !isTaken && NOTE_ENDING.test(path) && !/^(?:\.\.)?\//.test(path)) reportMissingNote(path, line, scope);
  return entry;
}

/** A web address stays a link, and a note or anchor opens its entry. The page stands alone, so any other is only its words. */
export function lowerLink(element: ElementNode, line: Line, scope: ProseScope): Prose {
  const href = element.attributes?.href ?? '';
  if (/^(?:https?|mailto):/i.test(href)) return [element];
  const isTaken = href !== '' && scope.vocabularies.some(({ takesLink }) => takesLink(plainText(element.children)));
  const entry = href ? follow(href, isTaken, line, scope) : undefined;
  if (entry) return [{ type: 'link', entry: entry.id, children: element.children }];
  return isTaken ? [{ type: 'element', tag: 'a', children: element.children }] : element.children;
}
