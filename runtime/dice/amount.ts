import type { Notation } from '../contract/dice';
import { rollDice } from './dice';
import type { Random } from './random';

/** A number as it is, or what dice come to, but never below `least`. */
export const rollAmount = (amount: number | Notation, least: number, random: Random): number =>
  Math.max(least, typeof amount === 'string' ? rollDice(amount, random).total : amount);
