import { walk } from '../../../runtime/contract/prose';
import { foldName } from '../../core/names';
import { roleOf } from '../../outline/stat-labels';
import { fileName, withoutExtension } from '../../project/paths';
import type { Change } from '../../prose/changes';
import type { LinkScope } from '../feature';
import { Bestiary } from './bestiary';
import type { Ability, MonsterDraft } from './draft';
import { CHALLENGE } from './facts';

/** No chain of stat blocks is this long unless it is a circle. */
const DEEPEST = 8;

/** The base's items, with the own in place of their namesakes, and then the rest of the own. */
function overlay<T>(base: T[], own: T[], keyOf: (item: T) => string): T[] {
  const byKey = new Map(own.map((item) => [keyOf(item), item]));
  const merged = base.map((item) => byKey.get(keyOf(item)) ?? item);
  return [...new Set([...merged, ...own])];
}

/** `hp` takes the place of `Hit Points`. */
const fieldKey = ({ label }: { label: string }) =>
  roleOf(label) ?? (CHALLENGE.test(label) ? 'challenge' : foldName(label));

const abilityKey = ({ group = '', name, text }: Ability) => foldName(`${group} ${name ?? text}`);

function builtOn(base: MonsterDraft, own: MonsterDraft): MonsterDraft {
  const dropped = new Set(own.dropped?.map(abilityKey));
  const abilities = overlay(
    base.abilities.filter((ability) => !dropped.has(abilityKey(ability))),
    own.abilities,
    abilityKey,
  );
  const groups = abilities.map(({ group }) => group);
  return {
    ...own,
    fields: overlay(base.fields, own.fields, fieldKey),
    abilities: abilities.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group)),
    body: base.body ?? own.body ?? [],
    art: own.art ?? base.art,
    credit: base.credit ?? own.credit,
  };
}

/** Fills in the stat blocks that are built on others. A recall becomes its base's card, or else only a name. */
export function inherit(
  drafts: readonly MonsterDraft[],
  { source, entries, lender }: Pick<LinkScope, 'source' | 'entries' | 'lender'>,
): { whole: readonly MonsterDraft[]; changes: Change[] } {
  if (!drafts.some(({ bases }) => bases?.length)) return { whole: drafts, changes: [] };
  const originals = drafts.filter(({ name, bases }) => !bases?.some((base) => foldName(base) === foldName(name)));
  const bestiary = new Bestiary(originals);
  const noteOf = ({ line }: MonsterDraft) => foldName(withoutExtension(fileName(source.place(line).file)));
  const byNote = new Map(originals.toReversed().map((draft) => [noteOf(draft), draft]));
  const find = (name: string) => bestiary.find(name) ?? byNote.get(foldName(name));
  const filled = new Map<MonsterDraft, MonsterDraft>();

  function fill(draft: MonsterDraft, depth: number): MonsterDraft {
    const known = filled.get(draft);
    if (known ?? depth > DEEPEST) return known ?? draft;
    filled.set(draft, draft);
    const whole = (draft.bases ?? []).reduceRight((own, name) => {
      const base = find(name) ?? lender.find(name);
      if (base) return builtOn(fill(base, depth + 1), own);
      source.report(
        'statblock-base-missing',
        draft.line,
        `This block draws on "${name}", which has no stat block here. Add the note that has it.`,
      );
      return { ...own, fields: [{ label: 'based on', value: name, line: draft.line }, ...own.fields] };
    }, draft);
    filled.set(draft, whole);
    return whole;
  }

  const whole = drafts.map((draft) => fill(draft, 0)).filter(({ isRecall }) => !isRecall);
  const recalls = new Map(drafts.filter(({ isRecall }) => isRecall).map(({ id, name }) => [id, name]));
  const changes = entries
    .flatMap(({ prose }) => [...walk(prose)])
    .flatMap((node): Change[] => {
      const name = node.type === 'statblock' && recalls.get(node.monster);
      if (!name) return [];
      const base = find(name) ?? lender.borrow(name);
      const bold = { type: 'element' as const, tag: 'strong', children: [name] };
      return [[node, base ? { ...node, monster: base.id } : { type: 'element', tag: 'p', children: [bold] }]];
    });
  return { whole, changes };
}
