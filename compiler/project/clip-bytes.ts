const letters = (bytes: Uint8Array) => new TextDecoder('latin1').decode(bytes);
/** Spreading would walk an iterator, at several times the cost. */
const spelled = (bytes: Uint8Array) => Reflect.apply(String.fromCharCode, null, bytes) as string;

/** An MP4 lists its tracks in the `moov` box, which may come first or last. */
function mp4HasPicture(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 16 <= bytes.length;) {
    // A size of 1 says that the real one follows the name.
    const size = view.getUint32(at) === 1 ? Number(view.getBigUint64(at + 8)) : view.getUint32(at);
    if (spelled(bytes.subarray(at + 4, at + 8)) === 'moov')
      return /hdlr[^]{8}vide/.test(letters(bytes.subarray(at, at + size)));
    if (size < 8) break;
    at += size;
  }
  return true;
}

/** `ftypisom`, but not `ftypavif` or `ftypheic`, which are pictures in the same box. */
const MP4 = /^[^]{4}ftyp(?!avi[fs]|hei|hev|m[is]f1)/;
/** A tag, or the first bytes of a frame. */
const MP3 = /^(?:ID3|\xff[\xfb\xfa\xf3\xf2\xe3\xe2])/;
const MATROSKA = '\x1a\x45\xdf\xa3';

/** The MIME type of a sound or a video, from its bytes. Null for anything else. */
export function clipType(bytes: Uint8Array): string | null {
  const start = spelled(bytes.subarray(0, 16));
  const header = () => spelled(bytes.subarray(0, 8000));
  if (start.startsWith('OggS')) return header().includes('\x80theora') ? 'video/ogg' : 'audio/ogg';
  if (start.startsWith('fLaC')) return 'audio/flac';
  if (start.startsWith(MATROSKA)) return /V_(?:VP[89]|AV1|MPEG|THEORA)/.test(header()) ? 'video/webm' : 'audio/webm';
  if (/^RIFF[^]{4}WAVE/.test(start)) return 'audio/wav';
  if (/^\xff[\xf1\xf9]/.test(start)) return 'audio/aac';
  if (MP3.test(start)) return 'audio/mpeg';
  if (MP4.test(start)) return mp4HasPicture(bytes) ? 'video/mp4' : 'audio/mp4';
  return null;
}
