// A bestiary's texts are many, and nearly all are plain lines. remark would spend a tenth of a build on them.
import type { List, Paragraph, PhrasingContent, RootContent } from 'mdast';

/** `*a*`, `**a**` or `***a***`, between spaces. */
const STRESS = /(?<=^| )(\*{1,3})([A-Za-z\d](?:[^*]*[^*\s])?)\1(?= |$)/;
/** What Markdown may act on, anywhere in a line. */
const SIGN = /[_`[<&|\\~@\0]|[^\S ]|www|http/i;
/** Any other start could be a heading's, a quote's, a numbered item's or a rule's. */
const PLAIN_START = /^\**[A-Za-z]/;
const BULLET = '- ';

function stressed(marks: string, value: string): PhrasingContent {
  const text: PhrasingContent = { type: 'text', value };
  const inner: PhrasingContent = marks === '*' ? text : { type: 'strong', children: [text] };
  return marks === '**' ? inner : { type: 'emphasis', children: [inner] };
}

function readParagraph(line: string): Paragraph | undefined {
  if (!PLAIN_START.test(line) || SIGN.test(line)) return undefined;
  const parts = line.trimEnd().split(STRESS);
  const children: PhrasingContent[] = [];
  for (let i = 0; i < parts.length; i += 3) {
    const [value = '', marks, words = ''] = parts.slice(i, i + 3);
    if (value.includes('*')) return undefined;
    if (value) children.push({ type: 'text', value });
    if (marks) children.push(stressed(marks, words));
  }
  return { type: 'paragraph', children };
}

/**
 * The tree that remark would give, without positions, for paragraphs and tight lists of one line each.
 * Undefined for any other text.
 */
export function parseSimple(text: string): RootContent[] | undefined {
  const nodes: (Paragraph | List)[] = [];
  let isAfterGap = true;
  for (const line of text.split('\n')) {
    if (line === '') {
      isAfterGap = true;
      continue;
    }
    const isItem = line.startsWith(BULLET);
    const paragraph = readParagraph(isItem ? line.slice(BULLET.length) : line);
    const last = nodes.at(-1);
    const isWrapped = !isItem && !isAfterGap;
    const isLoose = isItem && isAfterGap && last?.type === 'list';
    if (!paragraph || isWrapped || isLoose) return undefined;
    isAfterGap = false;
    if (!isItem) {
      nodes.push(paragraph);
      continue;
    }
    const list: List =
      last?.type === 'list' ? last : { type: 'list', ordered: false, start: null, spread: false, children: [] };
    if (list !== last) nodes.push(list);
    list.children.push({ type: 'listItem', spread: false, checked: null, children: [paragraph] });
  }
  return nodes;
}
