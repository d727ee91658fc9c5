import type { Findable } from './findable';
import { wordsOf } from './words';

/** One word of a findable's title or text. */
export interface Occurrence {
  found: Findable;
  term: string;
  isInTitle: boolean;
  /** Grows with each use, and is greater in a short text than in a long one. */
  weight: number;
}

const TITLE_WEIGHT = 4;
const SHORTEST_WITH_TYPO = 4;

export const isNote = ({ kind }: Findable): boolean => kind === 'note' || kind === 'log note';

/** The term is the word with one letter changed, added or dropped, or starts with it with two letters swapped. */
function isTypoOf(word: string, term: string): boolean {
  let same = 0;
  while (same < word.length && word[same] === term[same]) same++;
  const typed = word.slice(same);
  const meant = term.slice(same);
  return (
    typed.slice(1) === meant.slice(1) ||
    typed === meant.slice(1) ||
    typed.slice(1) === meant ||
    (typed.length > 1 && meant.startsWith(typed.charAt(1) + typed.charAt(0) + typed.slice(2)))
  );
}

/** Where each word stands. */
export class WordIndex {
  #occurrences = new Map<string, Occurrence[]>();

  add(found: Findable): void {
    // A note is found by what it says, or it would double every hit on its area's name.
    if (!isNote(found)) this.#addWords(found, wordsOf(found.title), true);
    this.#addWords(found, wordsOf(found.text), false);
  }

  /** The word itself, what starts with it, and what is one typo from it. */
  lookUp(word: string): Occurrence[] {
    const forgivesTypo = word.length >= SHORTEST_WITH_TYPO && !/\d/.test(word);
    // A letter or a number starts too many words of the text to be worth listing.
    const startsTitlesOnly = word.length < 2 || /^\d+$/.test(word);
    const matches: Occurrence[][] = [];
    for (const [term, occurrences] of this.#occurrences) {
      if (!term.startsWith(word) && !(forgivesTypo && isTypoOf(word, term))) continue;
      matches.push(startsTitlesOnly && term !== word ? occurrences.filter(({ isInTitle }) => isInTitle) : occurrences);
    }
    return matches.flat();
  }

  #addWords(found: Findable, terms: string[], isInTitle: boolean): void {
    const weight = (isInTitle ? TITLE_WEIGHT : 1) / Math.sqrt(terms.length);
    for (const term of terms) {
      const occurrences = this.#occurrences.get(term) ?? [];
      this.#occurrences.set(term, occurrences);
      const last = occurrences.at(-1);
      if (last?.found === found && last.isInTitle === isInTitle) last.weight += weight;
      else occurrences.push({ found, term, isInTitle, weight });
    }
  }
}
