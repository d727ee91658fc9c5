import { wordsByLanguage } from '../../core/languages';
import type { Count } from '../../../runtime/contract/prose';
import { toNotation, isRollable } from '../../../runtime/dice/dice';
import { DICE } from '../../../runtime/dice/written-dice';
import { UNIT } from '../../prose/references/words';

const SMALL =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const GROUPS = new Map([
  ['pair', 2],
  ['couple', 2],
  ['both', 2],
  ['trio', 3],
  ['dozen', 12],
]);

/** Two to six in every language, with their values. */
const FEW = new Map(
  wordsByLanguage('stats', 'numbers').flatMap((words) => words.map((word, i) => [word, i + 2] as const)),
);

const WORD = `${[...FEW.keys()].join('|')}|(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(0, 9).join('|')}))?|${SMALL.join('|')}`;
const GROUP = String.raw`(?:half (?:an? )?|an? |two |three )?dozen|(?:an? )?(?:pair|couple|trio) of|both`;
/** `3`, `3x`, `three`, `a pair of`, and those that only play can settle: `1d4`, `2-5`. */
const COUNT = String.raw`${DICE}|\d+ ?[-–] ?\d+|\d+(?:,\d{3})*(?: ?[x×])?|${GROUP}|${WORD}`;

const LEADING = new RegExp(String.raw`^(?:the )?(?:(${COUNT})|an?|the) (.+)$`, 'i');
/** `goblins x3` or `goblins (3)` */
const TRAILING = /^(.+?) (?:[x×] ?(\d+)|\([x×]?(\d+|\d*d\d+)\))$/i;
const BEFORE = new RegExp(String.raw`(?:^|[\s(])(${COUNT}) $`, 'i');
/** Numbers that count something else. */
const LABELLED = /\b(?:area|room|level|floor|turn|round|day|page|hex|dc|ac) \d+ $/i;

/** `2-5` is rolled as `1d4+1`. */
function diceOf(count: string): Count {
  const [, low, high] = /^(\d+) ?[-–] ?(\d+)$/.exec(count)?.map(Number) ?? [];
  const notation = low && high ? `1d${high - low + 1}${low > 1 ? `+${low - 1}` : ''}` : toNotation(count);
  return isRollable(notation) ? notation : null;
}

function valueOf(count: string): Count {
  const few = FEW.get(count.toLowerCase());
  if (few) return few;
  if (/^[\d,]+ ?[x×]?$/i.test(count)) return Number(count.replace(/\D/g, ''));
  if (/[\d%]/.test(count)) return diceOf(count);
  return count
    .toLowerCase()
    .split(/[- ]/)
    .reduce((value, word) => {
      if (word === 'half') return 0.5;
      const group = GROUPS.get(word);
      if (group) return (value || 1) * group;
      return value + SMALL.indexOf(word) + 1 + (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : 0);
    }, 0);
}

/** Parts `three harpies` into its count and name. Spaces must be single. */
export function splitCount(text: string): { count: Count; name: string } {
  const [, leading, name] = LEADING.exec(text) ?? [];
  if (name) return { count: leading ? valueOf(leading) : null, name };
  const [, first, times, bracketed] = TRAILING.exec(text) ?? [];
  return first ? { count: valueOf(times ?? bracketed ?? ''), name: first } : { count: null, name: text };
}

/** The count that ends the text before a name. */
export function countBefore(text: string): Count {
  const end = text.slice(-40).replace(/\s+/g, ' ');
  const count = !end.endsWith(' ') || LABELLED.test(end) ? undefined : BEFORE.exec(end)?.[1];
  return count ? valueOf(count) : null;
}

/** Up to three words that describe, as in `four Red Hand `. */
const DESCRIBING = /(?:\p{L}[\p{L}'’-]*,? ){1,3}$/u;
const JOINING =
  /^(?:an?|the|and|or|of|in|on|at|to|by|for|from|with|who|that|which|is|are|was|were|has|have|as|near|\p{Ll}+[^su]s)$/u;

/** As `countBefore`, but words may describe the creatures between their count and their name. */
export function countAcross(text: string): Count {
  const end = text.slice(-80).replace(/\s+/g, ' ');
  const words = DESCRIBING.exec(end)?.[0].trim().split(' ') ?? [];
  let rest = end;
  for (const word of words.reverse()) {
    if (countBefore(rest) !== null || JOINING.test(word) || UNIT.test(word) || word.endsWith(',')) break;
    rest = rest.slice(0, -word.length - 1);
  }
  return countBefore(rest);
}

/** The `x3` that opens the text after a name. A number in brackets there may be an area's key, so only dice count. */
export function countAfter(text: string): Count {
  const [, times, dice] = /^ ?(?:\(?[x×] ?(\d{1,3})\b|\((\d{1,2}d\d{1,2})\):)/.exec(text) ?? [];
  const count = times ?? dice;
  return count ? valueOf(count) : null;
}
