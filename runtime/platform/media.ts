import type { Media } from '../contract/adventure';
import { PASTED } from '../contract/player-view';
import { pastedPicture } from './pasted';
import { fromBase64, toBase64 } from '../contract/base64';

/** Pictures, sounds and videos by id. One that can't be had gives null. */
export class MediaLibrary {
  #blobs = new Map<string, Promise<Blob | null>>();
  #addresses = new Map<string, Promise<string | null>>();

  constructor(private readonly find: (id: string) => Promise<Blob | null>) {}

  blob(id: string): Promise<Blob | null> {
    const blob = this.#blobs.get(id) ?? this.find(id).catch(() => null);
    this.#blobs.set(id, blob);
    return blob;
  }

  address(id: string): Promise<string | null> {
    const address = this.#addresses.get(id) ?? this.blob(id).then((blob) => blob && addressOf(blob));
    this.#addresses.set(id, address);
    return address;
  }
}

const dataAddress = (type: string, base64: string) => `data:${type};base64,${base64}`;

export const base64Of = async (blob: Blob): Promise<string> => toBase64(new Uint8Array(await blob.arrayBuffer()));

/** An SVG opened in its own tab from a `blob:` address would share this page's origin; from `data:` it has none. */
async function addressOf(blob: Blob): Promise<string> {
  return blob.type === 'image/svg+xml' ? dataAddress(blob.type, await base64Of(blob)) : URL.createObjectURL(blob);
}

/** The game starts while the browser is still reading the rest of the file. */
export async function arrived(index: number): Promise<boolean> {
  const isThere = () => document.querySelector(`[data-media-end="${index}"]`) !== null;
  while (!isThere() && document.readyState === 'loading') await new Promise((later) => setTimeout(later, 16));
  return isThere();
}

export const chunksOf = (index: number) =>
  [...document.querySelectorAll(`[data-media="${index}"]`)].map((chunk) => chunk.textContent);

/** A `data:` address, for printing, which waits for nothing. */
export function addressNow(media: readonly Media[], id: string): string {
  const index = media.findIndex((item) => item.id === id);
  return dataAddress(media[index]?.type ?? '', chunksOf(index).join(''));
}

/** The media embedded in this page, decoded when first asked for, and the pictures pasted into it. */
export function pageMedia(media: readonly Media[]): MediaLibrary {
  return new MediaLibrary(async (id) => {
    if (id.startsWith(PASTED)) return pastedPicture(id);
    const index = media.findIndex((item) => item.id === id);
    if (index < 0 || !(await arrived(index))) return null;
    return new Blob(chunksOf(index).map(fromBase64), { type: media[index]?.type });
  });
}
