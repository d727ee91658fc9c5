import pluralize from 'pluralize';
import type { MonsterDraft } from './draft';
import { memoize } from '../../core/memoize';
import { foldName, nearest } from '../../core/names';
import type { Line } from '../../core/source';

/** The library tries some forty patterns on each word, and an adventure repeats its words. */
const singularWord = memoize((word) => pluralize.singular(word));

/** Every word made singular, so that `swarms of rats` meets `Swarm of rats`. */
export const singular = memoize((name) => foldName(name).replace(/\p{L}{2,30}/gu, singularWord));

/** The noun that takes the plural comes before `of`, `at` or `in`: `men at arms`. */
const plural = memoize((name) => name.replace(/\p{L}+(?= (?:of|at|in) |$)/u, (word) => pluralize.plural(word)));

/** Singulars that the library would cut short: `Cyclops`, `Marcus`, `Atlas`. */
const NO_PLURAL = /(?:[ius]s|ops|[lm]as)$/i;
/** A person keeps their name: `Captain Hobbs`, `Mags the Knife`. */
const PERSON = /^(?:mrs?|dr|sir|dame|lord|lady|king|queen|captain|father|mother|brother|sister|old)\b\.? | the /i;

/** `Orc` for `Orcs`, and `Man at arms` for `Men at arms`. Undefined where the name is no plural. */
export function nameOfOne(name: string): string | undefined {
  const noun = /\p{L}+(?=[ -](?:of|at|in|with)[ -]| \(|$)/u;
  const one = name.replace(noun, (word) =>
    NO_PLURAL.test(word) || !/s$|men$|ice$/i.test(word) ? word : singularWord(word),
  );
  return one === name || PERSON.test(name) ? undefined : one;
}

/** `Brine crab` as `brine crbas` would have it: `brine crabs`. */
export function inSameForm(name: string, typed: string): string {
  const form = nearest(typed, [plural(name), name]) ?? (singular(typed) === foldName(typed) ? name : plural(name));
  return typed === typed.toLowerCase() ? form.toLowerCase() : form;
}

/** Plurals that the library folds wrongly: `valkyries`, `cyclopes`. */
const oddPlurals = ({ name }: MonsterDraft) => [`${name}s`, name.replace(/s?$/, 'es')];

/** How a monster may be written in a rolled result. */
export function formsOf({ name, aliases }: MonsterDraft): string[] {
  const names = [name, ...aliases].map((form) => form.toLowerCase());
  return [...new Set(names.flatMap((form) => [form, plural(form), form.replace(/\p{L}+$/u, singularWord)]))];
}

type Index = Map<string, MonsterDraft[]>;

/** Where a name is written. */
interface Spot {
  entry: { id: string };
  line: Line;
}

/** Of those that share a name: the latest above in this entry, else the next in it, else the first in a fence, else the first. */
function closest(kin: MonsterDraft[], from?: Spot): MonsterDraft | undefined {
  const local = kin.length > 1 ? kin.filter(({ entry }) => entry.id === from?.entry.id) : kin;
  return (
    local.findLast(({ line }) => line <= (from?.line ?? 0)) ??
    local[0] ??
    kin.find(({ body, bases }) => !body && !bases?.length) ??
    kin[0]
  );
}

/** Plural endings beyond English: `Skelette`, `Spinnen`, `ladrones`. */
const ENDING = /(?<=\p{L}{3})(?:e|n|en|er|es|ar|or|i|y|ы|и)$/u;

/** Finds a stat block by its exact name, then with plurals folded, then by an alias. */
export class Bestiary {
  private readonly indexes: [fold: (name: string) => string, index: Index][];
  private readonly byLastWord: Index;
  private readonly byInitial: Index;
  /** Thousands of bold words against thousands of stat blocks would take minutes. */
  private comparisonsLeft = 200_000;
  private readonly slips = new Map<string, string | undefined>();
  private readonly kinOf = memoize((name): MonsterDraft[] => {
    for (const [fold, index] of this.indexes) {
      const kin = index.get(fold(name));
      if (kin) return kin;
    }
    return [];
  });

  constructor(drafts: readonly MonsterDraft[]) {
    const monsters = drafts.filter((draft) => !draft.isRecall);
    function index(
      fold: (name: string) => string,
      names: (monster: MonsterDraft) => string[],
    ): Bestiary['indexes'][number] {
      const kin: Index = new Map();
      for (const monster of monsters)
        for (const key of names(monster).map(fold)) kin.set(key, [...(kin.get(key) ?? []), monster]);
      return [fold, kin];
    }
    const [name, aliases] = [(m: MonsterDraft) => [m.name], (m: MonsterDraft) => m.aliases];
    this.indexes = monsters.length
      ? [
          index(foldName, name),
          index(singular, name),
          index(foldName, aliases),
          index(singular, aliases),
          index(foldName, oddPlurals),
        ]
      : [];
    [, this.byLastWord] = index(lastWord, (m) => (/ (?:of|at|in) /.test(foldName(m.name)) ? [] : [m.name]));
    [, this.byInitial] = index((text) => foldName(text).charAt(0), name);
  }

  find(name: string, from?: Spot): MonsterDraft | undefined {
    return closest(this.kinOf(name), from);
  }

  /** A wikilink may name the note's folder too. */
  findLinked(target: string): MonsterDraft | undefined {
    return this.find(target) ?? this.find(target.replace(/^.*\//, ''));
  }

  /** `war boars` is the Boar, and `cultists` the Ash cultist, where no other name ends in that word. */
  findByLastWord(name: string, from?: Spot): MonsterDraft | undefined {
    const words = foldName(name).split(' ');
    if (
      this.byLastWord.size === 0 ||
      words.length > 4 ||
      words.some((word) => /^(?:of|the|to|for|from|with)$/.test(word))
    )
      return undefined;
    const last = lastWord(name);
    const kin = this.byLastWord.get(last) ?? [];
    const whole = kin.filter((monster) => singular(monster.name) === last);
    if (whole.length > 0) return closest(whole, from);
    const isUnique = new Set(kin.map((monster) => singular(monster.name))).size === 1;
    return words.length === 1 && isUnique ? closest(kin, from) : undefined;
  }

  /** For a name that has a count, and so is likely a plural. */
  findPlural(name: string, from: Spot): MonsterDraft | undefined {
    return ENDING.test(name)
      ? (this.find(name.slice(0, -1), from) ?? this.find(name.replace(ENDING, ''), from))
      : undefined;
  }

  /** The stat block's name that this one is a slip away from. */
  nearMiss(name: string): string | undefined {
    if (!this.slips.has(name) && this.comparisonsLeft > 0) {
      const names = (this.byInitial.get(foldName(name).charAt(0)) ?? []).map((monster) => monster.name);
      this.comparisonsLeft -= names.length;
      // `theives` is one slip from `thieves`, and its singular is two from `thief`.
      const byPlural = () => (name.endsWith('s') ? names.find((known) => nearest(name, [plural(known)])) : undefined);
      const near =
        names.length > 0 ? (nearest(name, names) ?? nearest(singular(name), names) ?? byPlural()) : undefined;
      // `Guard 2` is no slip for `Guard 1`, nor `guarded` for `Guard`.
      const isOther = near && (/\d/.test(name + near) || foldName(name).startsWith(foldName(near)));
      this.slips.set(name, isOther ? undefined : near);
    }
    return this.slips.get(name);
  }
}

const lastWord = (name: string) => singular(foldName(name).split(' ').at(-1) ?? '');
