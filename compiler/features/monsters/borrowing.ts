import { foldName } from '../../core/names';
import { singular, type Bestiary } from './bestiary';
import type { MonsterDraft } from './draft';
import type { Lender } from './lender';

/** A lender that gives nothing for a name which could mean one of the adventure's own stat blocks. */
export type Borrower = Pick<Lender, 'find' | 'borrow'>;

export function borrowerOf(own: Bestiary, lender: Lender): Borrower {
  function find(name: string): MonsterDraft | undefined {
    const lent = lender.find(name);
    return lent && !own.find(name) && !own.find(lent.name) && !own.findByLastWord(name) ? lent : undefined;
  }
  return { find, borrow: (name) => find(name) && lender.borrow(name) };
}

/** Names that are the same for one and for many. */
const UNCHANGING = /(?:folk|fish|spawn|\b(?:drow|duergar|sahuagin|deer|elk|oni|magmin|merrow|azer|djinn|efreet))$/;

export function isPluralName(name: string): boolean {
  // In `swarm of rats` the first noun decides.
  const head = foldName(name).replace(/ (?:of|at|in) .*/, '');
  return singular(head) !== head || UNCHANGING.test(head);
}

const NAME_WORDS = /^\p{L}[\p{L}'’-]*(?: \p{L}[\p{L}'’-]*){0,3}/u;
/** Words that may describe a creature and leave it the same one, unlike `dire` or `stone`. */
const HARMLESS = /^(?:more|other|additional|hungry|angry|drunk(?:en)?|bored|armed|hostile|sleeping|hidden|waiting) /i;
/** After a singular, what shows that it describes no other noun, as it does in `one spider egg`. */
const ENDS_PHRASE =
  /^(?:$|[^\p{L}\s'’-]|\s+(?:$|\P{L}|(?:\p{L}+(?:ing|ed)|and|or|with|who|that|in|on|at|from|is|will|can)\b))/u;
const VERB = /^\s+\p{L}+s\b/u;

/**
 * The monster whose name opens this text, in the form that so many of it would take.
 * `any` is for a text with no count, where a singular must end its phrase.
 */
export function nameAtStart(
  text: string,
  number: 'one' | 'many' | 'any',
  lender: Pick<Lender, 'find'>,
): { name: string; start: number } | undefined {
  const start = HARMLESS.exec(text)?.[0].length ?? 0;
  const words = NAME_WORDS.exec(text.slice(start).replaceAll('\n', ' '))?.[0].split(' ') ?? [];
  const name = words.map((_, i) => words.slice(0, words.length - i).join(' ')).find((some) => lender.find(some));
  if (name === undefined) return undefined;
  const after = text.slice(start + name.length);
  const isOne = ENDS_PHRASE.test(after) || (number === 'one' && VERB.test(after));
  const fits = isPluralName(name) || (number !== 'many' && isOne);
  return fits ? { name, start } : undefined;
}
