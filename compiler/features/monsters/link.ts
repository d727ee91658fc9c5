import type { RootContent } from 'mdast';
import type { Monster } from '../../../runtime/contract/adventure';
import { statBlockTextId } from '../../../runtime/contract/ids';
import type { Prose } from '../../../runtime/contract/prose';
import type { MonsterDraft } from './draft';
import type { Line } from '../../core/source';
import { readRollers } from '../../markdown/dialects/dice-roller';
import { parsePiece } from '../../markdown/piece';
import { parseSimple } from '../../markdown/simple';
import { roleOf } from '../../outline/stat-labels';
import type { ProseContext } from '../../prose/finder';
import { lower, lowerWords } from '../../prose/lower';
import { withAttackRolls } from './stats/to-hit';
import { vitalsOf } from './stats/vitals';
import { formsOf } from './bestiary';
import { factsOf } from './facts';
import { withChecks, withPurposes } from './rolls';

/** Its mentions are numbered apart from those of the entry that it stands in. */
async function bodyOf({ id, entry, body = [] }: MonsterDraft, context: ProseContext): Promise<Prose[]> {
  const nodes = body.filter(({ type }) => type !== 'thematicBreak');
  if (nodes.length === 0) return [];
  const prose = await lower(nodes, { ...entry, id: statBlockTextId(id) }, context);
  return prose.map((node) => [node]);
}

/** Those of our own form are plain words. The plugin's are Markdown, and each group has a heading. */
async function abilitiesOf({ id, entry, abilities, isLent }: MonsterDraft, context: ProseContext): Promise<Prose[]> {
  const { source } = context;
  // An author's own text needs its lines, for problems to point at.
  const parse = (text: string, first: Line) =>
    (isLent && parseSimple(text)) || readRollers(parsePiece({ text, first }, source), source);
  const items = abilities.map(({ text, line, group }): RootContent => ({
    type: 'aside',
    children: group ? parse(text, line) : [],
  }));
  const hasMarkdown = abilities.some(({ group }) => group);
  const lowered = hasMarkdown ? await lower(items, { ...entry, id: statBlockTextId(id) }, context) : [];
  return abilities.map(({ text, line, group }, i): Prose => {
    const item = lowered[i];
    if (!group || typeof item !== 'object' || !('children' in item)) return lowerWords(text, line, entry, context);
    const heading: Prose = group === abilities[i - 1]?.group ? [] : [{ type: 'element', tag: 'h4', children: [group] }];
    return [...heading, ...item.children];
  });
}

/** Every character is kept, and the dice among them are live. */
async function linkMonster(draft: MonsterDraft, context: ProseContext, hitDie: number): Promise<Monster> {
  const { id, name, art, entry } = draft;
  const fields = draft.fields.map(({ label, value, line }) => {
    const role = roleOf(label);
    return { label, value: withAttackRolls(lowerWords(value, line, entry, context), label), ...(role && { role }) };
  });
  const abilities = [...(await abilitiesOf(draft, context)), ...(await bodyOf(draft, context))].map((ability) =>
    withPurposes(withAttackRolls(ability)),
  );
  const workOut = () => ({
    forms: formsOf(draft),
    facts: factsOf({ name, fields, abilities }),
    vitals: vitalsOf(draft.fields, hitDie),
  });
  const { cache } = context.source;
  const question =
    cache && JSON.stringify([name, draft.aliases, hitDie, draft.fields.map(({ value }) => value), fields, abilities]);
  const { forms, facts, vitals } = question ? cache.remember('monster', question, workOut) : workOut();
  return {
    id,
    name,
    forms,
    fields: withChecks(fields),
    abilities,
    facts,
    ...vitals,
    count: draft.count ?? null,
    ...(draft.credit && { credit: draft.credit }),
    art: art && context.gallery.image(art.source, name, art.credit, art.line),
  };
}

/** One at a time, since the order decides which monsters are borrowed first and how pictures are numbered. */
export async function linkMonsters(
  drafts: readonly MonsterDraft[],
  context: ProseContext,
  hitDie: number,
): Promise<Monster[]> {
  const linked: Monster[] = [];
  for (const draft of drafts) linked.push(await linkMonster(draft, context, hitDie));
  return linked;
}
