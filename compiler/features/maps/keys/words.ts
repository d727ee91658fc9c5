import { heightOf } from '../../../core/box';
import { boxRound, type Box } from './box';
import type { Glyph } from './glyphs';
import type { Ink } from './planes';

/** A run of glyphs that may spell one of the adventure's keys. */
export interface Word extends Box {
  text: string;
  ink: Ink;
  colour: number[];
  glyphs: Glyph[];
  /** From 0 to 1. */
  score: number;
  /** Other writing stands on its line, as in a legend or a sentence. */
  isInText: boolean;
}

/** Gaps, in heights: within a word, and as far as a space or widely spaced digits reach. */
const [NEAR, FAR] = [0.5, 1.5];
/** A legend may put a dash or a tab between a key and its name. */
const CAPTION = 3.5;
/** How far a letter's chance counts for the digit that it looks like, and the other way round. */
const LOOKALIKES: Record<string, Record<string, number>> = {
  '0': { D: 0.4, Q: 0.6 },
  '1': { I: 0.9 },
  '2': { Z: 0.7 },
  '6': { G: 0.3 },
  '8': { B: 0.3 },
  '9': { G: 0.3, Q: 0.5 },
  I: { '1': 0.7 },
};
/** A narrow 7 is often read as a 1. Where no key is 1, it is taken for what it must be. */
const NARROW_SEVEN = 0.8;
const LEAST_SCORE = 0.1;

export const colourGap = (a: number[], b: number[]) => Math.max(...a.map((value, i) => Math.abs(value - (b[i] ?? 0))));

/** The chance that it is any character. */
export const presenceOf = ({ chances }: Glyph) => Object.values(chances).reduce((sum, chance) => sum + chance, 0);

function chanceOf({ chances }: Glyph, character: string): number {
  const alike = Object.entries(LOOKALIKES[character] ?? {});
  return alike.reduce((sum, [other, share]) => sum + (chances[other] ?? 0) * share, chances[character] ?? 0);
}

/** In heights, where `next` could follow `glyph` on a line. */
function gapBetween(glyph: Glyph, next: Glyph): number | null {
  const tall = Math.max(heightOf(glyph), heightOf(next));
  const short = Math.min(heightOf(glyph), heightOf(next));
  const gap = (next.left - glyph.right) / tall;
  const shared = Math.min(glyph.bottom, next.bottom) - Math.max(glyph.top, next.top);
  const isAfter = gap > -0.25 && gap < CAPTION && next.left > glyph.left + 1 && next.right > glyph.right + 1;
  const isAlike = glyph.ink === next.ink && short > tall * 0.58 && shared > short * 0.65;
  return isAfter && isAlike && colourGap(glyph.colour, next.colour) < 90 ? gap : null;
}

type Neighbours = Map<Glyph, { glyph: Glyph; gap: number }[]>;

function neighboursOf(glyphs: readonly Glyph[]): { before: Neighbours; after: Neighbours } {
  const before: Neighbours = new Map(glyphs.map((glyph) => [glyph, []]));
  const after: Neighbours = new Map(glyphs.map((glyph) => [glyph, []]));
  const byTop = glyphs.toSorted((a, b) => a.top - b.top);
  const link = (glyph: Glyph, next: Glyph) => {
    const gap = gapBetween(glyph, next);
    if (gap === null) return;
    after.get(glyph)?.push({ glyph: next, gap });
    before.get(next)?.push({ glyph, gap });
  };
  for (const [i, glyph] of byTop.entries()) {
    for (let j = i + 1, other = byTop[j]; other && other.top < glyph.bottom; other = byTop[++j]) {
      link(glyph, other);
      link(other, glyph);
    }
  }
  return { before, after };
}

/** Whether a word begins within so many heights to that side. */
function writesOn(side: Neighbours, from: Glyph, reach: number): boolean {
  const within = (glyph: Glyph, most: number) =>
    (side.get(glyph) ?? []).filter((next) => next.gap < most && presenceOf(next.glyph) > 0.5);
  return within(from, reach).some(({ glyph }) =>
    within(glyph, NEAR).some((next) => within(next.glyph, FAR).length > 0),
  );
}

/** Every run of glyphs that may be one of the texts. One glyph may be in several. */
export function findWords(glyphs: readonly Glyph[], texts: ReadonlySet<string>): Word[] {
  const { before, after } = neighboursOf(glyphs);
  const continuations = new Map<string, Set<string>>();
  for (const text of texts) {
    for (let i = 0; i < text.length; i++) {
      const start = text.slice(0, i);
      continuations.set(start, (continuations.get(start) ?? new Set<string>()).add(text.charAt(i)));
    }
  }

  const words: Word[] = [];
  function finish(first: Glyph, last: Glyph, run: Glyph[], text: string, chance: number): void {
    const beside = [...(before.get(first) ?? []), ...(after.get(last) ?? [])];
    const joined = Math.max(0, ...beside.filter(({ gap }) => gap < NEAR).map(({ glyph }) => presenceOf(glyph)));
    const isInText = writesOn(before, first, FAR) || writesOn(after, last, CAPTION);
    const score = chance ** (1 / Math.sqrt(run.length)) * (1 - joined ** 2);
    if (score > LEAST_SCORE)
      words.push({ ...boxRound(run), text, ink: first.ink, colour: last.colour, glyphs: run, score, isInText });
  }
  function extend(run: Glyph[], start: string, chance: number, glyph: Glyph): void {
    for (const character of continuations.get(start) ?? []) {
      const text = start + character;
      const both =
        chance *
        (chanceOf(glyph, character) + (text === '7' && !texts.has('1') ? NARROW_SEVEN * (glyph.chances['1'] ?? 0) : 0));
      if (both < LEAST_SCORE ** 2 * 4) continue;
      if (texts.has(text)) finish(run[0] ?? glyph, glyph, [...run, glyph], text, both);
      for (const next of after.get(glyph) ?? []) {
        // Digits that stand apart are one number only if they are exactly level.
        const slip = Math.abs(next.glyph.top - glyph.top) + Math.abs(next.glyph.bottom - glyph.bottom);
        if (next.gap < NEAR || (next.gap < FAR && slip < heightOf(glyph) * 0.3))
          extend([...run, glyph], text, both, next.glyph);
      }
    }
  }
  for (const glyph of glyphs) extend([], '', 1, glyph);

  // The 1 and the 2 of a widely spaced 12 are not keys themselves.
  const longer = new Map<Glyph, Word[]>();
  for (const word of words) for (const glyph of word.glyphs) longer.set(glyph, [...(longer.get(glyph) ?? []), word]);
  const isPart = (word: Word) =>
    word.glyphs.some((glyph) =>
      longer.get(glyph)?.some((other) => other.text.length > word.text.length && other.score > word.score * 0.6),
    );
  return words.filter((word) => !isPart(word));
}
