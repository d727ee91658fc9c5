import { plainText, walk, type ProseNode } from '../../../runtime/contract/prose';
import { reportMissingArea } from './check';
import { mayHoldKey, scan, type Reference } from './scan';
import { lineBreaks, type Finder, type ProseScope, type Span } from '../finder';

/** Stands in the scanned text for a node that is more than words. */
const OPAQUE = '\uFFFC';
const EMPHASIS = /^(?:strong|b|em|i)$/;

function wordsOf(node: ProseNode): string {
  if (typeof node === 'string') return node.replace(/[^\S ]/g, ' ');
  if (node.type === 'element' && node.tag === 'br') return '\n';
  if (node.type !== 'element' || !EMPHASIS.test(node.tag)) return OPAQUE;
  return walk(node.children).every(({ type }) => type === 'element') ? plainText(node.children) : OPAQUE;
}

const isBold = (node: ProseNode) =>
  typeof node !== 'string' && node.type === 'element' && /^(?:strong|b)$/.test(node.tag);

function linkInText(text: string, span: Span, references: Reference[], offset: number, scope: ProseScope): Span[] {
  const parts: Span[] = [];
  let [done, line] = [0, span.line];
  for (const { start, end, key, area } of references) {
    const from = Math.max(done, start - offset);
    const [plain, words] = [text.slice(done, from), text.slice(from, end - offset)];
    parts.push({ node: plain, line });
    line += lineBreaks(plain);
    const isLink = area && area !== scope.entry;
    parts.push({ node: isLink ? { type: 'link', entry: area.id, children: [words] } : words, line });
    line += lineBreaks(words);
    if (!area) reportMissingArea(key, line, scope);
    done = end - offset;
  }
  return [...parts, { node: text.slice(done), line }];
}

/** Emphasis is linked whole, when it is a key, a name and key, or an area's whole heading. */
function linkEmphasis(words: string, span: Span, [reference]: Reference[], scope: ProseScope): Span {
  const { node, line } = span;
  if (reference && !reference.area) reportMissingArea(reference.key, line, scope);
  const isHeading = isBold(node) && /^\p{L}?\d\S* \p{L}/u.test(words) && /^\S*[.:)\p{L}]/u.test(words);
  const entry = reference?.area ?? (isHeading ? scope.directory.named(words)[0] : undefined);
  return entry?.kind === 'area' && entry !== scope.entry
    ? { node: { type: 'link', entry: entry.id, children: [node] }, line }
    : span;
}

/** `area 4` and its like. Emphasis is read with the words round it, as in `areas **3** and **4**`. */
export const findReferences: Finder = (spans, scope) => {
  if (!scope.habits.hasKeys) return spans;
  const texts = spans.map(({ node }) => wordsOf(node));
  const text = texts.join('');
  if (!mayHoldKey(text)) return spans;
  const pieces: { span: Span; words: string; offset: number }[] = [];
  const bold = new Set<number>();
  let length = 0;
  spans.forEach((span, i) => {
    const words = texts[i] ?? '';
    pieces.push({ span, words, offset: length });
    if (isBold(span.node) && !words.includes(' ')) bold.add(length);
    length += words.length;
  });
  const references = scan(text, {
    directory: scope.directory,
    habits: scope.habits,
    from: scope.entry,
    isMonster: (name) => scope.vocabularies.some(({ has }) => has(name)),
    bold,
  });
  if (references.length === 0 && !spans.some(({ node }) => isBold(node))) return spans;
  const linked: Span[] = [];
  let next = 0;
  for (const { span, words, offset } of pieces) {
    const first = next;
    while ((references[next]?.keyStart ?? Infinity) < offset + words.length) next += 1;
    const here = references.slice(first, next);
    if (typeof span.node !== 'string') linked.push(linkEmphasis(words, span, here, scope));
    else if (here.length) linked.push(...linkInText(span.node, span, here, offset, scope));
    else linked.push(span);
  }
  return linked;
};
