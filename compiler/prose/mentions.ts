import { plainText, type ElementNode, type MentionNode, type Prose } from '../../runtime/contract/prose';
import type { MonsterDraft } from '../blocks/statblock';
import { singular } from '../link/bestiary';
import { slug } from '../names';
import { countBefore, splitCount } from './count';
import { lineBreaks, type Finder, type ProseScope, type Span } from './finder';
import { looksLikeHp, readHp, trackers, type Hp } from './hp';

/** Mentions with trackers are numbered apart from those without, so naming a monster once more moves nobody's damage. */
export function mention(
  monster: MonsterDraft | undefined,
  written: string,
  children: Prose,
  hp: Hp,
  scope: ProseScope,
): MentionNode {
  const name = monster?.name ?? written;
  const id = scope.mentions.take(`${scope.entry.id}/${slug(singular(name))}${hp.length ? '' : ':named'}`);
  return { type: 'mention', monster: monster?.id ?? null, name, children, id, hp, hpText: '' };
}

const isBold = (node: Span['node']): node is ElementNode =>
  typeof node !== 'string' && node.type === 'element' && (node.tag === 'strong' || node.tag === 'b');
const textOf = (span?: Span) => (typeof span?.node === 'string' ? span.node : '');

/** The whole text is tried first, since a name may open with a number: `Three Sisters`. */
function identify(text: string, { bestiary }: ProseScope) {
  const whole = text.replace(/\s+/g, ' ').replace(/[.,:;!? ]+$/, '');
  const named = bestiary.find(text) ?? bestiary.find(whole);
  if (named) return { monster: named, name: whole, count: null };
  const { count, name } = splitCount(whole);
  return { monster: bestiary.find(name) ?? bestiary.find(name.replace(/['’]s?$/, '')), name, count };
}

const LONGEST_NAME = 200;

/** Bold text that names a stat block, has `(HP …)` after it, or both. */
export const findMentions: Finder = (spans, scope) => {
  for (const [i, span] of spans.entries()) {
    const [bold, next] = [span.node, spans[i + 1]];
    if (!isBold(bold)) continue;
    const text = plainText(bold.children);
    if (text.length > LONGEST_NAME) continue;
    const bracket = text.lastIndexOf('(');
    const inside = bracket > 0 ? readHp(text.slice(bracket)) : null;
    const after = inside ? null : readHp(textOf(next));
    if (!after && looksLikeHp(textOf(next)))
      scope.source.report(
        'hp-unreadable',
        span.line,
        "These hit points can't be read. Give numbers or dice, such as (HP 6, 5) or (HP 1d8).",
      );
    const { monster, name, count } = identify(inside ? text.slice(0, bracket) : text, scope);
    const values = (inside ?? after)?.values ?? [];
    if (!monster && values.length === 0) continue;
    const hp = trackers(values, count ?? countBefore(textOf(spans[i - 1])), span.line, scope.source);
    span.node = { ...mention(monster, name, [bold], hp, scope), hpText: after?.text ?? '' };
    if (next && after)
      Object.assign(next, { node: textOf(next).slice(after.text.length), line: next.line + lineBreaks(after.text) });
  }
  return spans;
};
