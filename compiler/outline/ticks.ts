import type { Entry } from '../../runtime/contract/adventure';
import { plainText, walk, type ElementNode, type Prose, type ProseNode } from '../../runtime/contract/prose';
import { Ids, slug } from '../core/names';
import type { Line } from '../core/source';
import type { Directory } from './directory';
import { HOLDS_CLUES } from './words';

const LONGEST_ID = 200;

const isTag = (node: ProseNode | undefined, pattern: RegExp): node is ElementNode =>
  typeof node === 'object' && node.type === 'element' && pattern.test(node.tag);

/** An item's own text, less the lists inside it. */
const ownText = ({ children }: ElementNode): Prose => children.filter((node) => !isTag(node, /^[ou]l$/));

const boxOf = (item: ElementNode) => walk(ownText(item)).find((node) => isTag(node, /^input$/));

/** A list's items, or the rows of a table's body. */
const itemsOf = ({ children }: ElementNode): ElementNode[] =>
  children.flatMap((node) => (isTag(node, /^tbody$/) ? itemsOf(node) : isTag(node, /^(?:li|tr)$/) ? [node] : []));

/** The items of the lists and tables under a heading or label for clues. `isUnderClues` says that the entry itself is such. */
function cluesIn(prose: Prose, isUnderClues: boolean): ElementNode[] {
  let open = isUnderClues ? 0 : undefined;
  return prose.flatMap((node, i) => {
    if (isTag(node, /^h\d$/)) {
      const depth = Number(node.tag.slice(1));
      if (open !== undefined && depth <= open) open = undefined;
      if (HOLDS_CLUES.test(plainText([node]))) open ??= depth;
    }
    if (isTag(node, /^(?:aside|details|div)$/)) return cluesIn(node.children, open !== undefined);
    if (!isTag(node, /^(?:[ou]l|table)$/)) return [];
    const above = prose[i - 1];
    const isClues = open !== undefined || (isTag(above, /^p$/) && HOLDS_CLUES.test(plainText([above])));
    return isClues ? itemsOf(node) : [];
  });
}

/** Marks what the GM can tick: every task, and each clue. One in an embedded note is the same wherever it shows. */
export function findTicks(
  entries: readonly Entry[],
  directory: Directory,
  lines: ReadonlyMap<ElementNode, Line>,
): [ElementNode, Pick<ElementNode, 'tick'>][] {
  const known = new Map<string, ElementNode['tick']>();
  const ids = new Map<string, Ids>();
  return entries.flatMap(({ id, name, trail = [], prose }) => {
    const clues = new Set(
      cluesIn(
        prose,
        [name, ...trail.slice(-1)].some((one) => HOLDS_CLUES.test(one)),
      ),
    );
    const items = walk(prose).filter((node) => isTag(node, /^(?:li|tr)$/));
    return items.flatMap((item): [ElementNode, Pick<ElementNode, 'tick'>][] => {
      const box = item.tag === 'li' ? boxOf(item) : undefined;
      if (!box && !clues.has(item)) return [];
      const words = slug(plainText(ownText(item)).slice(0, LONGEST_ID));
      const line = lines.get(item);
      const entry = (line === undefined ? undefined : directory.at(line)?.id) ?? id;
      const taken = ids.get(entry) ?? new Ids();
      ids.set(entry, taken);
      const isDone = isTag(box, /^input$/) && box.attributes?.checked !== undefined;
      const tick = known.get(`${line} ${words}`) ?? { entry, id: taken.take(words), isDone };
      known.set(`${line} ${words}`, tick);
      const holder = item.tag === 'li' ? item : item.children.find((cell) => isTag(cell, /^td$/));
      return holder ? [[holder, { tick }]] : [];
    });
  });
}
