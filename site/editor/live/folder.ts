import type { Compiled, SourceFile } from '../../../compiler/index';
import type { Change } from './messages';

/** The worker's copy of the draft. Each file is read once, and each picture is sent to the preview once. */
export class Folder {
  readonly #files = new Map<string, SourceFile & { blob?: Blob }>();
  readonly #sent = new Set<string>();

  take(changes: Change[]): void {
    for (const [path, content] of changes) {
      this.#sent.delete(path);
      if (content === null) this.#files.delete(path);
      else if (typeof content === 'string') {
        const read = () => Promise.resolve(new TextEncoder().encode(content));
        this.#files.set(path, { path, size: content.length, read });
      } else {
        let bytes: Promise<Uint8Array> | undefined;
        const read = () => (bytes ??= content.arrayBuffer().then((buffer) => new Uint8Array(buffer)));
        this.#files.set(path, { path, size: content.size, read, blob: content });
      }
    }
  }

  files = (): SourceFile[] => [...this.#files.values()];

  async unsent({ adventure, media }: Compiled): Promise<[string, Blob][]> {
    const unsent: [string, Blob][] = [];
    for (const [i, { id, type }] of adventure.media.entries()) {
      const [file, blob] = [media[i], this.#files.get(id)?.blob];
      if (!file || this.#sent.has(id)) continue;
      this.#sent.add(id);
      // A picture from inside another file, or from a data: address, has no blob yet.
      unsent.push([id, new Blob([blob?.size === file.size ? blob : ((await file.read()) as BlobPart)], { type })]);
    }
    return unsent;
  }
}
