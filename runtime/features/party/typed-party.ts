import { readAmount } from '../../dice/amount';
import type { TypedCharacter } from './rules';

/** `12`, `5/12` or `1d8+2`. Of anything else, such as `12 hp`, the first number. */
export function readHp(typed: string): Pick<TypedCharacter, 'hp' | 'hpLeft'> {
  const [, left, full = typed] = /^\s*(\d{1,6})\s*\/(.+)/.exec(typed) ?? [];
  const hp = (readAmount(full) ?? Number(/\d{1,6}/.exec(full)?.[0])) || null;
  return left ? { hp, hpLeft: Number(left) } : { hp };
}

export const readBonus = (typed: string): number => parseInt(typed.replace('−', '-')) || 0;

/** Names with commas between them are several characters. Each other field has one value for all, or one for each. */
export function readParty([names = '', ...fields]: string[]): TypedCharacter[] {
  return names.split(',').map((name, i, all) => {
    const [hp = '', ac = '', bonus = ''] = fields.map((field) =>
      all.length > 1 && field.includes(',') ? field.split(',')[i] : field,
    );
    return { name, ...readHp(hp), ac, initiative: readBonus(bonus) };
  });
}
