import { plainText, walk, type ElementNode } from '../../../runtime/contract/prose';
import { inSameForm, type Bestiary } from './bestiary';
import { singleSpaced } from '../../core/names';
import type { Line } from '../../core/source';
import { borrowerOf, isPluralName, type Borrower } from './borrowing';
import { countAcross, countAfter, countBefore, splitCount } from './count';
import { lineBreaks, type Finder, type ProseScope, type Span, type Vocabulary } from '../../prose/finder';
import { looksLikeHp, readHp, trackers } from './hp';
import type { Lender } from './lender';
import { mention } from './mention';
import { findPlainMentions } from './plain-mentions';
import { findStatBrackets } from './stat-brackets';
import { findStrangers } from './strangers';

const isStressed = (node: Span['node']): node is ElementNode =>
  typeof node !== 'string' && node.type === 'element' && ['strong', 'b', 'em', 'i'].includes(node.tag);
const textOf = (span?: Span) => (typeof span?.node === 'string' ? span.node : '');

/** The whole text is tried first, since a name may open with a number: `Three Sisters`. */
function identify(text: string, line: Line, isBold: boolean, bestiary: Bestiary, { entry }: ProseScope) {
  const from = { entry, line };
  const whole = text.replace(/\s+/g, ' ').replace(/[.,:;!?–— -]+$/, '');
  const { count, name } = splitCount(whole);
  const named = bestiary.find(text, from) ?? bestiary.find(whole, from);
  if (named) return { monster: named, name: whole, count: named.count ? count : null };
  const monster = bestiary.find(name, from) ?? bestiary.find(name.replace(/['’]s?$/, ''), from);
  return { monster: monster ?? (isBold ? bestiary.findByLastWord(name, from) : undefined), name, count };
}

/** Short words are a letter away from too many others, unless a count or HP says that this is a creature. */
function checkSpelling(
  name: string,
  isCreature: boolean,
  line: Line,
  bestiary: Bestiary,
  { source }: ProseScope,
): void {
  const near = name.length >= (isCreature ? 4 : 6) ? bestiary.nearMiss(name) : undefined;
  if (near)
    source.report(
      'monster-near-miss',
      line,
      `No stat block is called "${name}", so it opens none. Did you mean "${near}"?`,
      { typed: name, meant: inSameForm(near, name) },
    );
}

const LONGEST_NAME = 200;

/** Bold text that names a stat block, has `(HP …)` after it, or both, and italic text that is a stat block's name. */
function findMentions(spans: Span[], bestiary: Bestiary, borrower: Borrower, scope: ProseScope): Span[] {
  for (const [i, span] of spans.entries()) {
    const { node, line } = span;
    const next = spans[i + 1];
    if (!isStressed(node)) continue;
    const isBold = node.tag === 'strong' || node.tag === 'b';
    const text = plainText(node.children);
    if (text.length > LONGEST_NAME || (!isBold && walk(node.children).some(({ type }) => type === 'mention'))) continue;
    const bracket = text.lastIndexOf('(');
    const inside = bracket > 0 ? readHp(text.slice(bracket)) : null;
    const after = inside ? null : readHp(textOf(next));
    const found = identify(inside ? text.slice(0, bracket) : text, line, isBold, bestiary, scope);
    if (!isBold && !found.monster) continue;
    if (!after && looksLikeHp(textOf(next)))
      scope.source.report(
        'hp-unreadable',
        line,
        "These hit points can't be read. Give numbers or dice, such as (HP 6, 5) or (HP 1d8).",
      );
    const { name } = found;
    const before = textOf(spans[i - 1]);
    const values = (inside ?? after)?.values ?? [];
    const beside = found.count ?? countBefore(before) ?? countAfter(textOf(next));
    const own = found.monster ?? (beside ? bestiary.findPlural(name, { entry: scope.entry, line }) : undefined);
    const monster = own ?? borrower.borrow(name);
    // Saved trackers go by the count that the first release read.
    const count = beside ?? (!own && values.length === 0 && isPluralName(name) ? countAcross(before) : null);
    if (!monster) checkSpelling(name, count !== null || values.length > 0, line, bestiary, scope);
    if (!monster && values.length === 0) continue;
    const hp = trackers(values, typeof count === 'number' ? count : null, line, scope.source);
    // In `***wolf***`, the italic inside has been found already.
    const children = node.children.flatMap((child) =>
      typeof child !== 'string' && child.type === 'mention' ? child.children : [child],
    );
    span.node = { ...mention(monster, name, [{ ...node, children }], hp, scope, count), hpText: after?.text ?? '' };
    if (next && after)
      Object.assign(next, { node: textOf(next).slice(after.text.length), line: next.line + lineBreaks(after.text) });
  }
  return spans;
}

/** A link whose words name a monster of a bestiary opens that monster: the page has no network to follow it with. */
function findLinkedMentions(spans: Span[], borrower: Borrower, scope: ProseScope): Span[] {
  for (const [i, span] of spans.entries()) {
    const { node } = span;
    if (typeof node === 'string' || node.type !== 'element' || node.tag !== 'a') continue;
    const { count, name } = splitCount(singleSpaced(plainText(node.children)));
    const monster = borrower.borrow(name);
    const before = textOf(spans[i - 1]);
    const counted = count ?? (isPluralName(name) ? countAcross(before) : countBefore(before));
    if (monster) span.node = mention(monster, name, node.children, [], scope, counted);
  }
  return spans;
}

export function monsterVocabulary(bestiary: Bestiary, lender: Lender): Vocabulary {
  const borrower = borrowerOf(bestiary, lender);
  const borrowing: Finder[] = [
    (spans, scope) => findLinkedMentions(spans, borrower, scope),
    findPlainMentions(borrower),
  ];
  return {
    finders: [
      (spans, scope) => findMentions(spans, bestiary, borrower, scope),
      findStrangers,
      findStatBrackets,
      ...(lender.isEmpty ? [] : borrowing),
    ],
    has: (name) => bestiary.findLinked(name) !== undefined,
    takesLink: (words) => !lender.isEmpty && borrower.find(splitCount(singleSpaced(words)).name) !== undefined,
    refer(name, children, before, scope) {
      const monster = bestiary.findLinked(name) ?? lender.borrow(name.replace(/^.*\//, ''));
      return monster && mention(monster, name, children, [], scope, countBefore(before));
    },
  };
}
