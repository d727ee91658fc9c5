import type { Monster, StatRole } from '../../contract/adventure';
import type { Notation } from '../../contract/dice';
import { plainText } from '../../contract/prose';
import type { SystemSession } from '../system/rules';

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

/** Even odds, near enough, on 2d6. */
const USUAL_MORALE = { score: 7, dice: '2d6' };

/** An old-school creature has morale unless its block says something else of it, such as "never flees". */
export const moraleIn = ({ system }: SystemSession, monster: Monster | undefined) =>
  moraleOf(monster) ?? (system?.name === 'old-school' && !field(monster, 'morale') ? USUAL_MORALE : null);
