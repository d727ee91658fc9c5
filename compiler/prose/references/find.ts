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
  let length = 0;
  const pieces = spans.map((span) => {
    const [words, offset] = [wordsOf(span.node), length];
    length += words.length;
    return { span, words, offset };
  });
  const text = pieces.map(({ words }) => words).join('');
  if (!mayHoldKey(text)) return spans;
  const references = scan(text, {
    directory: scope.directory,
    habits: scope.habits,
    from: scope.entry,
    isMonster: (name) => scope.vocabularies.some(({ has }) => has(name)),
    bold: new Set(pieces.filter(({ span, words }) => isBold(span.node) && !words.includes(' ')).map((p) => p.offset)),
  });
  if (references.length === 0 && !spans.some(({ node }) => isBold(node))) return spans;
  let next = 0;
  return pieces.flatMap(({ span, words, offset }) => {
    const first = next;
    while ((references[next]?.keyStart ?? Infinity) < offset + words.length) next += 1;
    const here = references.slice(first, next);
    if (typeof span.node !== 'string') return linkEmphasis(words, span, here, scope);
    return here.length ? linkInText(span.node, span, here, offset, scope) : span;
  });
};
