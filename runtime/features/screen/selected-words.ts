import { forPlayers } from '../../contract/player-text';
import { plainText, type Prose } from '../../contract/prose';

/**
 * An author's elements have no class. Of the page's own, only these hold the author's plain words;
 * trackers, stats, cards, buttons and whatever is added later stay behind.
 */
const WORDS =
  ':not([class], button, input, select), .dice, .amount, .monster-link, .entry-link, .table-cell, .prose-table, .quiet-list, .read-aloud';
const LIST_OR_TABLE = /^(?:[ou]l|li|table|thead|tbody|t[rdh])$/;

function selectedIn(node: Node, range: Range): Prose {
  if (!range.intersectsNode(node)) return [];
  if (node instanceof Text) {
    const from = node === range.startContainer ? range.startOffset : 0;
    const words = node.data.slice(from, node === range.endContainer ? range.endOffset : undefined);
    return words ? [words] : [];
  }
  if (!(node instanceof HTMLElement) || !node.matches(WORDS) || node.matches('[tone=secret]')) return [];
  const tag = node.localName;
  const children = [...node.childNodes].flatMap((child) => selectedIn(child, range));
  if (node.hasChildNodes() && children.length === 0) return [];
  // Words from one item or cell are sent without the list or table round them.
  const piece = (node: Node) => (node instanceof Element ? node : node.parentElement)?.closest('li, td, th');
  if (LIST_OR_TABLE.test(tag) && node.contains(piece(range.commonAncestorContainer) ?? null)) return children;
  // A list that is entered midway would be numbered wrongly.
  return [{ type: 'element', tag: tag === 'ol' && node.contains(range.startContainer) ? 'ul' : tag, children }];
}

/** What the players may have of the words selected in the open entry. Null if that is nothing. */
export function selectedWords(): Prose | null {
  const selection = getSelection();
  const text = document.querySelector('.reader article > .prose');
  if (!text || !selection?.rangeCount || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const children = forPlayers([...text.childNodes].flatMap((node) => selectedIn(node, range)));
  return plainText(children) ? children : null;
}
