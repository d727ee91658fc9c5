import { caseless } from '../../core/caseless';
import { matcherFor, patternFor, wordsByLanguage } from '../../core/languages';

/** Scripts without spaces go straight on to the next word. */
const WORD_END = String.raw`(?:(?<=[\u3400-\ud7af])|(?![\p{L}\p{N}]))`;
/** No noun follows, as one does in `3 gold rings`. */
const ALONE = String.raw`(?![\p{L}\p{N}-])(?=\s*(?:$|[^\s\p{L}]|${patternFor('money', 'afterBare')}(?!\p{L})))`;

const METALS = [
  ['gold', 'bareGold'],
  ['silver', 'bareSilver'],
  ['copper', 'bareCopper'],
  ['electrum'],
  ['platinum'],
] as const;

/** The longest is tried first. */
const anyOf = (words: readonly string[]) => `(?:${words.toSorted((a, b) => b.length - a.length).join('|')})`;

/** A coin of one language, by its name in the totals. A null name is the author's own word. */
interface Coin {
  unit: string | null;
  pattern: string;
}

const named = METALS.flatMap(([full]) =>
  wordsByLanguage('money', full).flatMap((words) => (words[0] ? { unit: words[0], pattern: anyOf(words) } : [])),
);
const bare = METALS.flatMap(([full, alone]) =>
  (alone ? wordsByLanguage('money', alone) : []).flatMap((words, language) =>
    words[0] ? { unit: wordsByLanguage('money', full)[language]?.[0] ?? null, pattern: anyOf(words) } : [],
  ),
);
const others = [
  { unit: 'XP', pattern: patternFor('money', 'experience') },
  { unit: null, pattern: patternFor('money', 'others') },
];

/** Grouped by what must follow them, since each `\p{L}` in a pattern is slow to compile. */
const KINDS: { coins: Coin[]; end: string }[] = [
  { coins: named, end: WORD_END },
  { coins: bare, end: ALONE },
  { coins: others, end: WORD_END },
  { coins: [{ unit: null, pattern: '[$£€¥₽]' }], end: '' },
];
const COINS = KINDS.flatMap(({ coins }) => coins);
const captureEach = (coins: Coin[]) => coins.map(({ pattern }) => `(${pattern})`).join('|');
const COIN = new RegExp(`^(?:${KINDS.map(({ coins, end }) => `(?:${captureEach(coins)})${end}`).join('|')})`, 'u');
const LOOKALIKE = matcherFor('money', 'lookalikes');
const ENGLISH = caseless(String.raw`\b(?:the|and|with|you|this)\b`);
const LONGEST_NAME = 40;

/** The coin that `text` starts with. `around` gives the words that tell French copper from an English "1 PC". */
export function readCoin(text: string, around: () => string): { unit: string; length: number } | null {
  const match = COIN.exec(text.slice(0, LONGEST_NAME).toLowerCase());
  // Kilometres are never written in capitals.
  if (!match || text.startsWith('km')) return null;
  const [written] = match;
  if (LOOKALIKE.test(written) && ENGLISH.test(around())) return null;
  return { unit: COINS[match.indexOf(written, 1) - 1]?.unit ?? written, length: written.length };
}
