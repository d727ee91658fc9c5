import { plainText } from '../../../runtime/contract/prose';
import type { Source } from '../../core/source';
import { isInBestiary } from '../../project/paths';
import type { Feature } from '../feature';
import { Bestiary } from './bestiary';
import type { MonsterDraft } from './draft';
import { inherit } from './inherit';
import { linkMonsters } from './link';
import { monsterVocabulary } from './mentions';
import { readStatblock } from './statblock';
import { readStats } from './stats/choose';

export const USUAL_HIT_DIE = 8;

/** A block in the `bestiary` folder gives way to its namesake in the adventure itself. */
function withoutOverruled(drafts: readonly MonsterDraft[], source: Source): readonly MonsterDraft[] {
  if (!source.notes.some(({ path }) => isInBestiary(path))) return drafts;
  const isOwn = ({ line }: MonsterDraft) => !isInBestiary(source.place(line).file);
  const own = new Bestiary(drafts.filter(isOwn));
  return drafts.filter((draft) => isOwn(draft) || !own.find(draft.name));
}

export const monsters: Feature<MonsterDraft, 'monsters', 'monsters'> = {
  fences: { statblock: readStatblock },
  readText: readStats,
  vocabulary: (drafts, { source, lender }) => monsterVocabulary(new Bestiary(withoutOverruled(drafts, source)), lender),
  async link(drafts, scope) {
    const { whole, changes } = inherit(drafts, scope);
    const hitDie = scope.settings.hit_die?.value ?? USUAL_HIT_DIE;
    return { monsters: await linkMonsters(whole, scope, hitDie), changes };
  },
  report: (adventure) => ({
    monsters: adventure.monsters.map(({ name, fields, abilities }) => ({
      name,
      fields: fields.map(({ label, value }) => [label, plainText(value)]),
      abilities: abilities.map(plainText),
    })),
  }),
};
