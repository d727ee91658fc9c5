import { isMarkdown } from '../../compiler/internal';
import type { Autosave } from './autosave';
import { askForFolder, askPermission, filesIn, inMemory, isAllowed, readFile, writeFile, type Folder } from './disk';
import { hashOf, type Hashes } from '../common/hash';
import { diskLinks } from './store';

const POLL_MS = 700;
/** A large folder is polled less often, so that polling takes at most a fifth of the time. */
const REST_PER_POLL = 4;
const MISSING = 'missing';
/** Changes when the file does, and needs no read. */
const versionOf = (file?: File) => (file ? `${file.size} ${file.lastModified}` : MISSING);

/**
 * Ties a draft to a folder on disk. A file that changed on just one side since the two agreed is taken in, or written
 * when the GM asks. One that changed on both is a clash, which only the GM settles.
 */
export class FolderLink {
  /** With the hash of the file on disk that the GM is being asked about. */
  readonly clashes: Hashes = new Map();
  /** False until the browser has permission to use the folder, which it forgets between visits. */
  isFollowing = false;
  onChange: () => void = () => undefined;
  /** Each file's version at the last poll, and when it was last compared with the draft. */
  #polled = new Map<string, string>();
  readonly #compared = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer?: number;
  #isClosed = false;

  constructor(
    private readonly autosave: Autosave,
    private agreed: Hashes,
    public folder?: Folder,
  ) {
    void this.#follow();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** A folder that holds other things, and none of the draft's, gets a new one inside it called `name`. */
  async choose(name: string): Promise<void> {
    const chosen = await askForFolder();
    if (!chosen) return;
    let isOwn = true;
    for await (const entry of chosen.values()) isOwn &&= entry.name.startsWith('.');
    for (const path of this.autosave.draft.notes()) isOwn ||= (await readFile(chosen, path)) !== undefined;
    const folder = isOwn ? chosen : ((await chosen.getDirectoryHandle(name, { create: true })) as Folder);
    await this.#enqueue(async () => {
      // What was agreed with one folder says nothing of another.
      if (this.folder && !(await folder.isSameEntry(this.folder))) this.agreed = new Map();
      this.folder = folder;
      for (const known of [this.clashes, this.#compared, this.#polled]) known.clear();
    });
  }

  async allow(): Promise<Folder> {
    if (!this.folder || !(await askPermission(this.folder)))
      throw new Error('The browser was not given permission to use it.');
    return this.folder;
  }

  /** Gives how many files were written. `overwrite` is the GM's answer to the clashes shown. */
  async save(overwrite = false): Promise<number> {
    const folder = await this.allow();
    const overwritable: Hashes = new Map(overwrite ? this.clashes : []);
    return this.#enqueue(async () => {
      let written = 0;
      for (const { path, blob } of this.autosave.draft.files()) {
        const mine = await hashOf(blob);
        const file = await readFile(folder, path);
        const agreed = this.agreed.get(path);
        const theirs = file && (await hashOf(file));
        if (theirs === undefined || (theirs !== mine && [agreed, overwritable.get(path)].includes(theirs))) {
          await writeFile(folder, path, blob);
          written++;
        } else if (theirs !== mine) {
          if (mine !== agreed) this.clashes.set(path, theirs);
          continue;
        }
        this.#agree(path, mine);
      }
      return written;
    }, true);
  }

  /** The GM's other answer to the clashes. */
  async takeTheirs(): Promise<void> {
    const folder = await this.allow();
    const paths = [...this.clashes.keys()];
    await this.#enqueue(async () => {
      for (const path of paths) {
        const file = await readFile(folder, path);
        if (file) await this.#take(path, await inMemory(file));
      }
    }, true);
  }

  #agree(path: string, hash?: string): void {
    if (hash === undefined) this.agreed.delete(path);
    else this.agreed.set(path, hash);
    this.clashes.delete(path);
  }

  async #take(path: string, blob?: Blob): Promise<void> {
    const taken = await this.autosave.draft.receive(blob ? [{ path, blob }] : [], blob ? [] : [path]);
    if (taken.length > 0) this.#agree(path, blob && (await hashOf(blob)));
    else this.#compared.delete(path);
  }

  #enqueue<T>(act: () => Promise<T>, isChange = false): Promise<T> {
    const done = this.#queue.then(act).finally(() => isChange && this.#store());
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #store(): Promise<void> {
    await this.autosave.save();
    await diskLinks.store(this.autosave.draft.id, { folder: this.folder, agreed: this.agreed });
    this.onChange();
  }

  async #follow(): Promise<void> {
    const start = performance.now();
    const wasFollowing = this.isFollowing;
    this.isFollowing = !!this.folder && (await isAllowed(this.folder).catch(() => false));
    if (wasFollowing !== this.isFollowing) this.onChange();
    // A file may go while it is being read. The next poll will tell.
    if (this.isFollowing) await this.#enqueue(() => this.#poll()).catch(() => undefined);
    const pause = POLL_MS + (performance.now() - start) * REST_PER_POLL;
    if (!this.#isClosed) this.#timer = window.setTimeout(() => void this.#follow(), pause);
  }

  /** A change counts once two polls in a row have found it, so a file that is half saved or briefly away is passed over. */
  async #poll(): Promise<void> {
    if (!this.folder) return;
    const files = await filesIn(this.folder);
    const before = this.#polled;
    // A folder with no notes left was probably emptied by accident, and the draft may be the only copy.
    if (![...files.keys()].some(isMarkdown)) return;
    const paths = [...new Set([...this.#compared.keys(), ...files.keys()])];
    this.#polled = new Map(paths.map((path) => [path, versionOf(files.get(path))]));
    const due = [...this.#polled].filter(([path, now]) => now === before.get(path) && now !== this.#compared.get(path));
    for (const [path, version] of due) {
      const file = files.get(path);
      const blob = file && (await inMemory(file));
      this.#compared.set(path, version);
      if (blob?.size !== 0) await this.#compare(path, blob);
    }
    if (due.length > 0) await this.#store();
  }

  async #compare(path: string, blob?: Blob): Promise<void> {
    const { draft } = this.autosave;
    const theirs = blob && (await hashOf(blob));
    const own = draft.file(path);
    const mine = own && (await hashOf(own));
    const agreed = this.agreed.get(path);
    if (draft.file(path) !== own) this.#compared.delete(path);
    else if (theirs === mine) this.#agree(path, mine);
    // A file that the GM removed from the draft stays on disk, and comes back only if it changes there.
    else if (mine === agreed || (!own && theirs !== agreed)) await this.#take(path, blob);
    else if (theirs === undefined || theirs === agreed) this.clashes.delete(path);
    else this.clashes.set(path, theirs);
  }
}
