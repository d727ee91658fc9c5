import type { Monster } from '../../../runtime/contract/adventure';
import { plainText, type DiceNode, type Prose, type ProseNode } from '../../../runtime/contract/prose';
import { splitText } from '../../prose/finder';
import { CHALLENGE, hasSixScores, modifierOf } from './facts';

type Field = Monster['fields'][number];

const SCORE = /^(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma)$/i;
const SAVES = /^(?:saves|saving throws?)$/i;
const CHECKS = /^(?:skills?|skillsaves|init(?:iative)?)$/i;
const MODIFIER = /(?<![\p{L}\p{N}])[-+−–]\d{1,2}(?![\p{L}\p{N}])/gu;
/** The Fantasy Statblocks plugin lists them with no sign: `dexterity: 5`. */
const SIGN_OPTIONAL = /(?<![\p{L}\p{N}])[-+−–]?\d{1,2}(?![\p{L}\p{N}])/gu;
/** The `Animal Handling` before `+4`. */
const NAME_BEFORE = /(\p{L}[\p{L} ]*?):? ?$/u;
/** The `Bite` of `Bite. Melee attack…` or `Bite (Recharge 6): …` */
const ABILITY_NAME = /^(\p{L}[\p{L}'’ -]{1,30}?)(?: \([^)]*\))?[.:]/u;

function d20(text: string, bonus: number, purpose: string): DiceNode {
  const notation = bonus === 0 ? '1d20' : `1d20${bonus > 0 ? '+' : ''}${bonus}`;
  return { type: 'dice', notation, text, purpose };
}

function withModifiers(value: Prose, pattern: RegExp, purposeOf: (before: string) => string): Prose {
  return value.flatMap((node) =>
    typeof node === 'string'
      ? splitText<ProseNode>(node, pattern, ({ 0: text, index }) => ({
          node: d20(text, Number(text.replace(/[−–]/, '-')), purposeOf(node.slice(0, index))),
        }))
      : [node],
  );
}

function rolledValue({ label, value }: Field, hasChallenge: boolean): Prose {
  const nameIn = (before: string) => NAME_BEFORE.exec(before)?.[1] ?? label;
  const listed = hasChallenge && !/[+−–]/.test(plainText(value)) ? SIGN_OPTIONAL : MODIFIER;
  if (SAVES.test(label)) return withModifiers(value, listed, (before) => `${nameIn(before)} save`);
  if (CHECKS.test(label)) return withModifiers(value, listed, nameIn);
  if (!SCORE.test(label)) return value;
  const score = plainText(value);
  if (hasChallenge && /^\d{1,2}$/.test(score)) return [d20(score, modifierOf(Number(score)), label)];
  // In `14 (+2) +5` the second is its save.
  return withModifiers(value, MODIFIER, (before) => (/[-+−–]\d/.test(before) ? `${label} save` : label));
}

/** Makes the modifiers, saves and skills of a block with six scores roll a d20. */
export function withChecks(fields: Field[]): Field[] {
  if (!hasSixScores(fields)) return fields;
  const hasChallenge = fields.some(({ label }) => CHALLENGE.test(label));
  return fields.map((field) => ({ ...field, value: rolledValue(field, hasChallenge) }));
}

/** Names an ability's dice after it, for the log. */
export function withPurposes(prose: Prose, inherited?: string): Prose {
  const purpose = ABILITY_NAME.exec(plainText(prose))?.[1] ?? inherited;
  return prose.map((node) => {
    if (typeof node === 'string') return node;
    if (node.type === 'dice') return purpose ? { ...node, purpose } : node;
    return node.type === 'element' ? { ...node, children: withPurposes(node.children, purpose) } : node;
  });
}
