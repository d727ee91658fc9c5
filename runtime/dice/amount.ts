import type { Notation } from '../contract/dice';
import { isRollable, rollDice } from './dice';
import type { Random } from './random';

/** A number, or dice such as `d6 + 1`. Null for anything else. */
export function readAmount(typed: string): number | Notation | null {
  const text = typed.toLowerCase().replace(/\s/g, '').replace(/[×x]/, '*');
  if (/^\d{1,6}$/.test(text)) return Number(text);
  const notation = text.replace(/(?<!\d)d/g, '1d');
  return notation.includes('d') && isRollable(notation) ? notation : null;
}

/** A number as it is, or what dice come to, but never below `least`. */
export const rollAmount = (amount: number | Notation, least: number, random: Random): number =>
  Math.max(least, typeof amount === 'string' ? rollDice(amount, random).total : amount);
