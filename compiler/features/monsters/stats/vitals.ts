import type { Monster } from '../../../../runtime/contract/adventure';
import type { Notation } from '../../../../runtime/contract/dice';
import { isRollable, toNotation } from '../../../../runtime/dice/dice';
import { wordsFor } from '../../../core/languages';
import { HIT_POINTS_LABEL, kindOf } from '../../../outline/stat-labels';
import type { Stat } from '../../../outline/stat-line';

/** `3d4 + 6` or `2W6` */
const DICE = /^(\d{0,3})[dwkк](\d{1,3})(?: ?([-+−–]) ?(\d{1,4}))?/i;
/** `13`, or one for each creature: `4, 5, 6` or `7, 2x 5` */
const NUMBERS = String.raw`(?:\d{1,2}[x×] ?)?\d{1,5}(?![\ddwkк])(?:, ?(?:\d{1,2}[x×] ?)?\d{1,5}(?=\s*(?:[,.;)]|$)))*`;
const VITALITY = new Set(wordsFor('stats', 'vitality'));
const OPENING_NUMBERS = new RegExp(`^${NUMBERS}`, 'i');
/** `1d6 (3)` */
const AVERAGE = /\((\d{1,5})\)/;
/** The hit points in `2+2 (11hp)` or `1 (hp 4, 5)`. */
const BESIDE_HIT_DICE = new RegExp(
  String.raw`[(, ](?:(\d{1,5}(?:[,/] ?\d{1,5}){0,99}) ?${HIT_POINTS_LABEL}|${HIT_POINTS_LABEL}:? ?(${NUMBERS}))(?!\p{L})`,
  'iu',
);
/** `3`, `3+1`, `1-1` or `4**+2`; the stars count special abilities. */
const WHOLE_DICE = /^(\d{1,3})\**(?: ?([-+−–]) ?(\d{1,3}))?/;
/** `½`, `1/2` or `0.5` */
const PART_OF_A_DIE = /^(?:(½|0[.,]5)|¼|1\/([2-8]))/;

function rollable(text: string): Notation | null {
  const notation = toNotation(text);
  return isRollable(notation) ? notation : null;
}

function diceIn(value: string): Notation | null {
  const [found, count = '', sides = '', sign = '', bonus = ''] = DICE.exec(value) ?? [];
  return found ? rollable(`${count}d${sides}${sign}${bonus}`) : null;
}

function hitDiceOf(value: string, sides: number): Notation | null {
  const written = diceIn(value);
  if (written) return written;
  const [part, half, divisor = half ? 2 : 4] = PART_OF_A_DIE.exec(value) ?? [];
  if (part) return rollable(`1d${Math.ceil(sides / Number(divisor))}`);
  const [whole, count = '', sign = '', bonus = ''] = WHOLE_DICE.exec(value) ?? [];
  if (!whole) return null;
  return rollable(count === '0' ? `1d${Math.ceil(sides / 2)}` : `${count}d${sides}${sign}${bonus}`);
}

/** What a creature's trackers start from. `sides` is the size of a hit die. */
export function vitalsOf(stats: readonly Stat[], sides: number): Pick<Monster, 'hp' | 'hitDice'> {
  const valueOf = (kind: string) => stats.find(({ label }) => kindOf(label) === kind)?.value.trim() ?? '';
  const dice = valueOf('hit dice');
  const vitality = dice ? '' : (stats.find(({ label }) => VITALITY.has(label.toLowerCase()))?.value ?? '');
  const points = (valueOf('hit points') || vitality).replace(/^(\d{1,2}),(\d00)\b/, '$1$2');
  const beside = dice ? BESIDE_HIT_DICE.exec(dice) : null;
  const written = OPENING_NUMBERS.exec(points)?.[0] ?? AVERAGE.exec(points)?.[1] ?? beside?.[1] ?? beside?.[2] ?? '';
  const hp = [...written.matchAll(/(?:(\d+)[x×] ?)?(\d+)/gi)]
    .flatMap(([, times = 1, value]) => Array<number>(Number(times)).fill(Number(value)))
    .filter((value) => value > 0);
  return { hp, hitDice: hitDiceOf(dice, sides) ?? diceIn(points.replace(/^\d+ ?\(/, '')) };
}
