import { caseless } from '../caseless';
import { czech } from './cs';
import { german } from './de';
import { english } from './en';
import { spanish } from './es';
import { finnish } from './fi';
import { french } from './fr';
import { hungarian } from './hu';
import { italian } from './it';
import { japanese } from './ja';
import { korean } from './ko';
import { dutch } from './nl';
import { polish } from './pl';
import { portuguese } from './pt';
import { russian } from './ru';
import { swedish } from './sv';
import { ukrainian } from './uk';
import { chinese } from './zh';
import type { Language, Sections } from './language';

const LANGUAGES: Language[] = [
  english,
  german,
  french,
  spanish,
  italian,
  portuguese,
  dutch,
  swedish,
  polish,
  czech,
  russian,
  ukrainian,
  finnish,
  hungarian,
  japanese,
  chinese,
  korean,
];

/** The entries of these lists in one language after another. */
export const wordsByLanguage = <S extends keyof Sections>(section: S, ...lists: (keyof Sections[S])[]): string[][] =>
  LANGUAGES.map((language) => {
    const own: Partial<Record<PropertyKey, string>> = language[section] ?? {};
    return lists.flatMap((list) => own[list]?.trim().split(/,\s+/) ?? []);
  });

/** The entries of these lists in every language: `wordsFor('stats', 'hitPoints', 'hitDice')`. */
export const wordsFor = <S extends keyof Sections>(section: S, ...lists: (keyof Sections[S])[]): string[] => [
  ...new Set(wordsByLanguage(section, ...lists).flat()),
];

/** Any one of them, as a part of a larger pattern. The longest is tried first. */
export const patternFor = <S extends keyof Sections>(section: S, ...lists: (keyof Sections[S])[]): string =>
  `(?:${wordsFor(section, ...lists)
    .sort((a, b) => b.length - a.length)
    .join('|')})`;

const ANY_ENDING = String.raw`\p{L}*`;

/** Any one of them as a whole word. Those that take any ending share it, since each `\p{L}` is slow to compile. */
export function wholeWordFor<S extends keyof Sections>(section: S, ...lists: (keyof Sections[S])[]): string {
  const words = wordsFor(section, ...lists).sort((a, b) => b.length - a.length);
  const stems = words.filter((word) => word.endsWith(ANY_ENDING)).map((word) => word.slice(0, -ANY_ENDING.length));
  const choices = words.filter((word) => !word.endsWith(ANY_ENDING));
  if (stems.length > 0) choices.push(`(?:${stems.join('|')})${ANY_ENDING}`);
  return String.raw`(?<!\p{L})(?:${choices.join('|')})(?!\p{L})`;
}

/** Tests whether a text has one of them as a whole word, in any case. */
export const matcherFor = <S extends keyof Sections>(section: S, ...lists: (keyof Sections[S])[]) =>
  caseless(wholeWordFor(section, ...lists));
