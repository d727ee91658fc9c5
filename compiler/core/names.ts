import { distance } from 'fastest-levenshtein';
import { memoize } from './memoize';
import type { Slip } from './problem';

/** Each run of white space as one space. Lone spaces are passed over, which is most of the work. */
export const singleSpaced = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ');

const PLAIN_WORDS = /^[a-z\d]+(?: [a-z\d]+){0,9}$/i;

/** A name as it is compared: `Odd-Colours` and `odd  colours` are one. */
export const foldName = (name: string) =>
  PLAIN_WORDS.test(name)
    ? name.toLowerCase()
    : name
        .normalize('NFC')
        .toLowerCase()
        .replace(/[‘’]/g, "'")
        .replace(/[\s_‐‑-]+/g, ' ')
        .trim();

/** Letters of any script are kept. */
export const slug = memoize((name) =>
  foldName(name)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, ''),
);

/** Made when first needed, as it is slow to make. */
let collator: Intl.Collator | undefined;

/** `Room 2` comes before `Room 10`. */
export const compareNaturally = (a: string, b: string) =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

/** Hands out ids that differ: the second `toad` is `toad~2`. */
export class Ids {
  private readonly uses = new Map<string, number>();

  has(id: string): boolean {
    return this.uses.has(id);
  }

  take(id: string): string {
    const use = (this.uses.get(id) ?? 0) + 1;
    this.uses.set(id, use);
    return use === 1 ? id : this.take(`${id}~${use}`);
  }
}

const sortedLetters = (text: string) => Array.from(text).sort().join('');

/** Two letters swapped are one slip. */
export function slipsBetween(a: string, b: string): number {
  const gap = distance(a, b);
  return gap === 2 && sortedLetters(a) === sortedLetters(b) ? 1 : gap;
}

/** The known name that this one is a slip of the fingers away from. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = foldName(name);
  let [best, limit]: [string | undefined, number] = [undefined, typed.length < 7 ? 1 : typed.length < 14 ? 2 : 3];
  for (const candidate of known) {
    const folded = foldName(candidate);
    if (Math.abs(folded.length - typed.length) > limit) continue;
    const gap = slipsBetween(typed, folded);
    if (gap <= limit) [best, limit] = [candidate, gap - 1];
  }
  return best;
}

export function slipOf(typed: string, known: Iterable<string>): Slip | undefined {
  const meant = nearest(typed, known);
  return meant === undefined ? undefined : { typed, meant };
}

/** A sentence to end a message with, or nothing. */
export const didYouMean = (slip: Slip | undefined) => (slip ? ` Did you mean "${slip.meant}"?` : '');
