import { TABLE_LIMITS } from '../contract/device-messages';

interface Batch {
  ids: string[];
  files: Promise<FormData>;
}

/** Fetches small files that are asked for together in one request, since a request costs more than decoding a tile. */
export class FileBatches {
  #open: Batch | null = null;

  constructor(private readonly secret: string) {}

  /** Null if the server no longer has it. */
  async get(id: string): Promise<Blob | null> {
    if (!this.#open || this.#open.ids.length === TABLE_LIMITS.filesInRequest) {
      const ids: string[] = [];
      this.#open = { ids, files: this.#fetch(ids) };
    }
    this.#open.ids.push(id);
    const file = (await this.#open.files).get(id);
    return file instanceof Blob ? file : null;
  }

  async #fetch(ids: string[]): Promise<FormData> {
    // The rest of this moment's files join the batch.
    await Promise.resolve();
    this.#open = null;
    return (await fetch(`files?device=${this.secret}&ids=${ids.join()}`)).formData();
  }
}
