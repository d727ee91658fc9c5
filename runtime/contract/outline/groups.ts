import type { Adventure, Entry, Monster } from '../adventure';
import { areaOfMonster, isStatBlockGroup, statBlockGroupId, type AreaId, type MonsterId } from '../ids';
import type { Count } from '../prose';
import { nodesIn } from '../nodes';
import type { OutlinedGroup } from './schema';
import { hashText, hashWordPairs, sketchPairs } from './sketch';
import { readWording, sentenceAt, type Wording } from './wording';
import { groupBy } from '../group-by';
import { repeatHp, statBlockHp } from '../stat-block-hp';

const SKETCH_SIZE = 8;

type Unplaced = Omit<OutlinedGroup, 'place'>;

const sketchText = (text: string) => sketchPairs(hashWordPairs(text), SKETCH_SIZE);

function hpFromStats(monster: Monster | undefined, count: Count): Pick<OutlinedGroup, 'hp' | 'isRolled'> {
  const hp = statBlockHp(monster);
  if (hp.length === 0) return { hp };
  if (typeof count === 'string') return { hp, isRolled: true };
  return { hp: repeatHp(hp, count || hp.length) };
}

function outlineMentions(
  { text, mentions }: Wording,
  area: AreaId,
  monsters: Map<MonsterId | null, Monster>,
): Unplaced[] {
  return mentions.map(({ node: { id, name, writtenName, count, hp, monster }, at }) => ({
    id,
    area,
    name: writtenName ?? name,
    ...(hp.length > 0 ? { hp } : hpFromStats(monsters.get(monster), count)),
    count,
    sketch: sketchText(sentenceAt(text, at)),
  }));
}

function outlineStatBlock(monster: Monster, area: AreaId): Unplaced {
  const { id, name, count, fields, abilities } = monster;
  const stats = fields.flatMap(({ label, value }) => [` ${label} `, ...value]);
  const sketch = sketchText(readWording([...stats, ' ', ...abilities.flat()]).text);
  return { id: statBlockGroupId(id), area, name, ...hpFromStats(monster, count), count, sketch };
}

/** All that tells a group from the others in its area. */
export const describeGroup = ({ id, name, hp, count, sketch }: Unplaced): string =>
  JSON.stringify([isStatBlockGroup(id), name, hp, count, sketch]);

/** Every mention and stat block, since the GM may track any of them or bring it into a fight. */
export function outlineGroups(
  { entries, monsters }: Adventure,
  read: { entry: Entry; wording: Wording }[],
): OutlinedGroup[] {
  const byId = new Map<MonsterId | null, Monster>(monsters.map((monster) => [monster.id, monster]));
  const homes = new Map<MonsterId, AreaId>();
  for (const { id, prose } of entries)
    for (const node of nodesIn(prose)) if (node.type === 'statblock') homes.set(node.monster, id);
  const groups = [
    ...read.flatMap(({ entry, wording }) => outlineMentions(wording, entry.id, byId)),
    ...monsters.flatMap((monster) => {
      const area = homes.get(monster.id) ?? areaOfMonster(monster.id) ?? '';
      const named = outlineMentions(readWording(monster.abilities.flat()), area, byId);
      return [outlineStatBlock(monster, area), ...named];
    }),
  ];
  return [...groupBy(groups, ({ area }) => area).values()].flatMap((together) => {
    const all = hashText(together.map(describeGroup).join());
    return together.map((group, i) => ({ ...group, place: `${all}.${i}` }));
  });
}
