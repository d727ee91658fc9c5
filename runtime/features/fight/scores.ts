import type { Monster, StatRole } from '../../contract/adventure';
import type { Notation } from '../../contract/dice';
import { plainText } from '../../contract/prose';

/** The value of the first field that has this role. */
function field(monster: Monster | undefined, wanted: StatRole): string {
  const found = monster?.fields.find(({ role }) => role === wanted);
  return plainText(found?.value ?? []).replace(/[−–]/g, '-');
}

/** `14` of `14 (hide)`, and both numbers of `7 [12]`. */
export const armourOf = (monster: Monster | undefined): string =>
  /-?\d+(?: ?\[\d+\])?/.exec(field(monster, 'armour'))?.[0] ?? '';

/** The score, and the dice that must not beat it: its size tells which game it comes from. */
export function moraleOf(monster: Monster | undefined): { score: number; dice: Notation } | null {
  const score = Number(/^[^\d+-]*(\d{1,3})(?![\dd])/.exec(field(monster, 'morale'))?.[1]);
  return score ? { score, dice: score <= 12 ? '2d6' : score <= 20 ? '2d10' : '1d100' } : null;
}
