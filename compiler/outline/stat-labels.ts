import type { StatRole } from '../../runtime/contract/adventure';
import { caseless } from '../core/caseless';
import { patternFor, wordsFor } from '../core/languages';
import { memoize } from '../core/memoize';
import { foldName } from '../core/names';

/** A number follows a score, while words may follow a phrase. */
type StatKind = 'hit points' | 'hit dice' | 'score' | 'phrase';

const ROLES = new Map<string, StatRole>([
  ...wordsFor('stats', 'hitPoints').map((label) => [label, 'hit points'] as const),
  ...wordsFor('stats', 'hitDice').map((label) => [label, 'hit dice'] as const),
  ...wordsFor('stats', 'armour').map((label) => [label, 'armour'] as const),
  ...wordsFor('stats', 'morale').map((label) => [label, 'morale'] as const),
]);

const KINDS = new Map<string, StatKind>([
  ...[...ROLES].map(([label, role]) => [label, role === 'armour' || role === 'morale' ? 'score' : role] as const),
  ...wordsFor('stats', 'scores').map((label) => [label, 'score'] as const),
  ...wordsFor('stats', 'attacks', 'damage', 'phrases').map((label) => [label, 'phrase'] as const),
]);

const fold = memoize((label) => foldName(label.replace(/[.:]/g, '')));
export const kindOf = (label: string) => KINDS.get(fold(label));
/** What the page does with it. */
export const roleOf = (label: string) => ROLES.get(fold(label.replace(/[*?]+$/, '')));

const FIRST_WORD = /^#?\p{L}+/u;
const OPENS_WITH_LETTER = /^\p{L}/u;
const firstWordOf = (text: string) => FIRST_WORD.exec(text)?.[0].toLowerCase() ?? '';

/** Longest first. One pattern of all the labels would take longer to compile than a text takes to read. */
const BY_FIRST_WORD = new Map<string, string[]>();
for (const label of [...KINDS.keys()].sort((a, b) => b.length - a.length)) {
  const word = firstWordOf(label);
  BY_FIRST_WORD.set(word, [...(BY_FIRST_WORD.get(word) ?? []), label]);
}

const LAST_WORDS = new Set([...KINDS.keys()].map((label) => label.match(/\p{L}+/gu)?.at(-1)));

export const endsLabel = (word: string) => LAST_WORDS.has(word.toLowerCase());
export const opensLabel = (word: string) => BY_FIRST_WORD.has(word.toLowerCase());

/** The known labels that open the text as whole words, longest first and as they are written there. */
export function openingLabels(text: string): string[] {
  const labels: string[] = [];
  for (const label of BY_FIRST_WORD.get(firstWordOf(text)) ?? []) {
    const written = text.slice(0, label.length);
    if (written.toLowerCase() === label && !OPENS_WITH_LETTER.test(text.slice(label.length))) labels.push(written);
  }
  return labels;
}

export const HIT_POINTS_LABEL = patternFor('stats', 'hitPoints');

const NOT_A_STAT = caseless(`^${patternFor('stats', 'notStats')}$`);
/** False for coins, prices and difficulties. */
export const couldBeLabel = (word: string) => !NOT_A_STAT.test(word);
