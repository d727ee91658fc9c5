import type { ProseNode } from '../../runtime/contract/prose';
import { inText, splitText, type ProseScope } from './finder';
import { mention } from './mentions';

/** `[[Note]]`, `[[Note#Heading]]` or `[[Note|label]]` */
const WIKILINK = /\[\[(?<target>[^[\]|]*[^[\]|\s])\s*(?:\|(?<label>[^[\]]*))?\]\]/g;

function wikilink(target: string, label: string, scope: ProseScope): ProseNode {
  const italic: ProseNode = {
    type: 'element',
    tag: 'em',
    children: [label || target.replace(/^#/, '').replaceAll('#', ' › ')],
  };
  for (const name of [target, ...target.split('#').reverse()]) {
    const entry = scope.directory.entry(name, scope.entry);
    if (entry) return { type: 'link', entry: entry.id, children: [italic] };
  }
  const monster = scope.bestiary.find(target);
  if (!monster) scope.origins.wikilinks.set(italic, target);
  return monster ? mention(monster, target, [italic], [], scope) : italic;
}

/** Italic, and a link too where an area, section or stat block has that name. */
export const findWikilinks = inText((text, _line, scope) =>
  text.includes('[[')
    ? splitText(text, WIKILINK, ({ groups }) => ({
        node: wikilink(groups?.target?.trim() ?? '', groups?.label?.trim() ?? '', scope),
      }))
    : [text],
);
