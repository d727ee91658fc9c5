import type { Countable, Monster } from '../../../runtime/contract/adventure';
import { plainText } from '../../../runtime/contract/prose';

const TIMES = ['once', 'twice', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const SPAN = '(?:day|night|rest|fight|battle|combat|encounter|hour|turn|week|scene|short|long)';
const SUPPLY = '(?:slots?|uses|charges|doses)';
/** `3/day`, `2× per day`, `three times a night`, `4 slots` */
const USES = new RegExp(
  String.raw`\b(\d{1,2}|${TIMES.join('|')})(?:(?: times| ?[x×])? ?(?:/ ?|(?:an?|per|each) )${SPAN}| ${SUPPLY})`,
  'gi',
);
const SIGN_OF_USES = new RegExp(`[/ ](?:${SPAN}|${SUPPLY})`, 'i');
/** `Curdle` of `Curdle: three times a night`, or `Web` of `Web (2/day)`. */
const NAMED = /\p{L}[\p{L}'’ -]{0,24}|\d\p{L}+ level/u;

/** `(Recharge 5–6)`, or `(Recharges after a Short or Long Rest)` */
const RECHARGE = /\(recharges? (?:on (?:a )?)?([1-6])?/i;
const LEGENDARY_HEADING = /^legendary actions:?$/im;
/** `can take 2 legendary actions`, or `Legendary Action Uses: 2` */
const LEGENDARY_COUNT = /(\d) legendary actions|legendary action uses: (\d)/i;
const USUAL_LEGENDARY_ACTIONS = 3;
/** `1/day each: fly, sleep` */
const EACH = /^\W*(\d)\/day each: (.+)/i;
/** Before the second count of `3/Day, or 4/Day in Lair`, which is the same ability’s. */
const ALTERNATIVE = /\bor $/i;

/** `At will: light 3/day each: fly, sleep 1/day: geas` is three lists that were run together. */
const splitSpellLists = (line: string) =>
  /at will:|\/day each:/i.test(line) ? line.split(/[,;.]? (?=\d\/day(?: each)?:)/i) : [line];

function usesIn(line: string, label: string): Countable[] {
  const [, each, spells] = EACH.exec(line) ?? [];
  if (spells) {
    const names = spells.replace(/ ?\([^)]*\)/g, '').split(/, ?/);
    return names.map((name) => ({ label: name.trim(), max: Number(each), renews: 'rest' }));
  }
  const recharge = RECHARGE.exec(line);
  const ability = recharge && NAMED.exec(line)?.[0].trim();
  if (ability) return [{ label: ability, max: 1, renews: Number(recharge[1]) || 'rest' }];
  if (!SIGN_OF_USES.test(line)) return [];
  return [...line.matchAll(USES)].flatMap(({ 1: times = '', index }, i) => {
    const before = line.slice(0, index);
    if (i > 0 && ALTERNATIVE.test(before)) return [];
    const own = i > 0 || label ? before.split(/[,;.]/).at(-1) : before;
    const name = NAMED.exec(own ?? '')?.[0] ?? (label || NAMED.exec(line.slice(line.indexOf(':') + 1))?.[0]);
    const max = Number(times) || TIMES.indexOf(times.toLowerCase()) + 1;
    return { label: name?.trim() ?? 'uses', max, renews: 'rest' };
  });
}

function legendaryIn(text: string): Countable[] {
  const [, before, after] = LEGENDARY_COUNT.exec(text) ?? [];
  const max = Number(before ?? after ?? (LEGENDARY_HEADING.test(text) ? USUAL_LEGENDARY_ACTIONS : 0));
  return [{ label: 'Legendary actions', max, renews: 'turn' }];
}

/** The numbers in a stat block that could be counted down: its uses first, then its scores. */
export function countablesOf({ fields, abilities }: Pick<Monster, 'fields' | 'abilities'>): Countable[] {
  const text = abilities.map(plainText).join('\n');
  const uses = [
    ...text
      .split('\n')
      .flatMap(splitSpellLists)
      .flatMap((line) => usesIn(line.replace(/^Variant: /, ''), '')),
    ...fields.flatMap(({ label, value }) => usesIn(plainText(value), label)),
    ...legendaryIn(text),
  ];
  const scores = fields.flatMap(({ label, value, role }) => {
    const max = Number(/^\d{1,4}(?![\dd×x/]| ?[×x] )/.exec(plainText(value))?.[0]);
    return label && max && !role?.startsWith('hit') ? { label, max } : [];
  });
  return [...uses, ...scores].filter(
    (one, i, all) => one.max > 0 && all.findIndex(({ label }) => label === one.label) === i,
  );
}
