import { Watched } from '../core/watched';
import { withinMs } from './database';
import {
  ARCHIVE,
  deleteRecords,
  isSameRevision,
  readArchived,
  readLastRevision,
  readRecords,
  writeRecords,
  type Changes,
  type Revision,
} from './game-database';
import { newId } from './storage';
import { readBackups, removeBackup, writeBackup, type UnloadBackup } from './unload-backup';

/** A database that never answers must not hold up the game. */
const PATIENCE_MS = 8000;
/** A killed browser can bring back a backup that was removed. This many tabs' are known for what they are. */
const MOST_REVISIONS = 20;

export type Trouble = 'full' | 'blocked';

const troubleOf = (error: unknown): Trouble =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';

function applyChanges<Records extends Map<string, string> | RecordStore>(records: Records, changes: Changes): Records {
  for (const [name, text] of changes)
    if (text === null) records.delete(name);
    else records.set(name, text);
  return records;
}

const withRevision = (revisions: Revision[], latest: Revision) =>
  [...revisions.filter(({ tab }) => tab !== latest.tab), latest].slice(-MOST_REVISIONS);

/**
 * One adventure's records. They are read and changed in memory, at once, and `commit` sends the changes to disk
 * together. Until they arrive there, an unload backup holds them.
 */
export class RecordStore {
  /** Why the last read or write failed. */
  readonly trouble = new Watched<Trouble | null>(null);
  /** A write was refused because another tab had written. Nothing more is stored until `load` is called. */
  onOvertaken?: () => void;
  readonly #tab = newId();
  #records = new Map<string, string>();
  #pending = new Map<string, string | null>();
  /** As last seen on disk. */
  #revisions: Revision[] = [];
  /** Other tabs' backups that this one has taken up. They go once its own copy is safe. */
  #adopted: Revision[] = [];
  /** Unlike the others', this tab's may be in no backup, so they outlast a `load`. */
  #overtaken: { isOwn: boolean; records: Map<string, string> }[] = [];
  #commits = 0;
  #written = 0;
  #isBackedUp = true;
  #work: Promise<unknown> | undefined;

  constructor(readonly adventure: string) {}

  /** Whether closing the page now would lose a change. */
  get isAtRisk(): boolean {
    return !this.#isBackedUp && (this.#written < this.#commits || this.#overtaken.some(({ isOwn }) => isOwn));
  }

  keys(): Iterable<string> {
    return this.#records.keys();
  }

  get(name: string): string | undefined {
    return this.#records.get(name);
  }

  async getArchived(name: string): Promise<string | null> {
    const pending = this.#pending.get(name);
    return pending === undefined ? readArchived(this.adventure, name).catch(() => null) : pending;
  }

  set(name: string, text: string): void {
    if (text === this.#records.get(name)) return;
    if (!name.startsWith(ARCHIVE)) this.#records.set(name, text);
    this.#pending.set(name, text);
  }

  delete(name: string): void {
    this.#records.delete(name);
    this.#pending.set(name, null);
  }

  commit(): void {
    if (this.#pending.size === 0 && this.#adopted.length === 0) return;
    this.#commits++;
    this.#backUp();
    void this.#inTurn(() => this.#write());
  }

  /** The records as each tab had them whose changes were overtaken by another's. Take them before the next commit. */
  takeOvertaken(): Map<string, string>[] {
    return this.#overtaken.splice(0).map(({ records }) => records);
  }

  /** Deletes at once and by itself, since a full disk refuses a commit. What was waiting is then tried again. */
  async free(names: string[]): Promise<void> {
    await deleteRecords(this.adventure, names);
    for (const name of names) this.delete(name);
    this.commit();
  }

  /** Whether another tab has written since this one last read or wrote. */
  async isBehind(): Promise<boolean> {
    const last = this.#revisions.at(-1);
    return !isSameRevision(await readLastRevision(this.adventure).catch(() => last), last);
  }

  /** Reads the disk and the backups afresh. Changes that were never committed are dropped. */
  load(): Promise<void> {
    return this.#inTurn(async () => {
      const disk = await withinMs(PATIENCE_MS, readRecords(this.adventure)).catch(() => null);
      if (!disk || this.#written === this.#commits) this.trouble.value = disk ? null : 'blocked';
      // What is known is better than nothing.
      if (!disk && this.#revisions.length > 0) return;
      const backups = readBackups(this.adventure).filter(({ revision }) => revision.tab !== this.#tab);
      if (this.#written < this.#commits) backups.unshift(this.#backup());
      this.#records = disk?.records ?? new Map<string, string>();
      this.#revisions = disk?.revisions ?? [];
      this.#adopt(disk ? backups : backups.filter(({ follows }) => !follows));
    });
  }

  #adopt(backups: UnloadBackup[]): void {
    const last = this.#revisions.at(-1);
    const isWritten = ({ revision }: UnloadBackup) =>
      this.#revisions.some(({ tab, count }) => tab === revision.tab && count >= revision.count);
    const unwritten = backups.filter((backup) => !isWritten(backup));
    const next = unwritten.findLast(
      ({ revision, follows }) => revision.tab === last?.tab || isSameRevision(follows, last),
    );
    this.#overtaken = this.#overtaken.filter(({ isOwn }) => isOwn);
    for (const { revision, changes } of unwritten.filter((backup) => backup !== next)) {
      const records = applyChanges(new Map(this.#records), changes);
      this.#overtaken.push({ isOwn: revision.tab === this.#tab, records });
    }
    this.#adopted = backups.flatMap(({ revision }) => (revision.tab === this.#tab ? [] : revision));
    this.#pending = new Map();
    this.#written = next?.revision.tab === this.#tab ? this.#written : this.#commits;
    applyChanges(this, next?.changes ?? []);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    // The first starts at once, so that the database opens while the page gets ready.
    const done = this.#work?.then(work) ?? work();
    this.#work = done.catch(() => undefined);
    return done;
  }

  #backup(): UnloadBackup {
    const revision = { tab: this.#tab, count: this.#commits };
    return { revision, follows: this.#revisions.at(-1) ?? null, changes: [...this.#pending] };
  }

  #backUp(): void {
    this.#isBackedUp = writeBackup(this.adventure, this.#backup());
    if (this.#isBackedUp) for (const { tab } of this.#adopted) removeBackup(this.adventure, tab);
  }

  /** One write takes all the commits that have gathered behind the last. */
  async #write(): Promise<void> {
    if (this.#written === this.#commits) return;
    const changes = new Map(this.#pending);
    const count = this.#commits;
    const revisions = [...this.#adopted, { tab: this.#tab, count }].reduce(withRevision, this.#revisions);
    const outcome = await writeRecords(this.adventure, changes, this.#revisions.at(-1), revisions).catch(troubleOf);
    if (outcome === 'overtaken') return this.onOvertaken?.();
    if (outcome === 'cleared') {
      this.#revisions = [];
      this.#pending = new Map([...this.#records, ...this.#pending]);
      return this.#write();
    }
    this.trouble.value = outcome === 'written' ? null : outcome;
    if (outcome !== 'written') return;
    this.#revisions = revisions;
    this.#written = count;
    for (const [name, text] of changes) if (this.#pending.get(name) === text) this.#pending.delete(name);
    for (const { tab } of this.#adopted.splice(0)) removeBackup(this.adventure, tab);
    if (count === this.#commits) removeBackup(this.adventure, this.#tab);
  }
}
