import type { Element, Nodes, Root } from 'hast';
import { sanitize } from 'hast-util-sanitize';
import type { Blockquote, Image, RootContent } from 'mdast';
import { toHast, type Handlers, type State } from 'mdast-util-to-hast';
import { visit } from 'unist-util-visit';
import { VFile } from 'vfile';
import type { ProseNode } from '../../runtime/contract/prose';
import { isHidingStyle } from '../markdown/dialects/hidden';
import { gmTone } from '../markdown/dialects/tones';
import { everyNode, rootOf, type Aside, type Placed } from '../markdown/nodes';
import { lineOf } from '../core/source';
import type { ProseContext } from './finder';
import { keepWords, KEPT, PLACED_TAG, SCHEMA } from '../markdown/html';

function box(tagName: string, node: Aside | Blockquote, state: State): Element {
  const properties = node.tone ? { tone: node.tone } : {};
  return { type: 'element', tagName, properties, children: state.wrap(state.all(node), true), position: node.position };
}

/** The sanitiser drops classes and styles, and with them the only sign that `<span class="secret">` is the GM's. */
function keepSecrets(tree: Root): Root {
  visit(tree, 'element', (element) => {
    const { className, hidden, style } = element.properties;
    const isHidden = Boolean(hidden) || isHidingStyle(style ?? '');
    const tone = isHidden ? 'secret' : gmTone(Array.isArray(className) ? className.map(String) : []);
    if (element.tagName === 'strike') element.tagName = 's';
    if (tone && /^(?:div|p|section|blockquote)$/.test(element.tagName))
      Object.assign(element, { tagName: 'aside', properties: { tone } });
    else if (tone === 'secret' && !SCHEMA.strip?.includes(element.tagName)) {
      element.properties.tone = tone;
      if (!KEPT.includes(element.tagName)) element.tagName = 'span';
    }
  });
  return tree;
}

/** The HTML parser is a fifth of the compiler, and many adventures have no HTML. */
async function parseHtml(tree: Nodes): Promise<Root> {
  const { raw } = await import('hast-util-raw');
  // Given a file, any file, `raw` keeps the positions.
  return keepSecrets(raw(tree, { file: new VFile() }) as Root);
}

/** Markdown as a sanitised HTML tree, and the finished nodes that its `PLACED_TAG` elements stand for. */
export async function toSafeHast(
  nodes: RootContent[],
  { source, gallery, origins }: ProseContext,
): Promise<{ tree: Root; finished: ProseNode[] }> {
  const finished: ProseNode[] = [];
  const place = (prose: ProseNode): Element => ({
    type: 'element',
    tagName: PLACED_TAG,
    properties: { index: String(finished.push(prose) - 1) },
    children: [],
  });
  const handlers: Handlers = {
    // toHast would first search the tree for link definitions, which is slow, and the parser has resolved them all.
    root: (state) => state.wrap(state.all(rootOf(nodes))),
    placed: (_, node: Placed) => {
      if (node.rolls) origins.rollers.set(node.prose, node.rolls);
      return place(node.prose);
    },
    // Lowered as usual, its path would be percent-encoded.
    image: (_, node: Image) => place(gallery.image(node.url, node.alt ?? '', node.title ?? '', lineOf(node))),
    aside: (state, node: Aside) => box('aside', node, state),
    blockquote: (state, node: Blockquote) =>
      box(!node.tone || node.tone === 'read' || node.tone === 'unsure' ? 'blockquote' : 'aside', node, state),
  };
  const all = everyNode(nodes);
  // Cells beyond the header's would be dropped.
  for (const table of all.filter((node) => node.type === 'table')) {
    const width = table.children.reduce((most, row) => Math.max(most, row.children.length), 0);
    table.align = Array.from({ length: width }, (_, i) => table.align?.[i] ?? null);
  }
  const html = all.filter((node) => node.type === 'html');
  keepWords(html, source);
  const tree = toHast(rootOf([]), { allowDangerousHtml: true, handlers });
  return { tree: sanitize(html.length ? await parseHtml(tree) : tree, SCHEMA) as Root, finished };
}
