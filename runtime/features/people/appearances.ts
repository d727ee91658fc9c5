import type { Adventure, Entry } from '../../contract/adventure';
import { groupBy } from '../../contract/group-by';
import { isPerson } from '../../contract/lookup';
import { memoize } from '../../contract/memoize';
import { plainText } from '../../contract/prose';
import { leadsTo } from '../areas/ways-in';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const NAME_PART = /^\p{Lu}.{2}/u;

const spaced = (text: string) => ` ${text.match(WORD)?.join(' ') ?? ''} `;

/** `Agna Brandt` in `Agna Brandt (the widow)`. */
const bareName = ({ name }: Entry) => name.replace(/\s*(?:[(,:]|\s[–—-]\s).*/, '') || name;

interface Index {
  texts: Map<Entry, string>;
  /** What each person is called, with spaces round it. */
  names: Map<Entry, string[]>;
}

const indexOf = memoize(({ entries }: Adventure): Index => {
  const texts = new Map(entries.map((entry) => [entry, spaced(plainText(entry.prose))]));
  const everything = [...texts.values()].join('');
  const partsOf = (entry: Entry) => bareName(entry).match(WORD) ?? [];
  const uses = groupBy(
    entries.flatMap((entry) => [...new Set(partsOf(entry))]),
    (part) => part,
  );
  // A first name is enough, unless another entry has it too or it is a common word, as `Old` and `Captain` are.
  const isOwn = (part: string) =>
    NAME_PART.test(part) && uses.get(part)?.length === 1 && !everything.includes(` ${part.toLowerCase()} `);
  const namesOf = (person: Entry) => [bareName(person), ...partsOf(person).filter(isOwn)].map(spaced);
  return { texts, names: new Map(entries.filter(isPerson).map((person) => [person, namesOf(person)])) };
});

function appearsIn(person: Entry, entry: Entry, adventure: Adventure): boolean {
  const { names, texts } = indexOf(adventure);
  const isNamed = names.get(person)?.some((name) => name.trim() && texts.get(entry)?.includes(name));
  return (entry !== person && !!isNamed) || leadsTo(entry, person);
}

/** The entries that name a person or link to them, the areas first. */
export const appearancesOf = (person: Entry, adventure: Adventure): Entry[] =>
  adventure.entries
    .filter((entry) => appearsIn(person, entry, adventure))
    .sort((a, b) => Number(b.kind === 'area') - Number(a.kind === 'area'));

export const peopleIn = (entry: Entry, adventure: Adventure): Entry[] =>
  adventure.entries.filter((person) => isPerson(person) && appearsIn(person, entry, adventure));
