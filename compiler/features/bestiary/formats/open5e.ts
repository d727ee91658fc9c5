// Open5e's second version: a file for each kind of record. Actions and traits join their creature by `parent`.
import * as v from 'valibot';
import type { Credit } from '../../../../runtime/contract/adventure';
import { groupBy } from '../../../../runtime/contract/group-by';
import { fields } from '../../../project/json';
import { modifierOf } from '../../monsters/facts';
import type { Block, Collection } from '../collection';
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
import { flag, maybeList, maybeText, name, number, numberOrText, text } from './schemas';

const SPEEDS = ['walk', 'burrow', 'climb', 'fly', 'swim'] as const;
const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight'] as const;
const HARMS = ['damage_vulnerabilities', 'damage_resistances', 'damage_immunities', 'condition_immunities'] as const;
// prettier-ignore
const SKILLS = [
  'acrobatics', 'animal_handling', 'arcana', 'athletics', 'deception', 'history', 'insight', 'intimidation', 'investigation',
  'medicine', 'nature', 'perception', 'performance', 'persuasion', 'religion', 'sleight_of_hand', 'stealth', 'survival',
] as const;
const HEADINGS = {
  ACTION: 'Actions',
  BONUS_ACTION: 'Bonus Actions',
  REACTION: 'Reactions',
  LEGENDARY_ACTION: 'Legendary Actions',
};

const maybeNumber = v.nullish(number);
const each = <const Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) =>
  v.entriesFromList(keys, schema);
const record = <Entries extends v.ObjectEntries>(entries: Entries) =>
  fields({ pk: numberOrText, fields: fields(entries) });

const creature = record({
  name,
  hit_points: number,
  ...each(['document', 'size', 'type', 'alignment', 'armor_detail', 'hit_dice', 'languages_desc'], maybeText),
  armor_class: number,
  ...each(
    SCORES.map((score) => `ability_score_${score}` as const),
    number,
  ),
  ...each(
    SCORES.map((score) => `saving_throw_${score}` as const),
    maybeNumber,
  ),
  ...each(
    SKILLS.map((skill) => `skill_bonus_${skill}` as const),
    maybeNumber,
  ),
  ...each(
    SENSES.map((sense) => `${sense}_range` as const),
    maybeNumber,
  ),
  ...each([...SPEEDS, 'initiative_bonus', 'passive_perception', 'experience_points_integer'], maybeNumber),
  hover: flag,
  ...each(HARMS, maybeList(text)),
  ...each(
    HARMS.map((harm) => `${harm}_display` as const),
    maybeText,
  ),
  challenge_rating: v.nullish(numberOrText),
  challenge_rating_decimal: v.nullish(numberOrText),
});
const trait = record({ name, desc: maybeText, parent: numberOrText });
const action = record({
  name,
  desc: maybeText,
  parent: numberOrText,
  action_type: v.nullish(text, 'ACTION'),
  ...each(['uses_type', 'limited_to_form'], maybeText),
  ...each(['uses_param', 'order_in_statblock', 'legendary_action_cost'], maybeNumber),
});
const spell = record({
  name,
  level: number,
  ...each(
    ['document', 'desc', 'higher_level', 'school', 'casting_time', 'range_text', 'duration', 'material_specified'],
    maybeText,
  ),
  ...each(['ritual', 'concentration', 'verbal', 'somatic', 'material'], flag),
});
const document = record({ name, author: maybeText, permalink: maybeText, licenses: maybeList(text) });

type Action = v.InferOutput<typeof action>['fields'];

function withUses({ name: title, desc, uses_type: type, uses_param: uses, ...rest }: Action): Feat {
  const cost = rest.action_type === 'LEGENDARY_ACTION' ? (rest.legendary_action_cost ?? 1) : 1;
  const recharge = uses ? `Recharge ${uses}${uses < 6 ? '–6' : ''}` : 'Recharges after a rest';
  const limit = type === 'PER_DAY' ? `${uses ?? 1}/Day` : type.startsWith('RECHARGE') && recharge;
  const note = listed([limit, cost > 1 && `Costs ${cost} Actions`, rest.limited_to_form]);
  return { name: title.includes('(') ? title : withNote(title, note), desc };
}

function blockOf(own: v.InferOutput<typeof creature>['fields'], traits: Feat[], actions: Action[]): Block {
  const feet = (label: string, value: number | null | undefined) => (value ? `${label} ${value} ft.`.trim() : '');
  const saves = SCORES.map((score) => {
    const bonus = own[`saving_throw_${score}`];
    const isTrained = typeof bonus === 'number' && bonus !== modifierOf(own[`ability_score_${score}`]);
    return isTrained && `${capitalised(score.slice(0, 3))} ${signed(bonus)}`;
  });
  const skills = SKILLS.map((skill) => {
    const bonus = own[`skill_bonus_${skill}`];
    return typeof bonus === 'number' && `${capitalised(skill.replaceAll('_', ' '))} ${signed(bonus)}`;
  });
  const harms = HARMS.map((harm): [string, string] => [
    harm.split('_').map(capitalised).join(' '),
    own[`${harm}_display`] || listed(own[harm]),
  ]);
  const senses = SENSES.map((sense) => feet(sense, own[`${sense}_range`]));
  const ordered = actions.toSorted((a, b) => (a.order_in_statblock ?? 0) - (b.order_in_statblock ?? 0));
  const byType = groupBy(ordered, ({ action_type: type }) => (type in HEADINGS ? type : 'ACTION'));
  const headed = Object.entries(HEADINGS).map(([type, heading]): [string, Feat[]] => [
    heading,
    byType.get(type)?.map(withUses) ?? [],
  ]);
  return fifthEditionBlock({
    ...own,
    armour: withNote(own.armor_class, own.armor_detail),
    hp: own.hit_points,
    hitDice: own.hit_dice,
    speed: listed([...SPEEDS.map((way) => feet(way === 'walk' ? '' : way, own[way])), own.hover && 'hover']),
    initiative: own.initiative_bonus,
    score: (score) => own[`ability_score_${score}`],
    details: {
      'Saving Throws': listed(saves),
      Skills: listed(skills),
      ...Object.fromEntries(harms),
      Senses: listed([...senses, own.passive_perception ? `passive Perception ${own.passive_perception}` : '']),
      Languages: own.languages_desc,
    },
    challenge: own.challenge_rating ?? own.challenge_rating_decimal ?? '',
    xp: own.experience_points_integer,
    feats: { Traits: traits, ...Object.fromEntries(headed) },
  });
}

const markdownOf = (own: v.InferOutput<typeof spell>['fields']) =>
  spellMarkdown({
    ...own,
    isRitual: own.ritual === true,
    castingTime: own.casting_time.replace(/^(\d+)(?=\p{L})/u, '$1 ').replace('-', ' '),
    range: own.range_text,
    components: withNote(listed([own.verbal && 'V', own.somatic && 'S', own.material && 'M']), own.material_specified),
    needsConcentration: own.concentration === true,
    higherLevels: own.higher_level,
  });

function creditOf({ name: title, author, permalink, licenses }: v.InferOutput<typeof document>['fields']): Credit {
  const licence = licenses
    .join(', ')
    .replace('cc-by-40', 'CC BY 4.0, https://creativecommons.org/licenses/by/4.0/legalcode');
  const parts = [`From ${title}`, author && `by ${author}`, permalink];
  return { id: title, text: `${listed(parts)}.${licence && ` Licence: ${licence}`}` };
}

export function readOpen5e(records: Records): Collection {
  const read = <Schema extends v.GenericSchema>(model: string, schema: Schema) =>
    records.take((given) => given.model === `api_v2.${model}`, schema);
  const byParent = <One extends { parent: unknown }>(all: { fields: One }[]) =>
    groupBy(
      all.map((one) => one.fields),
      ({ parent }) => String(parent),
    );
  const credits = new Map(read('document', document).map(({ pk, fields: own }) => [pk, creditOf(own)]));
  const traits = byParent(read('creaturetrait', trait));
  const actions = byParent(read('creatureaction', action));
  const monsters = read('creature', creature).map(({ pk, fields: own }) => ({
    name: own.name,
    aliases: aliasesOf(own.name),
    system: '5e' as const,
    credit: credits.get(own.document),
    block: () => blockOf(own, traits.get(String(pk)) ?? [], actions.get(String(pk)) ?? []),
  }));
  const terms = read('spell', spell).map(({ fields: own }) => ({
    kind: 'spell' as const,
    name: own.name,
    credit: credits.get(own.document),
    markdown: () => markdownOf(own),
  }));
  return { monsters, terms };
}
