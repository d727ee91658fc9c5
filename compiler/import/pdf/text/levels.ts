import { HOLDS_OTHERS } from '../../../outline/words';
import { isArea, isHeading, type Block, type WordsBlock } from './block';
import { textOf } from './page';
import { shareOf } from './styles';
import { groupBy } from '../../../../runtime/contract/group-by';

/** A style is under another if it comes below that one this often. */
const USUALLY = 0.25;

/** Gives each style one level, from 2: the one below the grander style that it usually comes under. */
export function assignLevels(blocks: readonly Block[], ranks: ReadonlyMap<string | undefined, number>): void {
  const rankOf = (style?: string) => ranks.get(style) ?? 0;
  const above: (string | undefined)[] = [];
  // `Actions` is under its creature's name, whatever its type.
  const isInStats = (block: Block) => block.role === 'plain';
  for (const block of blocks.filter(isHeading).filter(isInStats)) block.depth = 6;
  const headings = blocks.filter(isHeading).filter((block) => !isInStats(block));
  const uses = headings.map((block, i) => {
    const parent = above.findLastIndex((style) => rankOf(style) > rankOf(block.style));
    const isOver = (other: WordsBlock, at: number) =>
      at < i && other.panel === block.panel && rankOf(other.style) > rankOf(block.style);
    const use = { block, parent: (block.panel && headings.findLast(isOver)?.style) ?? above[parent] };
    // A sidebar's title has only its sidebar under it, and a list of contents has no chapters under it.
    const isContents =
      headings.every((other) => other === block || other.style !== block.style) && HOLDS_OTHERS.test(textOf(block));
    if (!block.panel && !isContents) above.splice(parent + 1, Infinity, block.style);
    return use;
  });
  const levels = new Map<string | undefined, number>();
  const styles = [...groupBy(uses, ({ block }) => block.style)].sort(([a], [b]) => rankOf(b) - rankOf(a));
  for (const [style, own] of styles) {
    const parents = [...new Set(own.map(({ parent }) => parent))];
    const usual = parents.filter((one) => shareOf(own, ({ parent }) => parent === one) >= USUALLY);
    const level = 1 + Math.max(1, ...usual.map((parent) => levels.get(parent) ?? 1));
    levels.set(style, level);
    for (const { block } of own) block.depth = Math.min(6, level);
  }
}

/**
 * Fits the levels to our format, where an area is `###` and only `##` ends one. `inside` has the headings that
 * belong to the area above them whatever their level.
 */
export function fitLevels(blocks: readonly Block[], inside: ReadonlySet<Block>): Block[] {
  if (!blocks.some(isArea)) return [...blocks];
  let area: number | undefined;
  let section = Infinity;
  return blocks.map((block) => {
    if (!isHeading(block)) return block;
    const under = (level: number) => ({ ...block, depth: Math.min(6, 3 + Math.max(1, block.depth - level)) });
    if (block.key !== undefined) {
      area = block.depth;
      return { ...block, depth: 3 };
    }
    if (area !== undefined && (block.depth > area || block.panel || inside.has(block))) return under(area);
    if (area === undefined && block.depth > section) return under(section);
    area = undefined;
    section = block.depth;
    return { ...block, depth: 2 };
  });
}
