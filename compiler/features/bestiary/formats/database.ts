// The files of 5e-database, old and new. The first version of Open5e's API writes its monsters in nearly the same way.
import * as v from 'valibot';
import { fields } from '../../../project/json';
import type { Block, Collection, ListedTerm } from '../collection';
import type { Records } from '../records';
import {
  aliasesOf,
  capitalised,
  fifthEditionBlock,
  listed,
  SCORES,
  signed,
  spellMarkdown,
  withNote,
  type Feat,
} from './fifth-edition';
import { flag, maybeList, maybeText, name, number, numberOrText, paragraphs, text } from './schemas';

const named = v.pipe(
  v.union([text, fields({ name: text })], 'a name'),
  v.transform((given) => (typeof given === 'string' ? given : given.name)),
);
const names = v.pipe(
  v.nullish(v.union([text, v.array(named)], 'text or a list of names'), ''),
  v.transform((given) => [given].flat().join(', ')),
);
const measures = v.nullish(
  v.union([text, v.record(text, v.union([number, text, v.boolean()]))], 'text or an object'),
  '',
);
const usage = fields({ type: text, times: v.nullish(number), min_value: v.nullish(number) });
const feat = fields({ name, desc: paragraphs, usage: v.nullish(usage) });
/** Open5e writes an empty text where there are none. */
const feats = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((given) => (given === '' ? null : given)),
    maybeList(feat),
  ),
  '',
);
const armour = fields({ value: number, type: maybeText, armor: maybeList(named), spell: v.nullish(named) });

export const databaseMonster = fields({
  name,
  hit_points: number,
  size: maybeText,
  type: maybeText,
  subtype: maybeText,
  alignment: maybeText,
  armor_class: v.union([number, v.array(armour)], 'a number or a list of armours'),
  armor_desc: maybeText,
  hit_dice: maybeText,
  hit_points_roll: maybeText,
  speed: measures,
  ...v.entriesFromList(SCORES, number),
  ...v.entriesFromList(
    SCORES.map((score) => `${score}_save` as const),
    v.nullish(number),
  ),
  skills: v.nullish(v.record(text, number, 'an object'), () => ({})),
  proficiencies: maybeList(fields({ value: number, name: maybeText, proficiency: v.nullish(named) })),
  damage_vulnerabilities: names,
  damage_resistances: names,
  damage_immunities: names,
  condition_immunities: names,
  senses: measures,
  languages: maybeText,
  challenge_rating: numberOrText,
  xp: v.nullish(number),
  special_abilities: feats,
  actions: feats,
  bonus_actions: feats,
  reactions: feats,
  legendary_actions: feats,
});
type Monster = v.InferOutput<typeof databaseMonster>;

/** `{ walk: 30, fly: '60 ft.', hover: true }` is `30 ft., fly 60 ft., hover`. */
function measuresText(given: Monster['speed']): string {
  if (typeof given === 'string') return given;
  return listed(
    Object.entries(given).map(([kind, value]) => {
      if (typeof value === 'boolean') return value && kind;
      if (kind === 'passive_perception') return `passive Perception ${value}`;
      return `${kind === 'walk' ? '' : `${kind} `}${value}${typeof value === 'number' ? ' ft.' : ''}`;
    }),
  );
}

function armourText({ armor_class: given, armor_desc }: Monster): string {
  if (typeof given === 'number') return withNote(given, armor_desc);
  return listed(
    given.map(({ value, type, armor, spell }) =>
      withNote(value, listed([type === 'natural' && 'natural armor', ...armor, spell]).toLowerCase()),
    ),
  );
}

function withUses({ name: title, desc, usage: uses }: v.InferOutput<typeof feat>): Feat {
  const least = uses?.min_value ?? 6;
  const notes: Record<string, string> = {
    'per day': `${uses?.times ?? 1}/Day`,
    'recharge on roll': `Recharge ${least}${least < 6 ? '–6' : ''}`,
    'recharge after rest': 'Recharges after a rest',
  };
  return { name: withNote(title, notes[uses?.type ?? ''] ?? ''), desc };
}

export function databaseBlock(monster: Monster): Block {
  const bonuses = (prefix: string) =>
    monster.proficiencies.flatMap(({ name: own, proficiency, value }) => {
      const [kind, skill = ''] = (proficiency ?? own).split(': ');
      const label = prefix === 'Skill' ? skill : capitalised(skill.toLowerCase());
      return kind === prefix ? `${label} ${signed(value)}` : [];
    });
  const saves = SCORES.map((score) => {
    const bonus = monster[`${score}_save`];
    return typeof bonus === 'number' && `${capitalised(score.slice(0, 3))} ${signed(bonus)}`;
  });
  const skills = Object.entries(monster.skills).map(([skill, bonus]) => `${capitalised(skill)} ${signed(bonus)}`);
  return fifthEditionBlock({
    size: monster.size,
    type: withNote(monster.type, monster.subtype),
    alignment: monster.alignment,
    armour: armourText(monster),
    hp: monster.hit_points,
    hitDice: monster.hit_points_roll || monster.hit_dice,
    speed: measuresText(monster.speed),
    score: (score) => monster[score],
    details: {
      'Saving Throws': listed([...bonuses('Saving Throw'), ...saves]),
      Skills: listed([...bonuses('Skill'), ...skills]),
      'Damage Vulnerabilities': monster.damage_vulnerabilities,
      'Damage Resistances': monster.damage_resistances,
      'Damage Immunities': monster.damage_immunities,
      'Condition Immunities': monster.condition_immunities.toLowerCase(),
      Senses: measuresText(monster.senses),
      Languages: monster.languages,
    },
    challenge: monster.challenge_rating,
    xp: monster.xp,
    feats: {
      Traits: monster.special_abilities.map(withUses),
      Actions: monster.actions.map(withUses),
      'Bonus Actions': monster.bonus_actions.map(withUses),
      Reactions: monster.reactions.map(withUses),
      'Legendary Actions': monster.legendary_actions.map(withUses),
    },
  });
}

export const databaseSpell = fields({
  name,
  level: number,
  desc: paragraphs,
  higher_level: paragraphs,
  school: v.nullish(named, ''),
  casting_time: text,
  range: maybeText,
  components: names,
  material: maybeText,
  duration: maybeText,
  ritual: flag,
  concentration: flag,
});

export const databaseSpellMarkdown = (spell: v.InferOutput<typeof databaseSpell>): string =>
  spellMarkdown({
    ...spell,
    isRitual: spell.ritual === true,
    castingTime: spell.casting_time,
    components: withNote(spell.components, spell.material.replace(/\.$/, '')),
    needsConcentration: spell.concentration === true,
    higherLevels: spell.higher_level,
  });

export const databaseCondition = fields({ name, desc: paragraphs });

export function readDatabase(records: Records): Collection {
  const monsters = records.take((given) => 'hit_points' in given || 'challenge_rating' in given, databaseMonster);
  const spells = records.take((given) => 'casting_time' in given && !('level_int' in given), databaseSpell);
  const conditions = records.take(
    ({ url }) => typeof url === 'string' && url.includes('/conditions/'),
    databaseCondition,
  );
  return {
    monsters: monsters.map((one) => ({
      name: one.name,
      aliases: aliasesOf(one.name),
      system: '5e',
      block: () => databaseBlock(one),
    })),
    terms: [
      ...spells.map((one): ListedTerm => ({
        kind: 'spell',
        name: one.name,
        markdown: () => databaseSpellMarkdown(one),
      })),
      ...conditions.map((one): ListedTerm => ({ kind: 'condition', name: one.name, markdown: () => one.desc })),
    ],
  };
}
