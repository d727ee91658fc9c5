import { isMarkdown } from '../../compiler/internal';
import type { PdfBook } from '../build/pdf/book';
import type { PickedFile } from '../build/source';
import { noteBlob, readNote } from './note-file';

/** `failed` means that the browser's storage is blocked or full, so the draft lives only in this tab. */
export type DraftStatus = 'saved' | 'unsaved' | 'failed';

export type DraftChange =
  /** `edit`, `add` and `remove` were called here. `outside` files were changed, added or removed in another tab or on disk. */
  { kind: 'edit' | 'add' | 'remove' | 'outside'; paths: string[] } | { kind: 'status'; paths: [] };

interface DraftFile {
  blob: Blob;
  /** A note's text, with `\n` line ends. */
  text?: string;
}

/** An adventure's folder while it is edited. Its paths are those that the compiler's problems give. */
export class Draft {
  status: DraftStatus = 'unsaved';
  /** The PDF that it was converted from. */
  book?: PdfBook;
  readonly #files = new Map<string, DraftFile>();
  readonly #writers = new Map<string, (text: string) => Blob>();
  readonly #listeners = new Set<(change: DraftChange) => void>();

  /** A draft that becomes a copy takes a new id. */
  private constructor(
    public id: string,
    public name: string,
  ) {}

  static async of(id: string, name: string, files: PickedFile[], book?: PdfBook): Promise<Draft> {
    const draft = new Draft(id, name);
    draft.book = book;
    await draft.receive(files);
    return draft;
  }

  /** The whole folder as it stands, sorted: what a build takes. */
  files(): PickedFile[] {
    return [...this.#files].map(([path, { blob }]) => ({ path, blob })).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** The paths that `read` and `edit` take. */
  notes(): string[] {
    return [...this.#files.keys()].filter((path) => this.read(path) !== undefined).sort();
  }

  file = (path: string): Blob | undefined => this.#files.get(path)?.blob;

  read = (path: string): string | undefined => this.#files.get(path)?.text;

  /** Call it on every keystroke. A path that is new makes a note. */
  edit(path: string, text: string): void {
    if (text === this.read(path)) return;
    this.#files.set(path, { text, blob: (this.#writers.get(path) ?? noteBlob)(text) });
    this.#notify({ kind: 'edit', paths: [path] });
  }

  /** Adds a picture, and returns its path: `map-2.png` where `map.png` is taken. */
  add(wanted: string, blob: Blob): string {
    const taken = new Set([...this.#files.keys()].map((path) => path.toLowerCase()));
    let path = wanted;
    for (let n = 2; taken.has(path.toLowerCase()); n++) path = wanted.replace(/(\.[^./]*)?$/, `-${n}$1`);
    this.#files.set(path, { blob });
    this.#notify({ kind: 'add', paths: [path] });
    return path;
  }

  remove(path: string): void {
    if (this.#files.delete(path)) this.#notify({ kind: 'remove', paths: [path] });
  }

  /** Returns the way to stop listening. */
  subscribe(listener: (change: DraftChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes in files from elsewhere, and gives the paths taken. A note typed in meanwhile is left as typed. */
  async receive(files: PickedFile[], removed: string[] = []): Promise<string[]> {
    const before = new Map(this.#files);
    const notes = await Promise.all(files.map(async ({ path, blob }) => (isMarkdown(path) ? readNote(blob) : null)));
    const paths = removed.filter((path) => this.#files.get(path) === before.get(path) && this.#files.delete(path));
    for (const [i, { path, blob }] of files.entries()) {
      if (this.#files.get(path) !== before.get(path)) continue;
      const note = notes[i];
      this.#files.set(path, { blob, text: note?.text });
      if (note) this.#writers.set(path, note.write);
      paths.push(path);
    }
    if (paths.length > 0) this.#notify({ kind: 'outside', paths });
    return paths;
  }

  setStatus(status: DraftStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.#notify({ kind: 'status', paths: [] });
  }

  #notify(change: DraftChange): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}
