import { DICE } from './dice';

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

const WORD = `(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(0, 9).join('|')}))?|${SMALL.join('|')}`;
const GROUP = String.raw`(?:half (?:an? )?|an? |two |three )?dozen|(?:an? )?(?:pair|couple|trio) of|both`;
/** `3`, `3x`, `three`, `a pair of`, and those that only play can settle: `1d4`, `2-5`. */
const COUNT = String.raw`${DICE}|\d+ ?[-–] ?\d+|\d+(?:,\d{3})*(?: ?[x×])?|${GROUP}|${WORD}`;

const LEADING = new RegExp(String.raw`^(?:the )?(?:(${COUNT})|an?|the) (.+)$`, 'iu');
/** `goblins x3` or `goblins (3)` */
const TRAILING = /^(.+?) (?:[x×] ?(\d+)|\([x×]?(\d+)\))$/i;
const BEFORE = new RegExp(String.raw`(?:^|[\s(])(${COUNT}) $`, 'iu');
/** Numbers that count something else. */
const LABELLED = /\b(?:area|room|level|floor|turn|round|day|page|hex|dc|ac) \d+ $/i;

/** Null where the count is left to chance. */
function valueOf(count: string): number | null {
  if (/^[\d,]+ ?[x×]?$/i.test(count)) return Number(count.replace(/\D/g, ''));
  if (/[\d%]/.test(count)) return null;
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
export function splitCount(text: string): { count: number | null; name: string } {
  const [, leading, name] = LEADING.exec(text) ?? [];
  if (name) return { count: leading ? valueOf(leading) : null, name };
  const [, first, times, bracketed] = TRAILING.exec(text) ?? [];
  return first ? { count: Number(times ?? bracketed), name: first } : { count: null, name: text };
}

/** The count that ends the text before a name. */
export function countBefore(text: string): number | null {
  const end = text.slice(-40).replace(/\s+/g, ' ');
  const count = LABELLED.test(end) ? undefined : BEFORE.exec(end)?.[1];
  return count ? valueOf(count) : null;
}
