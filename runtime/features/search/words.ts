/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const WORD = new RegExp(String.raw`${UNSPACED}\p{M}*|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`, 'gu');
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

/** Without case or accents. */
function folded(word: string): string {
  const lower = word.toLowerCase();
  if (/^\w+$/.test(lower)) return lower;
  return lower.normalize('NFKD').replace(/\p{M}|[ßæœøłđðþı]/gu, (letter) => PLAIN[letter] ?? '');
}

export const wordsOf = (text: string): string[] => (text.match(WORD) ?? []).map(folded).filter(Boolean);

export interface Span {
  from: number;
  to: number;
  term: string;
}

/** Where these folded words stand in the text. */
export const spansOf = (text: string, terms: ReadonlySet<string>): Span[] =>
  [...text.matchAll(WORD)]
    .map(({ 0: word, index }) => ({ from: index, to: index + word.length, term: folded(word) }))
    .filter(({ term }) => terms.has(term));

const NEAR = 70;

/** The hit that has most of the different words close after it, and of those the tightest. */
export function bestSpan<Found extends Span>(spans: Found[]): Found | undefined {
  let best = spans[0];
  let most = 0;
  spans.forEach((span, i) => {
    const near = spans.slice(i, i + 8).filter(({ from }) => from < span.from + NEAR);
    const firsts = near.filter(({ term }, j) => near.findIndex((other) => other.term === term) === j);
    const worth = firsts.length - ((firsts.at(-1)?.from ?? 0) - span.from) / NEAR;
    if (worth > most) [best, most] = [span, worth];
  });
  return best;
}

/** A line that starts with a small letter was only wrapped. */
export const onOneLine = (text: string): string => text.replace(/\n(?=\p{Ll})/gu, ' ').replaceAll('\n', ' · ');

/** A line or two round the best hit. Empty where the text has none. */
export function snippetOf(text: string, terms: ReadonlySet<string>): string {
  const hit = bestSpan(spansOf(text, terms));
  if (!hit) return '';
  const line = text.lastIndexOf('\n', hit.from) + 1;
  const from = Math.max(line, hit.from - 40);
  const to = hit.to + 100;
  const before = text.slice(from, hit.from);
  const after = onOneLine(text.slice(hit.to, to));
  return [
    from > line ? `…${before.replace(/^\S*\s/, '')}` : before,
    text.slice(hit.from, hit.to),
    to < text.length ? `${after.replace(/\s\S*$/, '')}…` : after,
  ].join('');
}
