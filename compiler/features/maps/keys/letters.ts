// Finds the lone letters that mark secret doors and traps.
import { heightOf } from '../../../core/box';
import type { Box } from './box';
import type { Glyph, Style } from './glyphs';
import { colourGap, findWords } from './words';

export interface Letter extends Box {
  text: string;
}

/** A false offer costs a click, and a missed one shows a secret. */
const SURE = 0.5;
/** A mark's height, in heights of the map's keys. */
const HEIGHT = { least: 0.35, most: 1.7 };

/** Those that stand alone, and are printed as the keys are. Each of `alike` is read as the first, as they mean the same. */
export function loneLetters(glyphs: readonly Glyph[], alike: readonly string[], other: string, style: Style): Letter[] {
  const [first = ''] = alike;
  const folded = glyphs.map((glyph) => {
    const chances: Glyph['chances'] = {};
    for (const [character, chance] of Object.entries(glyph.chances)) {
      const read = alike.includes(character) ? first : character;
      chances[read] = (chances[read] ?? 0) + chance;
    }
    return { ...glyph, chances };
  });
  return findWords(folded, new Set([first, other]))
    .filter((word) => word.score > SURE && !word.isInText && word.ink === style.ink)
    .filter((word) => heightOf(word) > HEIGHT.least * style.height && heightOf(word) < HEIGHT.most * style.height)
    .filter((word) => colourGap(word.colour, style.colour) < 110)
    .map(({ left, top, right, bottom, text }) => ({ left, top, right, bottom, text }));
}
