import { fromBase64 } from '../../contract/base64';
import { FILE_ID_LENGTH } from '../../contract/device-messages';

/** Bytes for the devices, named by their hash. So what has not changed is not sent again, even after a reload. */
export interface SharedFile {
  id: string;
  /** As the server takes it. */
  message: Uint8Array<ArrayBuffer>;
}

export async function shareBytes(type: string, bytes: Uint8Array<ArrayBuffer>): Promise<SharedFile> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, FILE_ID_LENGTH / 2);
  const id = Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const heading = new TextEncoder().encode(`${id}${type}\n`);
  const message = new Uint8Array(heading.length + bytes.length);
  message.set(heading);
  message.set(bytes, heading.length);
  return { id, message };
}

/** Takes a canvas's `data:` address, since `toBlob` waits until the page is idle. */
export const sharePicture = (address: string): Promise<SharedFile> =>
  shareBytes(address.slice('data:'.length, address.indexOf(';')), fromBase64(address.slice(address.indexOf(',') + 1)));
