import type { ProseNode } from '../../runtime/contract/prose';
import { reportLooseWikilink } from './references/check';
import type { Line } from '../core/source';
import { inText, lineBreaks, splitText, type Finder, type ProseScope } from './finder';

/** `[[Note]]`, `[[Note#Heading]]` or `[[Note|label]]` */
const WIKILINK = /\[\[(?<target>[^[\]|]*[^[\]|\s])\s*(?:\|(?<label>[^[\]]*))?\]\]/g;

function wikilink(target: string, label: string, before: string, line: Line, scope: ProseScope): ProseNode {
  const italic: ProseNode = {
    type: 'element',
    tag: 'em',
    children: [label || target.replace(/^#/, '').replaceAll('#', ' › ')],
  };
  const [note = '', ...headings] = target.split('#');
  const inNote = note ? scope.notebook.open(note, headings.at(-1) ?? '', line) : undefined;
  const vocabulary = scope.vocabularies.find(({ has }) => has(target));
  if (inNote && !vocabulary) return { type: 'link', entry: inNote.id, children: [italic] };
  for (const name of inNote ? [] : [target, ...target.split('#').reverse()]) {
    const entry = scope.directory.entry(name, scope.entry);
    if (entry) return { type: 'link', entry: entry.id, children: [italic] };
  }
  for (const { refer } of scope.vocabularies) {
    const named = refer(target, [italic], before, scope);
    if (named) return named;
  }
  scope.origins.wikilinks.set(italic, target);
  reportLooseWikilink(note, line, scope);
  return italic;
}

const splitWikilinks = inText((text, first, scope) => {
  let line = first;
  let done = 0;
  return splitText(text, WIKILINK, ({ groups, index }) => {
    line += lineBreaks(text.slice(done, index));
    done = index;
    return {
      node: wikilink(
        groups?.target?.trim() ?? '',
        groups?.label?.trim() ?? '',
        text.slice(Math.max(0, index - 40), index),
        line,
        scope,
      ),
    };
  });
});

/** Italic, and a link too where an area, section or stat block has that name. */
export const findWikilinks: Finder = (spans, scope) =>
  spans.some(({ node }) => typeof node === 'string' && node.includes('[[')) ? splitWikilinks(spans, scope) : spans;
