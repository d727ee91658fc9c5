import { mentionId } from '../../../runtime/contract/ids';
import {
  plainText,
  walk,
  type Count,
  type ElementNode,
  type MentionNode,
  type Prose,
} from '../../../runtime/contract/prose';
import type { MonsterDraft } from './draft';
import { inSameForm, nameOfOne, singular, type Bestiary } from './bestiary';
import { slug } from '../../core/names';
import type { Line } from '../../core/source';
import { countAfter, countBefore, splitCount } from './count';
import { lineBreaks, type ProseScope, type Span, type Vocabulary } from '../../prose/finder';
import { looksLikeHp, readHp, trackers, type Hp } from './hp';
import { findStatBrackets } from './stat-brackets';
import { findStrangers } from './strangers';

function mention(
  monster: MonsterDraft | undefined,
  written: string,
  children: Prose,
  hp: Hp,
  scope: ProseScope,
  count: Count = null,
): MentionNode {
  const name = monster?.name ?? written;
  const id = scope.ids.take(
    mentionId(scope.entry.id, slug(singular(name)), hp.length ? 'hp' : count ? 'counted' : 'named'),
  );
  const node: MentionNode = {
    type: 'mention',
    monster: monster?.id ?? null,
    name,
    children,
    id,
    count,
    hp,
    hpText: '',
  };
  // With no stat block and no count, `Jenkins` is more likely a name than a plural.
  const one = (monster ?? count ?? hp[1]) ? nameOfOne(name) : undefined;
  return one ? { ...node, singular: one } : node;
}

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
function findMentions(spans: Span[], bestiary: Bestiary, scope: ProseScope): Span[] {
  for (const [i, span] of spans.entries()) {
    const { node, line } = span;
    const next = spans[i + 1];
    if (!isStressed(node)) continue;
    const isBold = node.tag === 'strong' || node.tag === 'b';
    const text = plainText(node.children);
    if (text.length > LONGEST_NAME || [...walk(node.children)].some(({ type }) => type === 'mention' && !isBold))
      continue;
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
    const count = found.count ?? countBefore(textOf(spans[i - 1])) ?? countAfter(textOf(next));
    const monster = found.monster ?? (count ? bestiary.findPlural(name, { entry: scope.entry, line }) : undefined);
    const values = (inside ?? after)?.values ?? [];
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

export const monsterVocabulary = (bestiary: Bestiary): Vocabulary => ({
  finders: [(spans, scope) => findMentions(spans, bestiary, scope), findStrangers, findStatBrackets],
  has: (name) => bestiary.findLinked(name) !== undefined,
  refer(name, children, before, scope) {
    const monster = bestiary.findLinked(name);
    return monster && mention(monster, name, children, [], scope, countBefore(before));
  },
});
