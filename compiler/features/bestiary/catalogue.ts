import type { Credit } from '../../../runtime/contract/adventure';
import { sectionId } from '../../../runtime/contract/ids';
import { Ids, slug } from '../../core/names';
import type { EntryDraft } from '../../outline/outline';
import { singular } from '../monsters/bestiary';
import type { MonsterDraft } from '../monsters/draft';
import type { Lender } from '../monsters/lender';
import { joinCollections, NO_LINE, type Collection, type ListedMonster, type ListedTerm } from './collection';

/** Where a borrowed text is lowered: in no entry of the adventure. */
export const NO_ENTRY: EntryDraft = {
  kind: 'section',
  id: sectionId('bestiary'),
  name: '',
  line: NO_LINE,
  trail: [],
  nodes: [],
  hasHeading: false,
};

const LONGEST_NAME = 80;
const SPELLINGS: Record<string, string> = {
  grey: 'gray',
  armour: 'armor',
  spectre: 'specter',
  sabre: 'saber',
  "o'": 'o',
};

const keyOf = (name: string) =>
  singular(name).replace(/grey|armour|spectre|sabre|o'/g, (word) => SPELLINGS[word] ?? word);

/** The bestiaries of one build, in the order that they win, and what has been borrowed from them. */
export class Catalogue implements Lender {
  readonly borrowed = new Set<MonsterDraft>();
  readonly monsters: readonly ListedMonster[];
  readonly terms: readonly ListedTerm[];
  readonly isEmpty: boolean;
  private readonly index = new Map<string, ListedMonster>();
  private readonly drafts = new Map<ListedMonster, MonsterDraft>();
  private readonly ids = new Ids();

  constructor(collections: readonly Partial<Collection>[], own: readonly MonsterDraft[] = []) {
    ({ monsters: this.monsters, terms: this.terms } = joinCollections(collections));
    this.isEmpty = this.monsters.length === 0;
    for (const { id } of this.isEmpty ? [] : own) this.ids.take(id);
    for (const { monsters = [] } of collections) {
      for (const monster of monsters) this.enter(monster.name, monster);
      for (const monster of monsters) for (const alias of monster.aliases) this.enter(alias, monster);
    }
  }

  /** The library folds some plurals wrongly, such as `valkyries`, so a plain `s` is tried too. */
  listed(name: string): ListedMonster | undefined {
    if (this.isEmpty || name.length > LONGEST_NAME) return undefined;
    return (
      this.index.get(keyOf(name)) ??
      (name.endsWith('s') ? this.index.get(keyOf(name.replace(/['’]?s$/, ''))) : undefined)
    );
  }

  find(name: string): MonsterDraft | undefined {
    const listed = this.listed(name);
    if (!listed) return undefined;
    const draft: MonsterDraft = this.drafts.get(listed) ?? {
      ...listed.block(),
      id: this.ids.take(slug(listed.name) || listed.name),
      name: listed.name,
      aliases: listed.aliases,
      isLent: true,
      credit: listed.credit?.id,
      entry: NO_ENTRY,
      line: NO_LINE,
      art: null,
    };
    this.drafts.set(listed, draft);
    return draft;
  }

  borrow(name: string): MonsterDraft | undefined {
    const draft = this.find(name);
    if (draft) this.borrowed.add(draft);
    return draft;
  }

  /** The credits that these monsters and terms ask for. */
  creditsFor(users: readonly { credit?: string }[]): Credit[] {
    const wanted = new Set(users.map(({ credit }) => credit));
    const all = [...this.monsters, ...this.terms].flatMap(({ credit }) =>
      credit && wanted.has(credit.id) ? credit : [],
    );
    return [...new Map(all.map((credit) => [credit.id, credit])).values()];
  }

  private enter(name: string, monster: ListedMonster): void {
    const key = keyOf(name);
    if (!this.index.has(key)) this.index.set(key, monster);
  }
}
