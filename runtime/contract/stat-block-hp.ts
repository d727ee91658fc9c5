// A rebuild and the trackers must agree on these, or wounds follow the wrong creatures.
import type { Monster } from './adventure';
import { MAX_CREATURES, type MentionNode } from './prose';

type Hp = MentionNode['hp'];

/** Its hit points, else its hit dice. Empty where it gives neither. */
export const statBlockHp = (monster: Monster | undefined): Hp =>
  monster?.hp.length ? monster.hp : monster?.hitDice ? [monster.hitDice] : [];

/** One value for each creature. The list starts again where it runs out. */
export const repeatHp = (hp: Hp, size: number): Hp =>
  Array.from({ length: Math.min(size, MAX_CREATURES) }, (_, i) => hp[i % hp.length] ?? 1);
