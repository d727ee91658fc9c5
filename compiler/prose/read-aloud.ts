import { walk, type Prose, type ProseNode } from '../../runtime/contract/prose';

const GM_TAGS = new Set(['pre', 'aside', 'details']);

const isForGm = (node: Exclude<ProseNode, string>) =>
  node.type === 'statblock' ||
  node.type === 'clock' ||
  node.type === 'table' ||
  (node.type === 'image' && node.isMap) ||
  (node.type === 'element' && GM_TAGS.has(node.tag));

/**
 * Turns the outermost quotes into read-aloud text. A quote that holds a fence, a block, a map or a note for the GM
 * stays a plain quote, which can't be sent. Run it once the pictures are known.
 */
export function markReadAloud(prose: Prose): Prose {
  return prose.map((node) => {
    if (typeof node === 'string' || node.type !== 'element' || node.tag === 'aside') return node;
    if (node.tag !== 'blockquote') return { ...node, children: markReadAloud(node.children) };
    const isSendable = node.children.length > 0 && ![...walk(node.children)].some(isForGm);
    return isSendable ? { type: 'readAloud', children: node.children } : node;
  });
}
