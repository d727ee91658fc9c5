import { withoutInvisibles } from './invisibles';

export interface Decoded {
  text: string;
  /** The first line that was not Unicode, and so was read as Windows-1252. */
  guessedLine: number | null;
}

const NEWLINE = 0x0a;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the spaces and line ends of any language leave zeros on one side of each pair.
  const start = bytes.subarray(0, 2000);
  const zeros = (side: number) => start.filter((byte, i) => byte === 0 && i % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= start.length / 20) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

export function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

// Unless it is streaming, Node reads this encoding as Latin-1, which has no curly quotes or dashes.
const windows1252 = (bytes: Uint8Array) => new TextDecoder('windows-1252').decode(bytes, { stream: true });

/** Line by line, so that one pasted line of Windows-1252 does not garble the UTF-8 around it. */
function decodeLines(bytes: Uint8Array): Decoded {
  const lines: string[] = [];
  let guessedLine: number | null = null;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const text = strictUtf8(line);
    lines.push(text ?? windows1252(line));
    if (text === null) guessedLine ??= lines.length;
    start = end;
  }
  return { text: lines.join(''), guessedLine };
}

/** Text as any editor saved it, with `\n` line ends. Null for bytes that are not text. */
export function decodeText(bytes: Uint8Array): Decoded | null {
  const order = utf16Order(bytes);
  const unicode = order ? new TextDecoder(order).decode(bytes) : strictUtf8(bytes);
  const { text, guessedLine } = unicode === null ? decodeLines(bytes) : { text: unicode, guessedLine: null };
  // A stray zero is damage to a text, but several mean a picture or a word processor's file.
  if (text.slice(0, 2000).replace(/\0+$/, '').split('\0').length > 4) return null;
  return { text: withoutInvisibles(text.replace(/\r\r\n|\r\n?/g, '\n')), guessedLine };
}
