import pluralize from 'pluralize';
import type { MonsterDraft } from '../blocks/statblock';
import { foldName } from '../names';

/** Every word made singular, so that `swarms of rats` meets `Swarm of rats`. */
export const singular = (name: string) => foldName(name).replace(/\p{L}{2,30}/gu, (word) => pluralize.singular(word));

/** The noun that takes the plural comes before `of`, `at` or `in`: `men at arms`. */
const plural = (name: string) => name.replace(/\p{L}+(?= (?:of|at|in) |$)/u, (word) => pluralize.plural(word));

/** Plurals that the library folds wrongly: `valkyries`, `cyclopes`. */
const oddPlurals = ({ name }: MonsterDraft) => [`${name}s`, name.replace(/s?$/, 'es')];

/** How a monster may be written in a rolled result. */
export function formsOf({ name, aliases }: MonsterDraft): string[] {
  const names = [name, ...aliases].map((form) => form.toLowerCase());
  return [
    ...new Set(
      names.flatMap((form) => [form, plural(form), form.replace(/\p{L}+$/u, (word) => pluralize.singular(word))]),
    ),
  ];
}

/** Finds a stat block by its exact name, then with plurals folded, then by an alias. */
export class Bestiary {
  private readonly indexes: [fold: (name: string) => string, index: Map<string, MonsterDraft>][];

  constructor(monsters: readonly MonsterDraft[]) {
    const index = (
      fold: (name: string) => string,
      names: (monster: MonsterDraft) => string[],
    ): Bestiary['indexes'][number] => [
      fold,
      new Map(monsters.toReversed().flatMap((monster) => names(monster).map((name) => [fold(name), monster]))),
    ];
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
  }

  find(name: string): MonsterDraft | undefined {
    for (const [fold, index] of this.indexes) {
      const monster = index.get(fold(name));
      if (monster) return monster;
    }
    return undefined;
  }
}
