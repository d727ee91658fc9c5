// A run is a stretch of plain words, dice and amounts between two pieces of markup. A correction changes one run and nothing
// round it, so it can't move words into boxed text or out of a secret, or lose a link, a tracker or a picture.
import type { Correction } from './additions';
import { oneLine } from './markdown-text';
import { isWithheld } from './player-text';
import { plainText, type Prose, type ProseNode } from './prose';

export interface Run {
  was: string;
  /** Whether it can be sent, which run of those very words it is, and of how many. */
  place: string;
}

export const isAmount = (node: ProseNode) => typeof node !== 'string' && node.type === 'element' && !!node.amount;

const isWords = (node: ProseNode) => typeof node === 'string' || node.type === 'dice' || isAmount(node);

/** A printed table's rolls are not made from its cells, so a correction there would not reach them. */
const isOpen = (node: Exclude<ProseNode, string>) =>
  node.type === 'readAloud' ||
  node.type === 'gmQuote' ||
  (node.type === 'element' && !node.cell && !/^(pre|code)$/.test(node.tag));

type Replace = (was: string, isSendable: boolean, nodes: Prose) => Prose | undefined;

/** `isSendable` is undefined outside any quote or secret. */
function replaceIn(prose: Prose, replace: Replace, isSendable?: boolean): Prose {
  let run: Prose = [];
  return prose.flatMap((node, i) => {
    if (typeof node !== 'string' && !isWords(node)) {
      if (!isOpen(node) || !('children' in node)) return node;
      const inside = isWithheld(node) ? false : (isSendable ?? (node.type === 'readAloud' || undefined));
      return { ...node, children: replaceIn(node.children, replace, inside) };
    }
    run.push(node);
    const next = prose[i + 1];
    if (next !== undefined && isWords(next)) return [];
    const nodes = run;
    run = [];
    const text = nodes.map((one) => (typeof one === 'string' ? one : plainText([one]))).join('');
    const words = text.trim() && replace(oneLine(text), isSendable === true, nodes);
    return words ? [/^\s/.test(text) ? ' ' : '', ...words, /\s$/.test(text) ? ' ' : ''] : nodes;
  });
}

/** In reading order. */
export function runsIn(prose: Prose): Run[] {
  const found: { was: string; key: string; nth: number }[] = [];
  const counts = new Map<string, number>();
  replaceIn(prose, (was, isSendable) => {
    const key = `${isSendable ? 'sent' : 'kept'} ${was}`;
    const nth = (counts.get(key) ?? 0) + 1;
    counts.set(key, nth);
    found.push({ was, key, nth });
    return undefined;
  });
  return found.map(({ was, key, nth }) => ({ was, place: `${key.slice(0, 4)} ${nth}/${counts.get(key) ?? 0}` }));
}

/** The text with other nodes in the place of each run for which `replace` gives some. */
export function replaceRuns(prose: Prose, replace: (run: Run, nodes: Prose) => Prose | undefined): Prose {
  const runs = runsIn(prose).values();
  return replaceIn(prose, (_was, _isSendable, nodes) => replace(runs.next().value as Run, nodes));
}

export const correctionOf = (run: Run, corrections: readonly Correction[]): Correction | undefined =>
  corrections.find(({ was, place }) => was === run.was && place === run.place);

/** False once the author has changed those words, or moved them into boxed text or out of it. */
export const fits = (correction: Correction, prose: Prose): boolean =>
  runsIn(prose).some((run) => correctionOf(run, [correction]));
