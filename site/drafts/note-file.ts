// The editor sees `\n` line ends. The file keeps those that it came with, and its byte order mark.
import { decodeText, isMarkdown } from '../../compiler/internal';

export const isNote = isMarkdown;

export const noteBlob = (text: string) => new Blob([text], { type: 'text/markdown' });

interface NoteFile {
  text: string;
  /** A copy in memory, since a picked file can't be read once it changes on disk. */
  blob: Blob;
  write: (text: string) => Blob;
}

/** Null for bytes that are not text. */
export async function readNote(blob: Blob): Promise<NoteFile | null> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const text = decodeText(bytes)?.text;
  if (text === undefined) return null;
  const end = bytes.includes(13) ? '\r\n' : '\n';
  return { text, blob: new Blob([bytes]), write: (typed) => noteBlob(typed.replaceAll('\n', end)) };
}
