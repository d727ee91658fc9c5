import type { Credit, GameSystem, Term } from '../../../runtime/contract/adventure';
import type { MonsterDraft } from '../monsters/draft';

export type Block = Pick<MonsterDraft, 'fields' | 'abilities' | 'body' | 'count'>;

/** A monster in a bestiary. Its block is made only if the adventure names it. */
export interface ListedMonster {
  name: string;
  aliases: string[];
  /** Where its format tells. */
  system?: GameSystem | undefined;
  credit?: Credit | undefined;
  block(): Block;
}

export interface ListedTerm extends Pick<Term, 'kind' | 'name'> {
  credit?: Credit | undefined;
  markdown(): string;
}

/** What a bestiary holds. Of two namesakes, the first wins. */
export interface Collection {
  monsters: ListedMonster[];
  terms: ListedTerm[];
}

export const joinCollections = (all: readonly Partial<Collection>[]): Collection => ({
  monsters: all.flatMap(({ monsters }) => monsters ?? []),
  terms: all.flatMap(({ terms }) => terms ?? []),
});

/** The line of all that is written in no note of the adventure. */
export const NO_LINE = 1;

export const FORMAT_NAMES =
  'Markdown notes with stat blocks, or the JSON files of Open5e, 5e-database or Basic Fantasy';
