import type { PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';

export const wordsOf = (node: RootContent) => toString(node).replace(/\s+/g, ' ').trim();
export const withoutStop = (name: string) => name.replace(/ ?[.:–—-]$/, '');

/** The bold words that open the first paragraph, and the nodes without them or the punctuation that follows. */
export function boldOpening(
  nodes: RootContent[],
): { bold: string; isSetOff: boolean; rest: RootContent[] } | undefined {
  const [paragraph, ...others] = nodes;
  if (paragraph?.type !== 'paragraph') return undefined;
  const [first, next, ...more] = paragraph.children;
  const isBold = first?.type === 'strong' || (first?.type === 'emphasis' && first.children[0]?.type === 'strong');
  if (!isBold) return undefined;
  const bold = wordsOf(first);
  const gap = next?.type === 'text' ? (/^\s*(?:[.:–—-](?=\s|$))?\s*/.exec(next.value)?.[0] ?? '') : '';
  const after: PhrasingContent[] = !next || next.type === 'break' ? [] : [next];
  if (next?.type === 'text') {
    const start = next.position?.start;
    const position = next.position &&
      start && { ...next.position, start: { ...start, line: start.line + gap.split('\n').length - 1 } };
    after.splice(0, 1, ...(next.value === gap ? [] : [{ ...next, value: next.value.slice(gap.length), position }]));
  }
  const children = [...after, ...more];
  return {
    bold,
    isSetOff: !next || next.type === 'break' || /[^ ]/.test(gap) || withoutStop(bold) !== bold,
    rest: children.length > 0 ? [{ ...paragraph, children }, ...others] : others,
  };
}

/** `**Gate.** Rust.` has a name; `**3 orcs** wait.` only has a bold start. */
export function takeName(nodes: RootContent[]): { name: string; rest: RootContent[] } {
  const opening = boldOpening(nodes);
  const isName = opening?.isSetOff && opening.bold.length <= 60 && !/^\d/.test(opening.bold);
  return isName ? { name: withoutStop(opening.bold), rest: opening.rest } : { name: '', rest: nodes };
}
