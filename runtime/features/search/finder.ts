import type { Adventure } from '../../contract/adventure';
import type { Feature } from '../../ui/app';
import { inAdventure, type Findable } from './findable';
import { isNote, WordIndex, type Occurrence } from './word-index';
import { wordsOf } from './words';

export interface Hit extends Findable {
  /** The words that matched, folded, as the text has them. */
  terms: Set<string>;
  /** Whether its name alone answers the search. */
  isByName: boolean;
}

const MOST = { hits: 30, words: 8, letters: 30 };
/** What a longer word or a typo counts for, beside the word as typed. */
const INEXACT_WEIGHT = 0.4;

const coversAll = (matches: Occurrence[], words: string[]) =>
  words.every((word) => matches.some(({ term }) => term.startsWith(word)));

/** Lower is better: the very key or name, then names, then text, then the same with a typo. */
function rank(found: Findable, matches: Occurrence[], words: string[]): number {
  const inTitle = matches.filter(({ isInTitle }) => isInTitle);
  const is = (name = '') => wordsOf(name).join() === words.join();
  if (!coversAll(matches, words)) return inTitle.length > 0 ? 4 : 5;
  if (!coversAll(inTitle, words)) return isNote(found) ? 2 : 3;
  return is(found.title) || (found.kind === 'area' && is(found.key)) ? 0 : 1;
}

const weigh = (matches: Occurrence[], words: string[]) =>
  matches.reduce((sum, { term, weight }) => sum + Math.sqrt(weight) * (words.includes(term) ? 1 : INEXACT_WEIGHT), 0);

/** The index of one adventure. It reads nothing until asked to. */
export class Finder {
  #written = new WordIndex();
  #changing = new WordIndex();
  #unread: Generator<Findable, void>;

  constructor(adventure: Adventure, features: readonly Feature[]) {
    this.#unread = inAdventure(adventure, features);
  }

  /** Indexes for about this many milliseconds. True once the whole adventure is in. */
  read(milliseconds: number): boolean {
    for (const until = performance.now() + milliseconds; performance.now() < until;) {
      const { done, value } = this.#unread.next();
      if (done) return true;
      this.#written.add(value);
    }
    return false;
  }

  /** Replaces what changes in play: notes and commands. */
  refresh(changing: Findable[]): void {
    this.#changing = new WordIndex();
    for (const found of changing) this.#changing.add(found);
  }

  find(typed: string): Hit[] {
    const words = wordsOf(typed)
      .slice(0, MOST.words)
      .map((word) => word.slice(0, MOST.letters));
    return [...this.#holdingAll(words)]
      .map(([found, matches]) => ({ found, matches, rank: rank(found, matches, words), weight: weigh(matches, words) }))
      .sort((a, b) => a.rank - b.rank || b.weight - a.weight)
      .slice(0, MOST.hits)
      .map(({ found, matches, rank }) => {
        // Where every word was found as typed, their near misses are not worth marking.
        const terms = matches.map(({ term }) => term);
        const exact = terms.filter((term) => words.some((word) => term.startsWith(word)));
        return { ...found, terms: new Set(coversAll(matches, words) ? exact : terms), isByName: rank <= 1 };
      });
  }

  #holdingAll(words: string[]): Map<Findable, Occurrence[]> {
    let holders = new Map<Findable, Occurrence[]>();
    words.forEach((word, i) => {
      const before = holders;
      holders = new Map();
      for (const match of [...this.#written.lookUp(word), ...this.#changing.lookUp(word)]) {
        const matches = holders.get(match.found) ?? (i === 0 ? [] : before.get(match.found));
        if (matches) holders.set(match.found, [...matches, match]);
      }
    });
    return holders;
  }
}
