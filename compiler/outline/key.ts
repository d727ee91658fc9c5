import { memoize } from '../core/memoize';
import { foldName } from '../core/names';
import { DIVISION, OUTCOME, PLACE } from './words';

/** A key and a name, as read from a heading, bold words or a file's name. */
export interface Keyed {
  key: string;
  name: string;
  /** The word before the key, in lower case. */
  word: string;
  /** How the key is set off. `bare` and `lower` could be counts: `3 Toads`, `3 toads`. */
  form: 'marked' | 'after' | 'bare' | 'lower';
}

/** `A03` and `a3` are one key. */
export const foldKey = memoize((key) => foldName(key).replace(/(?<!\d)0+(?=\d)/g, ''));

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}`;
/** `A`, `CR-`, or the floor and zone of `F2G3`. */
const SERIES = String.raw`\p{Lu}\d{1,2}-?\p{Lu}|\p{Lu}{1,2}-?|\p{Ll}`;
/** What follows the number in `1.1.2`, `1.2`, `1-2` or `2.a`. A version has noughts, and a date ends in a year. */
const PART = String.raw`\.[1-9]\d?\.1?[1-9]|[.–-]\d{1,3}|\.(?=[a-z](?![\p{L}'’]))`;
/** `4`, `4b`, `A3` and those above, but not the start of a date, a time, `1,000` or `2d6`. */
const KEY = String.raw`(?<key>(?:${SERIES})?\d{1,4}(?:${PART})?[a-zA-Zа-я]?)(?![\p{Ll}\p{Lu}\d%+]|[.:,/-]\d| ?/ ?\d)`;
/** `Room ` or `部屋`. */
const WORD = String.raw`(?:(?<word>[\p{L}\p{M}]{2,20}(?=\.? )|[${CJK}]{1,4})\.? ?)?`;
const EMOJI = String.raw`([\p{Extended_Pictographic}►▶]\uFE0F? ?){0,3}`;
/** `n° 3`, `Nr. 3` or `No. 3`. */
const NUMBER_SIGN = '[nN](?:\\.?[°º]|[or]\\.)';
/** `Room 3: Name`, `(1) Name`, `#1 Name`, `1 - Name`, `1 Name` or `Hex 0203`. */
const KEY_FIRST = new RegExp(
  String.raw`^${EMOJI}${WORD}(?<open>(?:[(\[#§№]|${NUMBER_SIGN}) ?)?${KEY}(?:[号號]?[室房])?(?<close>(?: ?[)\].:|·•–—：．、）-]){0,3}) ?(?<name>.*)$`,
  'u',
);
/** `Name (4)` or `Name (Room 4)`. */
const KEY_LAST = new RegExp(String.raw`^(?<name>.*\S) ?[(\[]${WORD}#?${KEY}[)\]][.:]?$`, 'u');
/** `A. Name`, `(B) Name`, `Area C: Name` or `Cave D`, but not `A cold room` or `X-ray`. */
const LETTER_FIRST = /^(?:(?<word>\p{L}{2,20}) )?\(?(?<key>[A-Z])(?<close>[.:)]{1,2}| [|·–—-])?(?: (?<name>.*))?$/u;
const DIE = /^[dwk](?:4|6|8|10|12|20|66|100)$/;
const LONGEST = 200;

export const isLetter = (key: string) => /^[A-Z]$/.test(key);

function readLetter(text: string): Keyed | undefined {
  const { key, word = '', close, name = '' } = LETTER_FIRST.exec(text)?.groups ?? {};
  if (!key || (word && !PLACE.test(word)) || (name && !close)) return undefined;
  return { key, name, word: word.toLowerCase(), form: 'marked' };
}

export function readKey(text: string): Keyed | undefined {
  return text.length > LONGEST ? undefined : (readNumber(text) ?? readLetter(text));
}

function readNumber(text: string): Keyed | undefined {
  if (!/\d/.test(text)) return undefined;
  const leading = KEY_FIRST.exec(text)?.groups;
  const last = /[)\]]/.test(text) ? KEY_LAST.exec(text)?.groups : undefined;
  // In `Gate (1)` the word is the name.
  const first = last && leading?.word && !leading.name && !PLACE.test(leading.word) ? undefined : leading;
  const { key, word = '', name = '', open, close } = first ?? last ?? {};
  if (!key || DIE.test(key) || DIVISION.test(word) || OUTCOME.test(word) || /^[章話话]/.test(name)) return undefined;
  const isMarked = Boolean(open ?? close) || Boolean(word) || !name || /\D|^0/.test(key);
  const form = !first ? 'after' : isMarked ? 'marked' : /^\p{Ll}/u.test(name) ? 'lower' : 'bare';
  // `The 3 witches` is a phrase.
  if (first && word && !close && !open && /^\p{Ll}/u.test(name)) return undefined;
  return { key, name, word: word.toLowerCase(), form };
}

/** `B12a` is number 12 of series `b`, and `2.3` is number 3 of series `2`. `C` is number 3. */
export function keyParts(key: string): { series: string; number: number; letter: string } {
  if (isLetter(key)) return { series: '', number: parseInt(key, 36) - 9, letter: '' };
  const [, series = '', number = '0', letter = ''] = /^(.*?)(\d+)\.?(\D?)$/.exec(key.toLowerCase()) ?? [];
  return { series: series.replace(/[.–-]$/, ''), number: Number(number), letter };
}

/** `4a` and `4.1` are parts of `4`. */
export function isPartOf(key: string, whole: string): boolean {
  const [own, start] = [key, whole].map((text) => text.toLowerCase()) as [string, string];
  return own.startsWith(start) && /^(?:\.?\p{L}|[.-]\d+)$/u.test(own.slice(start.length));
}

/** How far `key` is beyond `before`: 1 for 3 to 4, 4 to 4a, A9 to B1, 108 to 201 and 4 to 5-7. */
export function stepBetween(before: string, key: string): number {
  const [a, b] = [keyParts(before), keyParts(key)];
  if (a.series !== b.series) {
    // From 1.1.3 back up to 1.2.
    if (b.series && `${a.series}.`.startsWith(`${b.series}.${b.number - 1}.`)) return 1;
    if (!a.series && Number(b.series) === a.number + 1) return 1;
    if (!b.series) return /^\d+$/.test(a.series) && [Number(a.series), a.number].includes(b.number - 1) ? 1 : 0;
    return a.series && b.number <= 1 ? 1 : 0;
  }
  if (a.number === b.number) return b.letter > a.letter ? 1 : 0;
  return a.number > 100 && b.number > a.number && b.number % 100 <= 1 ? 1 : b.number - a.number;
}
