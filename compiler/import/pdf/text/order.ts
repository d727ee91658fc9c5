import { widthOf } from '../../../core/box';
import { around, runsOf, sharedWidth, type Box } from './page';

export interface Placed extends Box {
  drawn: number;
}

/** Parts boxes wherever clear ground runs right through them. */
function cut<Item extends Box>(items: readonly Item[], from: 'left' | 'top', to: 'right' | 'bottom'): Item[][] {
  let reach = -Infinity;
  return runsOf(
    items.toSorted((a, b) => a[from] - b[from]),
    (last, next) => next[from] < (reach = Math.max(reach, last[to])) - 0.5,
  );
}

const columnsOf = <Item extends Box>(items: readonly Item[]) => cut(items, 'left', 'right');

/** Bands that the page is drawn in, one after the other and well apart, are read so even if their columns line up. */
function drawnBands<Item extends Placed>(bands: Item[][], gap: number): Item[][] {
  const latest: number[] = [];
  for (const band of bands) latest.push(band.reduce((most, { drawn }) => Math.max(most, drawn), latest.at(-1) ?? -1));
  const parts: Item[][] = [[]];
  let earliest = Infinity;
  for (const [i, band] of [...bands.entries()].reverse()) {
    parts[0]?.push(...band);
    earliest = band.reduce((least, { drawn }) => Math.min(least, drawn), earliest);
    const isApart = around(band).top - around(bands[i - 1] ?? []).bottom > gap;
    if (i > 0 && isApart && (latest[i - 1] ?? 0) < earliest) parts.unshift([]);
  }
  return parts;
}

/** More pieces than this are no running text, and take too long to weigh against each other. */
const MOST_TANGLED = 300;

/** Where no clear ground parts the columns: nothing before what is over it, and down a column before the next. */
function untangle<Item extends Placed>(items: readonly Item[], size: number): Item[] {
  const isOver = (upper: Item, lower: Item) =>
    upper.top < lower.top && sharedWidth(upper, lower) > Math.min(widthOf(upper), widthOf(lower)) * 0.3;
  const waiting = new Map(
    items.toSorted((a, b) => a.left - b.left).map((item) => [item, items.filter((other) => isOver(other, item))]),
  );
  const order: Item[] = [];
  for (;;) {
    const free = [...waiting].filter(([, over]) => !over.some((other) => waiting.has(other)));
    const last = order.at(-1);
    // Short columns that stand on one wide paragraph are read across, and then that.
    const footing = [...waiting].find(([item, over]) => last && over.includes(last) && item.top < last.bottom + size);
    const [next] =
      free.find(([item]) => footing?.[1].includes(item)) ??
      free.find(([, over]) => last && over.includes(last)) ??
      free[0] ??
      [];
    if (!next) return order;
    order.push(next);
    waiting.delete(next);
  }
}

/** Down each column, from left to right, between the things that span them. */
export function readingOrder<Item extends Placed>(
  items: readonly Item[],
  size: number,
  figures: readonly Box[] = [],
  depth = 0,
): Item[] {
  if (items.length < 2) return [...items];
  const bands = cut(items, 'top', 'bottom');
  // Ground that a figure stands on is not clear.
  const isBarred = (upper: Item[], lower: Item[]) =>
    figures.some(({ top, bottom }) => top < around(upper).bottom && bottom > around(lower).top);
  const ways = [
    () => drawnBands(bands, size),
    () => columnsOf(items),
    () =>
      runsOf(bands, (last, next, run) => isBarred(last, next) || columnsOf([...run.flat(), ...next]).length > 1).map(
        (run) => run.flat(),
      ),
  ];
  for (const way of depth < 30 ? ways : []) {
    const parts = way();
    if (parts.length > 1) return parts.flatMap((part) => readingOrder(part, size, figures, depth + 1));
  }
  return items.length > MOST_TANGLED ? items.toSorted((a, b) => a.drawn - b.drawn) : untangle(items, size);
}
