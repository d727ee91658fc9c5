import { FILE_ID_LENGTH, TABLE_LIMITS } from '../../../runtime/contract/device-messages';

export interface ServedFile {
  type: string;
  bytes: Buffer;
}

/** No type here can run a script. */
const TYPES = /^(?:image\/(?:png|jpeg|webp)|(?:audio|video)\/[\w.+-]{1,40})$/;

/** The tiles, pictures and sounds that are on show now. They are only ever in memory. */
export class HeldFiles {
  #files = new Map<string, ServedFile | undefined>();

  get(id: string): ServedFile | undefined {
    return this.#files.get(id);
  }

  get isComplete(): boolean {
    return [...this.#files.values()].every(Boolean);
  }

  /** Drops every other file at once, and makes room for those of these that have yet to come. */
  expect(ids: string[]): void {
    this.#files = new Map(ids.map((id) => [id, this.#files.get(id)]));
  }

  /** False if the message is no file that is expected, or there is no room for it. */
  add(message: Buffer): boolean {
    const end = message.subarray(0, 100).indexOf('\n');
    const id = message.toString('latin1', 0, FILE_ID_LENGTH);
    const file = { type: message.toString('latin1', FILE_ID_LENGTH, end), bytes: message.subarray(end + 1) };
    // A GM's page that has reloaded sends again what is already here.
    const files = new Map(this.#files).set(id, file);
    const total = [...files.values()].reduce((sum, one) => sum + (one?.bytes.length ?? 0), 0);
    if (!this.#files.has(id) || !TYPES.test(file.type) || total > TABLE_LIMITS.heldBytes) return false;
    this.#files = files;
    return true;
  }
}
