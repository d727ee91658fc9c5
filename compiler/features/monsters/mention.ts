import { mentionId } from '../../../runtime/contract/ids';
import type { Count, MentionNode, Prose } from '../../../runtime/contract/prose';
import { slug } from '../../core/names';
import type { ProseScope } from '../../prose/finder';
import { nameOfOne, singular } from './bestiary';
import type { MonsterDraft } from './draft';
import type { Hp } from './hp';

export function mention(
  monster: MonsterDraft | undefined,
  written: string,
  children: Prose,
  hp: Hp,
  scope: ProseScope,
  count: Count = null,
): MentionNode {
  const name = monster?.name ?? written;
  const id = scope.ids.take(
    mentionId(
      scope.entry.id,
      slug(singular(monster?.isLent ? written : name)),
      hp.length ? 'hp' : count ? 'counted' : 'named',
    ),
  );
  const node: MentionNode = {
    type: 'mention',
    monster: monster?.id ?? null,
    name,
    ...(monster?.isLent && { writtenName: written }),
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
