import type { Facts, Monster } from '../../../runtime/contract/adventure';
import { plainText, walk } from '../../../runtime/contract/prose';
import { nameOfOne } from './bestiary';
import { countablesOf } from './countables';

type Block = Pick<Monster, 'name' | 'fields' | 'abilities'>;

const SQUARES: Record<string, number> = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };
const SIZE = new RegExp(String.raw`^(?:${Object.keys(SQUARES).join('|')})\b`, 'i');

const XP_OF_FRACTIONS: Record<string, number> = { '1/8': 25, '1/4': 50, '1/2': 100, '⅛': 25, '¼': 50, '½': 100 };
/** By challenge rating, from 0. */
const XP = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
  20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d{1,6}`;
/** `(1,100 XP)` or `XP 450; PB +2` */
const XP_BESIDE = new RegExp(String.raw`(${AMOUNT}) ?XP\b|\bXP:? (${AMOUNT})`, 'i');
export const CHALLENGE = /^(?:cr|challenge(?: rating)?)$/i;

/** The value of the first field with such a label. */
function valueOf({ fields }: Block, label: RegExp): string {
  return plainText(fields.find((field) => label.test(field.label))?.value ?? []).replace(/[−–]/g, '-');
}

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** Games with fewer scores roll under them, and add nothing. */
export const hasSixScores = (fields: readonly { label: string }[]): boolean =>
  [/^dex/i, /^con/i, /^wis/i].every((score) => fields.some(({ label }) => score.test(label)));

/** The block's own bonus, else the one beside DEX, else the one that its DEX gives. */
function initiativeOf(block: Block): number {
  const dexterity = valueOf(block, /^(?:dex(?:terity)?|d)$/i);
  const written = /[-+]\d{1,2}\b/.exec(`${valueOf(block, /^init/i)} ${dexterity}`)?.[0];
  if (written) return Number(written);
  return /^\d{1,2}$/.test(dexterity) && hasSixScores(block.fields) ? modifierOf(Number(dexterity)) : 0;
}

export const xpOfChallenge = (rating: string): number | undefined => XP_OF_FRACTIONS[rating] ?? XP[Number(rating)];

function xpOf(block: Block): number | undefined {
  const challenge = valueOf(block, CHALLENGE);
  const [, before, after] = XP_BESIDE.exec(challenge) ?? [];
  // `CL/XP 3/60` gives the level first.
  const own = new RegExp(String.raw`^(?:\w+/)?(${AMOUNT})`).exec(valueOf(block, /^(?:cl\/)?xp(?: value)?$/i))?.[1];
  const written = own ?? before ?? after;
  if (written) return Number(written.replaceAll(',', ''));
  const [rating = ''] = /^[\d/⅛¼½]+/.exec(challenge) ?? [];
  return rating ? xpOfChallenge(rating) : undefined;
}

function sizeOf(block: Block): number | undefined {
  const [word = ''] = SIZE.exec(valueOf(block, /^size$/i) || valueOf(block, /^(?:type)?$/i)) ?? [];
  return SQUARES[word.toLowerCase()];
}

/** Under the heading "Actions", or else from the first attack. A short block is all in view as it is. */
function firstActionOf({ fields, abilities }: Block): number | undefined {
  const headed = abilities.findIndex((ability) => /^actions:?$/im.test(plainText(ability)));
  if (headed >= 0) return headed;
  const attack = abilities.findIndex((ability) =>
    walk(ability).some((node) => node.type === 'dice' && node.notation.startsWith('1d20')),
  );
  return attack >= 0 && hasSixScores(fields) ? attack : undefined;
}

export function factsOf(block: Block): Facts {
  const numbers = countablesOf(block);
  const facts: Facts = {
    singular: nameOfOne(block.name),
    size: sizeOf(block),
    initiative: initiativeOf(block) || undefined,
    xp: xpOf(block),
    numbers: numbers.length > 0 ? numbers : undefined,
    firstAction: firstActionOf(block),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined));
}
