import type { Notation } from '../../../runtime/contract/dice';
import type { AreaId } from '../../../runtime/contract/ids';
import { plainText, type ElementNode, type Prose, type ProseNode } from '../../../runtime/contract/prose';
import { isRollable } from '../../../runtime/dice/dice';
import { Ids } from '../../core/names';
import { splitText } from '../../prose/finder';
import { readCoin } from './coins';

/** `500`, `1,250`, `1.250`, `1 200`, `2.5` */
const NUMBER = String.raw`(?:\d{1,3}(?:[,.\u00a0\u202f]\d{3})+|\d{1,2} \d00|\d{1,9}(?:[.,]\d{1,2})?)(?!\d)`;
/** `$20`, `500`, `10-60`, and the gap before a coin's name. */
const FIGURE = new RegExp(String.raw`([$£€¥])?(?<![\p{sc=Latin}\d/]|\d[.,])(${NUMBER})(?:[-–](${NUMBER}))?(\s?)`, 'gu');
/** Their presses are spoken for, or their words are literal. */
const NOT_LIVE = /^(?:a|code|pre|kbd|samp|summary|h\d)$/;

const valueOf = (written: string) => Number(written.replace(/[,.\s](?=\d{3})/g, '').replace(',', '.'));

/** A range is rolled evenly. */
function countOf(least: number, most: number): number | Notation | null {
  if (least === most) return least > 0 ? least : null;
  const dice = `1d${most - least + 1}${least > 1 ? `+${least - 1}` : ''}`;
  return least > 0 && most > least && isRollable(dice) ? dice : null;
}

/** The prose with each amount of money or experience in an element of its own. What has none is shared, not copied. */
export function markAmounts(prose: Prose, entry: AreaId): Prose {
  const ids = new Ids();
  let words: string | undefined;
  const coinAt = (text: string) => readCoin(text, () => (words ??= plainText(prose)));
  const wrap = (children: Prose, count: number | Notation, unit: string): ElementNode => ({
    type: 'element',
    tag: 'span',
    amount: { entry, id: ids.take(`${count} ${unit}`), count, unit },
    children,
  });

  const inText = (text: string) =>
    splitText(text, FIGURE, ({ 0: figure, 1: sign, 2: least = '', 3: most = least, 4: gap = '', index }) => {
      const coin = sign ? { unit: sign, length: -gap.length } : coinAt(text.slice(index + figure.length));
      const count = coin && countOf(valueOf(least), valueOf(most));
      if (!coin || !count) return null;
      const length = figure.length + coin.length;
      return { node: wrap([text.slice(index, index + length)], count, coin.unit), length };
    });

  function inNode(node: Exclude<ProseNode, string>): ProseNode {
    const isLive =
      node.type === 'element'
        ? !NOT_LIVE.test(node.tag) && !node.rollsTable && !node.leadsToTable
        : node.type === 'readAloud' || node.type === 'gmQuote';
    if (!isLive || !('children' in node)) return node;
    const children = inRun(node.children);
    return children === node.children ? node : { ...node, children };
  }

  function inRun(nodes: Prose): Prose {
    const marked: Prose = [];
    for (const node of nodes) {
      const before = marked.at(-1);
      if (typeof node !== 'string') marked.push(inNode(node));
      else if (typeof before === 'object' && before.type === 'dice') {
        const gap = /^\s/.test(node) ? 1 : 0;
        const coin = coinAt(node.slice(gap));
        const end = coin ? gap + coin.length : 0;
        if (coin) marked.splice(-1, 1, wrap([before, node.slice(0, end)], before.notation, coin.unit));
        marked.push(...inText(node.slice(end)));
      } else marked.push(...(/\d/.test(node) ? inText(node) : [node]));
    }
    return marked.length === nodes.length && marked.every((node, i) => node === nodes[i]) ? nodes : marked;
  }

  return inRun(prose);
}
