import type { Part } from './inflect';
import { resultText } from './perhaps';
import { JOINING_WORD, PLURAL, singular } from './singular';

/** A stat block, by the ways it may be written in lower case. */
interface Known {
  id: string;
  forms: readonly string[];
}

interface Sighting {
  monster: string;
  start: number;
  end: number;
}

const LETTER = /[\p{L}\p{N}]/u;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER = String.raw`(?<![\p{L}\p{N}]|\d[.,])(\d{1,4}|${NUMBER_WORDS.join('|')})`;
/** What a number measures when it isn't counting creatures. */
const MEASURE = String.raw`(?:[gscpe]p|xp|hp|hd|ft|feet|foot|gold|silver|copper|damage|(?:coin|gem|turn|round|minute|hour|day|week|year|mile|yard|metre|meter|inche|pound|point|time|piece|ration|arrow|potion|scroll|torche|dose|room|level|square|hexe)s?)(?!\p{L})`;
const WORD = String.raw`(?!${MEASURE}|${JOINING_WORD})\p{L}[\p{L}'’-]*`;
/** The `3 very hungry ` before `wolves`. */
const COUNT_BEFORE = new RegExp(String.raw`${NUMBER} ?(?:[x×] ?)?(?:${WORD},? ){0,3}$`, 'iu');
/** The ` (3)` or ` × 3` after it. */
const COUNT_AFTER = /^ ?(?:\((\d{1,3})\)|[x×] ?(\d{1,3})\b)/;
/** `5 drowned rats` */
const COUNTED = new RegExp(String.raw`${NUMBER} (?:[x×] )?(${WORD}(?: ${WORD}){0,3})`, 'giu');
/** What else a table counts. Only the last word of a name decides, so bone golems are still creatures. */
const THINGS =
  /\b(?:candle|torch|lantern|lamp|key|bottle|flask|vial|jar|pot|jug|cup|bowl|plate|spoon|book|tome|letter|map|rope|chain|spike|nail|bone|skull|footprint|track|sack|bag|barrel|keg|crate|box|chest|pearl|jewel|ring|bead|ingot|stone|bolt|dart|dagger|knive|sword|spear|axe|shield|cloak|boot|blanket|fur|pelt|egg|apple|loave|cheese|berry|herb|door|step|stair|pillar|coffin|urn|bed)$/i;

const valueOf = (number: string) =>
  /\d/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number.toLowerCase()) + 1;

const leaves = (parts: readonly Part[]): Part[] =>
  parts.flatMap((part) => (typeof part === 'object' && 'parts' in part ? leaves(part.parts) : part));

/** Those that the compiler marked, then those that the words name, the longest name first. */
function sightings(parts: readonly Part[], monsters: readonly Known[]): Sighting[] {
  const found: Sighting[] = [];
  let text = '';
  for (const part of leaves(parts)) {
    const start = text.length;
    text += resultText([part]).replaceAll('İ', 'i').toLowerCase();
    if (typeof part === 'object' && part.type === 'monster')
      found.push({
        monster: part.monster,
        start: start + (/^\d+ ?/.exec(part.text)?.[0].length ?? 0),
        end: text.length,
      });
  }
  const forms = monsters.flatMap(({ id, forms }) =>
    forms.filter((form) => form && text.includes(form)).map((form) => ({ id, form })),
  );
  for (const { id, form } of forms.toSorted((a, b) => b.form.length - a.form.length))
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + 1)) {
      const end = start + form.length;
      const isWhole =
        !LETTER.test(text.charAt(start - 1) + text.charAt(end)) && !/^['’]s/.test(text.slice(end, end + 2));
      if (isWhole && !found.some((other) => other.start < end && start < other.end))
        found.push({ monster: id, start, end });
    }
  return found.toSorted((a, b) => a.start - b.start);
}

/** The stat blocks that a result names, each with its count, or 1. Naming one again without a count adds none. */
export function monstersIn(parts: readonly Part[], monsters: readonly Known[]): { monster: string; count: number }[] {
  const text = resultText(parts);
  const all = sightings(parts, monsters).map(({ monster, start, end }, i, seen) => {
    const before = COUNT_BEFORE.exec(text.slice(Math.max(seen[i - 1]?.end ?? 0, start - 60), start))?.[1];
    const after = COUNT_AFTER.exec(text.slice(end, end + 8));
    return { monster, number: before ?? after?.[1] ?? after?.[2] };
  });
  return all
    .filter((one, i) => one.number ?? !all.some((other, j) => other.monster === one.monster && (other.number ?? j < i)))
    .map(({ monster, number = '1' }) => ({ monster, count: valueOf(number) }));
}

/**
 * Counted creatures that have no stat block, as in "5 drowned rats". Other things are counted in the same way,
 * so outside a table of encounters only a plural that opens the result is taken for one.
 */
export function strangersIn(
  parts: readonly Part[],
  monsters: readonly Known[],
  isEncounter: boolean,
): { name: string; count: number }[] {
  const [text, known] = [resultText(parts), sightings(parts, monsters)];
  return [...text.matchAll(COUNTED)].flatMap(({ 0: whole, 1: number = '', 2: phrase = '', index }) => {
    const [words, count] = [phrase.split(' '), valueOf(number)];
    const noun = words.findIndex((word) => PLURAL.test(word));
    const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
    const opens = !LETTER.test(before);
    const isListed = /(?:[,;:+&]|\b(?:and|by|plus)) $/i.test(before);
    const isCreature = isEncounter
      ? opens || (noun >= 0 && (isListed || known.length === 0))
      : opens && (noun >= 0 || count === 1);
    if (
      !isCreature ||
      after.startsWith(' of ') ||
      known.some(({ start, end }) => start < index + whole.length + 2 && index < end)
    )
      return [];
    const verb = words.findIndex((word, i) => i > 0 && word.endsWith('ing'));
    const name = words.slice(0, noun >= 0 ? noun + 1 : verb > 0 ? verb : undefined).join(' ');
    const one = singular(name);
    return THINGS.test(one) ? [] : { name: name.charAt(0).toUpperCase() + one.slice(1), count };
  });
}
