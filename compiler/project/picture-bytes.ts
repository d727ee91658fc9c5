import { imageMeta } from 'image-meta';
import type { Media } from '../../runtime/contract/adventure';
import { clipType } from './clip-bytes';
import { pngOrientation } from './png-orientation';
import { fromBase64 } from '../../runtime/contract/base64';

const SHOWN_BY_BROWSERS = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['svg', 'image/svg+xml'],
  ['bmp', 'image/bmp'],
  ['ico', 'image/x-icon'],
]);

/** Kinds of picture whose size may be out of image-meta's reach, by how their bytes begin. */
const SIGNATURES: [kind: string, start: RegExp][] = [
  ['svg', /^(?![^]*<html)[^]*<svg[\s>]/i],
  ['jpg', /^\xff\xd8\xff/],
  ['tiff', /^(?:II\*\0|MM\0\*)/],
  ['heic', /^[^]{4}ftyp(?:hei|hev|mif1)/],
  ['pdf', /^%PDF/],
];

function measure(bytes: Uint8Array): { type?: string; width?: number; height?: number; orientation?: number } {
  try {
    const meta = imageMeta(bytes);
    return meta.type === 'png' ? { ...meta, orientation: pngOrientation(bytes) } : meta;
  } catch {
    const start = String.fromCharCode(...bytes.subarray(0, 2000));
    return { type: SIGNATURES.find(([, signature]) => signature.test(start))?.[0] };
  }
}

/** What the bytes are, whatever the file is called; `unusable` names a format that browsers don't show. */
export function identify(bytes: Uint8Array): Omit<Media, 'id'> | { unusable: string | null } {
  const clip = clipType(bytes);
  if (clip) return { type: clip, width: null, height: null };
  const { type: kind, width, height, orientation = 1 } = measure(bytes);
  const type = SHOWN_BY_BROWSERS.get(kind ?? '');
  // TGA has no signature, so any run of zeros passes for one.
  if (!type) return { unusable: kind && kind !== 'tga' ? kind.toUpperCase() : null };
  // An edit to a compressed picture changes nearly all the bytes after it, so a sample is enough.
  const hash = fingerprint(bytes, kind === 'svg' || kind === 'bmp' ? bytes.length : FINGERPRINT_SAMPLES);
  if (!width || !height) return { type, width: null, height: null, hash };
  // A photograph taken on its side is turned upright by the browser.
  return orientation >= 5 ? { type, width: height, height: width, hash } : { type, width, height, hash };
}

/** For a picture's MIME type. */
export const extensionOf = (type: string) => type.replace(/^image\/(?:x-)?|\+xml$/g, '').replace('jpeg', 'jpg');

export const FINGERPRINT_SAMPLES = 1000;

/** FNV-1a over about `samples` of the bytes. Equal bytes give equal fingerprints. */
export function fingerprint(bytes: Uint8Array, samples = bytes.length): string {
  const step = Math.max(1, Math.floor(bytes.length / samples));
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i += step) hash = Math.imul(hash ^ (bytes[i] ?? 0), 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

/** `data:image/png;base64,iVBOR…` */
const DATA_ADDRESS = /^data:[^,]*?(;base64)?,/i;

/** The bytes written out in a `data:` address, or null if it is damaged. */
export function dataBytes(address: string): Uint8Array | null {
  const start = DATA_ADDRESS.exec(address);
  if (!start) return null;
  try {
    const body = decodeURIComponent(address.slice(start[0].length).replace(/%(?![\da-f]{2})/gi, '%25'));
    return start[1] ? fromBase64(body) : new TextEncoder().encode(body);
  } catch {
    return null;
  }
}
