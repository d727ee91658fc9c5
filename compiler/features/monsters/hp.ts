import { MAX_CREATURES, type MentionNode } from '../../../runtime/contract/prose';
import { toNotation, isRollable } from '../../../runtime/dice/dice';
import type { Line, Source } from '../../core/source';
import { DICE } from '../../../runtime/dice/written-dice';

export type Hp = MentionNode['hp'];

const VALUE = String.raw`(?:${DICE}|\d{1,6})(?![\d.]?\d)`;
const VALUES = String.raw`${VALUE}(?:(?:\s*[,;&]\s*(?:and\s+)?|\s+and\s+|\s+)${VALUE})*`;
const LABEL = String.raw`(?:hps?|hit points?)`;
/** More may follow in the brackets: `(HP 4, AC 12)`. */
const END = String.raw`(?:\s+(?:each|apiece))?\s*(?:(?<closed>\))|(?=[,;(]))`;
/** `(HP 4, 3, 2)`, `(hp: 4 each)` or `(HP 1d6)` */
const LABEL_FIRST = new RegExp(String.raw`^\s*\(\s*${LABEL}\s*[:=]?\s*(?<list>${VALUES})${END}`, 'i');
/** `(4 hp)` */
const LABEL_LAST = new RegExp(String.raw`^\s*\(\s*(?<list>${VALUES})\s*${LABEL}${END}`, 'i');
const EACH_VALUE = new RegExp(VALUE, 'gi');

export const looksLikeHp = (text: string) => /^\s*\(\s*hp\b/i.test(text);

/** The hit points that open this text. `text` is what the trackers stand in for: nothing, if the brackets say more. */
export function readHp(text: string): { values: Hp; text: string } | null {
  const opening = /^\s*\(\s*(.)/.exec(text)?.[1];
  if (!opening) return null;
  const match = (/h/i.test(opening) ? LABEL_FIRST : LABEL_LAST).exec(text);
  const { list, closed } = match?.groups ?? {};
  const written = list?.match(EACH_VALUE);
  if (!match || !written) return null;
  const values = written.map((value) => (/^\d+$/.test(value) ? Number(value) : toNotation(value)));
  return values.every((value) => typeof value === 'number' || isRollable(value))
    ? { values, text: closed ? match[0] : '' }
    : null;
}

/** One value serves the whole count. Several values win over it. */
export function trackers(values: Hp, count: number | null, line: Line, source: Source): Hp {
  const [only] = values;
  if (only === undefined) return [];
  if (values.length > 1 && count !== null && count !== values.length)
    source.report(
      'hp-count',
      line,
      `The count is ${count}, but ${values.length} HP values follow, and each gets a tracker. Make them agree.`,
    );
  const creatures = values.length > 1 ? values.length : count || 1;
  if (creatures > MAX_CREATURES)
    source.report(
      'hp-limit',
      line,
      `One mention can track ${MAX_CREATURES} creatures, and this has ${creatures}. Split them into groups.`,
    );
  return Array.from({ length: Math.min(creatures, MAX_CREATURES) }, (_, i) => values[i] ?? only);
}
