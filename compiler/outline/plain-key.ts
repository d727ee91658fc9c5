import { readKey, type Keyed } from './key';
import { PLACE } from './words';

const KEY = String.raw`(?:\p{Lu}{0,2}\d{1,4}[a-z]?|[A-Z])`;
/** `Room 3: `, `Salle n° 3 — `, `B3. ` or `0203: ` */
const OPENING = new RegExp(
  String.raw`^(?:\p{Lu}\p{L}{1,19} (?:#|[nN][°ºor]\.? ?)?)?${KEY}(?: ?[:.)]| [–—-])(?:\s+|$)`,
  'u',
);
/** With no word to call it a place, a key must be one that no step or sum would have. */
const UNMISTAKABLE = /^(?:\p{Lu}\d{1,2}[a-z]?|0\d{3})$/u;

/** The key that opens a line of plain text, and how many characters it takes up. */
export function plainKey(line: string): (Keyed & { length: number }) | undefined {
  const opening = OPENING.exec(line)?.[0];
  const keyed = opening ? readKey(opening.trim()) : undefined;
  if (!opening || !keyed) return undefined;
  return (keyed.word ? PLACE.test(keyed.word) : UNMISTAKABLE.test(keyed.key))
    ? { ...keyed, length: opening.length }
    : undefined;
}
