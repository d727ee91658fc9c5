import { heightOf } from '../../../core/box';
import { middleOf, overlap, type Box } from './box';
import type { Glyph, Style } from './glyphs';
import { findListed } from './lists';
import { colourGap, findWords, presenceOf, type Word } from './words';
import { groupBy } from '../../../../runtime/contract/group-by';

interface PrintedKey {
  /** Each place where it is printed, the likeliest first. */
  boxes: Box[];
  score: number;
}

export interface KeysFound {
  /** By text. */
  keys: Map<string, PrintedKey>;
  /** About how many keys were read beyond doubt. */
  evidence: number;
  isWriting: boolean;
  style: Style | null;
}

const SEEDS = 40;
const [LEAST_SCORE, LEAST_PLAIN_SCORE, SURE] = [0.4, 0.6, 0.85];
/** A room's name beside its key has fewer. */
const LETTERS_TO_A_KEY = 30;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const fade = (value: number, whole: number, none: number) => Math.max(0, Math.min(1, (none - value) / (none - whole)));

/** Walls, doors, pillars and cracks look like these. */
const isPlain = (text: string) => /^(?:[07ILTJ]|1+)$/.test(text);

/** One map's keys share an ink and a height. */
function fitOf(word: Word | Glyph, style: Style): number {
  const height = heightOf(word);
  // A small key's box is a pixel out as often as not.
  const unlike = Math.log(Math.max(height, style.height) / (Math.min(height, style.height) + 1));
  const inkFit = word.ink === style.ink ? fade(colourGap(word.colour, style.colour), 45, 130) : 0.45;
  return fade(unlike, 0.14, 0.55) * inkFit;
}

/** The words that fit a style, scored by it, best first. Of two readings of one spot, the likelier stays. */
function inStyle(words: readonly Word[], style: Style): Word[] {
  const scored = words
    .map((word) => ({ ...word, score: word.score * fitOf(word, style) }))
    .filter(({ score }) => score > 0.2)
    .sort((a, b) => b.score - a.score);
  const kept: Word[] = [];
  for (const word of scored) if (!kept.some((other) => overlap(word, other) > 0.6)) kept.push(word);
  const listed = findListed(kept);
  return kept.filter((word) => !listed.has(word));
}

const byText = (words: readonly Word[]) => groupBy(words, ({ text }) => text);

function evidenceOf(words: readonly Word[]): number {
  let evidence = 0;
  for (const [text, [best, ...repeats]] of byText(words)) {
    // The more marks look like a key, the likelier it is that one does so by chance.
    const weight = (isPlain(text) ? 0.5 : 1) * (best?.isInText ? 0.6 : 1) * fade(repeats.length, 2, 30);
    evidence += weight * (best?.score ?? 0) ** 4;
  }
  return evidence;
}

const styleOf = (words: readonly Word[], { ink }: Pick<Word, 'ink'>): Style => ({
  ink,
  height: median(words.map(heightOf)),
  colour: [0, 1, 2].map((channel) => median(words.map(({ colour }) => colour[channel] ?? 0))),
});

/** Where a key seems to be printed more than once, the place nearest to the keys before and after it comes first. */
function chooseKeys(words: readonly Word[], order: readonly string[]): Map<string, PrintedKey> {
  const isLikely = ({ text, score }: Word) => score > (isPlain(text) ? LEAST_PLAIN_SCORE : LEAST_SCORE);
  const groups = byText(words.filter(isLikely));
  const keys = new Map<string, PrintedKey>();
  for (const [text, all] of groups) {
    const at = order.indexOf(text);
    const around = [order[at - 1], order[at + 1]].flatMap((other) => groups.get(other ?? '')?.[0] ?? []).map(middleOf);
    const distanceOf = (word: Word) =>
      Math.min(1e6, ...around.map(({ x, y }) => Math.hypot(x - middleOf(word).x, y - middleOf(word).y)));
    const nearest = Math.min(...all.map(distanceOf));
    const rank = (word: Word) =>
      word.score * (word.isInText ? 0.6 : 1) + (0.15 * (nearest + 1)) / (distanceOf(word) + 1);
    const [first, ...rest] = all.toSorted((a, b) => rank(b) - rank(a));
    const repeats = rest.filter(({ score, isInText }) => score > SURE && !isInText);
    if (first) keys.set(text, { boxes: [first, ...repeats], score: first.score });
  }
  return keys;
}

/** Finds the style in which the most of these texts are printed, and where each is. */
export function matchKeys(glyphs: readonly Glyph[], texts: ReadonlySet<string>): KeysFound {
  const words = findWords(glyphs, texts);
  const seeds: Style[] = [];
  for (const word of words.filter(({ text }) => !isPlain(text)).sort((a, b) => b.score - a.score)) {
    if (seeds.length < SEEDS && seeds.every((seed) => fitOf(word, seed) < 1)) seeds.push(styleOf([word], word));
  }
  let best = { words: [] as Word[], evidence: 0, style: null as Style | null };
  for (const seed of seeds) {
    const sure = [...byText(inStyle(words, seed)).values()].flatMap(([first]) =>
      first && first.score > 0.7 ? first : [],
    );
    const style = sure.length ? styleOf(sure, seed) : seed;
    const fitting = inStyle(words, style);
    const evidence = evidenceOf(fitting);
    if (evidence > best.evidence) best = { words: fitting, evidence, style };
  }
  const keys = chooseKeys(best.words, [...texts]);
  const letters = glyphs.filter((glyph) => presenceOf(glyph) > 0.9).length;
  const inText = best.words.filter(({ isInText }) => isInText).length;
  // Prose has the same few numbers over and over, or writing beside each.
  const numbers = words.filter(({ score }) => score > LEAST_PLAIN_SCORE).length;
  const areAmongWords = numbers > keys.size * 3 || inText * 2 > best.words.length;
  const isWriting = letters > keys.size * LETTERS_TO_A_KEY && areAmongWords;
  return { keys, evidence: best.evidence, isWriting, style: best.style };
}

/** Adds what a second search found, where the first found nothing. Such a glyph is likelier to be chance. */
export function withTouching(glyphs: readonly Glyph[], touching: readonly Glyph[], style: Style): Glyph[] {
  const known = glyphs.filter((glyph) => presenceOf(glyph) > 0.5 && fitOf(glyph, style) > 0.5);
  const added = touching.filter(
    (glyph) => presenceOf(glyph) > 0.7 && known.every((other) => overlap(glyph, other) < 0.4),
  );
  const doubted = ({ chances }: Glyph) =>
    Object.fromEntries(Object.entries(chances).map(([character, chance]) => [character, chance ** 3 * 0.85]));
  return [...glyphs, ...added.map((glyph) => ({ ...glyph, chances: doubted(glyph) }))];
}
