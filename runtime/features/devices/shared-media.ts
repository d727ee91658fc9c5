import { clipKind } from '../../contract/clips';
import { TABLE_LIMITS } from '../../contract/device-messages';
import type { MediaLibrary } from '../../platform/media';
import { loadPicture } from '../../ui/use-picture';
import { flatHandout } from '../export/flatten';
import { shareBytes, sharePicture, type SharedFile } from './shared-file';

/** Handouts, portraits and clips as devices get them. A picture is sent as its pixels alone. */
export class SharedMedia {
  /** Null while it is being made, and for one that can't be sent. */
  readonly #files = new Map<string, SharedFile | null>();

  constructor(
    private readonly library: MediaLibrary,
    private readonly onReady: () => void,
    private readonly tell: (news: string) => void,
  ) {}

  /** It never waits, so a large picture holds up nothing else. */
  get(id: string): SharedFile | null {
    if (!this.#files.has(id)) {
      this.#files.set(id, null);
      this.#make(id).then(
        (file) => {
          this.#files.set(id, file);
          this.onReady();
        },
        () => this.tell('A picture could not be sent to the other devices.'),
      );
    }
    return this.#files.get(id) ?? null;
  }

  async #make(id: string): Promise<SharedFile | null> {
    const blob = await this.library.blob(id);
    if (!blob || !clipKind(blob)) {
      const picture = await loadPicture(this.library, id);
      return picture === 'failed' ? null : sharePicture(flatHandout(picture));
    }
    if (blob.size <= TABLE_LIMITS.clipBytes) return shareBytes(blob.type, new Uint8Array(await blob.arrayBuffer()));
    this.tell(`A sound or video over ${TABLE_LIMITS.clipBytes / 1e6} MB is not sent to other devices.`);
    return null;
  }
}
