import type { Element, ElementContent, RootContent as HtmlNode } from 'hast';
import type { RootContent } from 'mdast';
import type { ElementNode, Prose, ProseNode } from '../../runtime/contract/prose';
import { Ids } from '../core/names';
import type { EntryDraft } from '../outline/outline';
import type { Line } from '../core/source';
import { findDice } from './dice';
import type { Finder, ProseContext, ProseScope, Span } from './finder';
import { PLACED_TAG } from '../markdown/html';
import { lowerLink } from './link';
import { findReferences } from './references/find';
import { toSafeHast } from './to-hast';
import { findWikilinks } from './wikilinks';

/** They run in this order, after the features' own. Each sees only the text that those before it left. */
const FINDERS: Finder[] = [findWikilinks, findReferences, findDice];

/** Nothing in these is live. */
const LITERAL = new Set(['code', 'pre', 'kbd', 'samp', 'a']);
/** White space beside these means nothing. */
const BLOCK =
  /^(?:p|h\d|[oud]l|li|d[dt]|pre|div|blockquote|aside|details|summary|figure|hr|t(?:able|head|body|foot|[rdh])|caption)$/;
const MAX_DEPTH = 120;

interface Lowering extends ProseScope {
  finished: ProseNode[];
  finders: Finder[];
}

interface Position {
  line: Line;
  isLiteral: boolean;
  depth: number;
}

function attributesOf({ properties }: Element): ElementNode['attributes'] {
  if (Object.keys(properties).length === 0) return undefined;
  const set = Object.entries(properties).filter(
    ([, value]) => value !== false && value !== undefined && value !== null,
  );
  const attributes = set.map(([name, value]): [string, string] => [
    name.toLowerCase(),
    value === true ? '' : String(value),
  ]);
  return attributes.length ? Object.fromEntries(attributes) : undefined;
}

/** `***name***` is parsed as italic round bold. The other way round, its HP can follow the bold. */
function boldOutside(element: Element): Element {
  const [only, second] = element.children;
  if (element.tagName !== 'em' || second || only?.type !== 'element' || only.tagName !== 'strong') return element;
  return { ...only, children: [{ ...element, children: only.children }] };
}

function lowerElement(element: Element, at: Position, scope: Lowering): Prose {
  const { tagName: tag, properties } = element;
  if (tag === PLACED_TAG) return [scope.finished[Number(properties.index)] ?? ''];
  const text = (name: string) => String(properties[name] ?? '');
  if (tag === 'img') return [scope.gallery.image(text('src'), text('alt'), text('title'), at.line)];
  const inside = { line: at.line, isLiteral: at.isLiteral || LITERAL.has(tag), depth: at.depth + 1 };
  const children = lowerChildren(at.depth < MAX_DEPTH ? element.children : textsIn(element), inside, scope);
  const attributes = attributesOf(element);
  const lowered: ElementNode = attributes
    ? { type: 'element', tag, attributes, children }
    : { type: 'element', tag, children };
  scope.origins.lines.set(lowered, at.line);
  return tag === 'a' ? lowerLink(lowered, at.line, scope) : [lowered];
}

const textsIn = (node: ElementContent): ElementContent[] =>
  node.type === 'element' && node.tagName !== PLACED_TAG && node.children.length
    ? node.children.flatMap(textsIn)
    : [node];

const isBlock = (node?: HtmlNode) => node?.type === 'element' && BLOCK.test(node.tagName);

const isBlockSpan = ({ node }: Span) => typeof node !== 'string' && node.type === 'element' && BLOCK.test(node.tag);

function joinText(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (typeof span.node === 'string' && typeof last?.node === 'string') last.node += span.node;
    else if (span.node !== '') joined.push(span);
  }
  return joined;
}

function lowerChildren(nodes: readonly HtmlNode[], at: Position, scope: Lowering): Prose {
  let line = at.line;
  const spans: Span[] = [];
  nodes.forEach((node, i) => {
    line = node.position?.start.line ?? line;
    if (node.type === 'element')
      for (const inner of lowerElement(boldOutside(node), { line, isLiteral: at.isLiteral, depth: at.depth }, scope))
        spans.push({ node: inner, line });
    if (node.type !== 'text') return;
    const isGap = !node.value.trim() && (at.depth === 0 || isBlock(nodes[i - 1]) || isBlock(nodes[i + 1]));
    if (!isGap) spans.push({ node: node.value, line });
  });
  const found =
    at.isLiteral || spans.every(isBlockSpan)
      ? spans
      : scope.finders.reduce((run, find) => find(run, scope), joinText(spans));
  return joinText(found).map((span) => span.node);
}

/** Words that are not Markdown, such as a stat's value, with their links and dice live. */
export function lowerWords(text: string, line: Line, entry: EntryDraft, context: ProseContext): Prose {
  const scope = { entry, ids: new Ids(), ...context };
  const spans = FINDERS.reduce((run, find) => find(run, scope), joinText([{ node: text, line }]));
  return joinText(spans).map(({ node }) => node);
}

/** Markdown that is written in this entry, as prose with its dice, links and the features' names live. */
export async function lower(nodes: RootContent[], entry: EntryDraft, context: ProseContext): Promise<Prose> {
  const { tree, finished } = await toSafeHast(nodes, context);
  const finders = [...context.vocabularies.flatMap((vocabulary) => vocabulary.finders), ...FINDERS];
  const scope = { ...context, entry, finished, finders, ids: new Ids() };
  return lowerChildren(tree.children, { line: entry.line, isLiteral: false, depth: 0 }, scope);
}
