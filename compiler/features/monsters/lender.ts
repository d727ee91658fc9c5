import type { MonsterDraft } from './draft';

/** The bestiaries behind the adventure's own stat blocks. */
export interface Lender {
  readonly isEmpty: boolean;
  find(name: string): MonsterDraft | undefined;
  /** As `find`, and the monster goes into the page. */
  borrow(name: string): MonsterDraft | undefined;
  readonly borrowed: ReadonlySet<MonsterDraft>;
}
