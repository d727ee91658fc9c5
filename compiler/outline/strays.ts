import { groupBy } from '../../runtime/contract/group-by';
import { foldKey, isPartOf, keyParts, stepBetween } from './key';
import { formOf, mayBeCount, standsUnderOthers } from './runs';
import type { Candidate } from './style';
import { PLACE } from './words';

/** `4 - Cellar` after `3. Well`, or `2 Yard` between 1 and 3: the author's hand slipped. */
function fillsGap(stray: Candidate, before?: Candidate, after?: Candidate): boolean {
  const follows = before?.block.depth === stray.block.depth && stepBetween(before.key, stray.key) === 1;
  const leads = after?.block.depth === stray.block.depth && stepBetween(stray.key, after.key) === 1;
  if (stray.form === 'lower' || [before, after].some((area) => area && foldKey(area.key) === foldKey(stray.key)))
    return false;
  const isPlain = stray.form === 'marked' && (!stray.word || PLACE.test(stray.word));
  const isBeside = (area?: Candidate) => area?.block.parent === stray.block.parent;
  return (follows && leads) || (isPlain && ((follows && isBeside(before)) || (leads && isBeside(after))));
}

/** `**3.**` above `**2.**`: a renumbered room was left where it stood. Its key is one that the count reaches. */
function isOutOfTurn(stray: Candidate, areas: readonly Candidate[]): boolean {
  const { series, number } = keyParts(stray.key);
  return areas.some((area) => {
    if (area.block.parent !== stray.block.parent || formOf(area) !== formOf(stray)) return false;
    const other = keyParts(area.key);
    return other.series === series && other.number >= number - 1;
  });
}

/**
 * Adds the candidates that no run vouches for, but that belong among the areas.
 * `strictly` takes only those that fill a gap: in our own form, a deeper or odd heading is text.
 */
export function withStrays(areas: readonly Candidate[], offered: readonly Candidate[], strictly = false): Candidate[] {
  const known = new Set(areas);
  const forms = new Set(areas.map(formOf));
  const parents = new Set(areas.map(({ block }) => block.parent));
  const sorted = inOrder(areas);
  const byKey = groupBy(offered, ({ key }) => foldKey(key));
  const all: Candidate[] = [];
  let [passed, whole]: [number, Candidate | undefined] = [0, undefined];
  for (const stray of inOrder(offered)) {
    const { block, key } = stray;
    const isSubArea = whole && isPartOf(key, whole.key) && block.note === whole.block.note;
    // Rumours and steps can look like areas in any form but a heading, so their keys must fit too.
    const isAlike = forms.has(formOf(stray)) && !mayBeCount(stray);
    const isAtHome = parents.has(block.parent) || keyParts(key).series !== '' || !standsUnderOthers(stray);
    const fitsCount = () => byKey.get(foldKey(key))?.length === 1 && isOutOfTurn(stray, all.concat(areas));
    const belongs = () => isSubArea || (isAlike && (block.node.type === 'heading' ? isAtHome : fitsCount()));
    if (known.has(stray)) passed++;
    else if (!fillsGap(stray, all.at(-1), sorted[passed]) && (strictly || !belongs())) continue;
    all.push(stray);
    if (!isSubArea) whole = stray;
  }
  return all;
}

export const inOrder = (areas: readonly Candidate[]) => areas.toSorted((a, b) => a.block.index - b.block.index);
