// Finds the lone letters that mark secret doors and traps.
import type { Pixels } from '../../../project/picture-tools';
import { blotsOf, withoutLines, type Blot } from './blots';
import { heightOf, widthOf } from '../../../core/box';
import { overlap, type Box } from './box';
import { CROP, cutOut } from './crop';
import type { Glyph, Style } from './glyphs';
import { CHARACTERS, type Networks } from './network';
import { planesOf, type Plane } from './planes';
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

/** As shares of the picture's longer side. A longer straight line is a wall. */
const ON_WALL = { least: 0.01, most: 0.055 };
const SURE_ON_WALL = 0.6;
const DARK = 128;

/** The blot alone on a plane of its own, turned by so many quarters. */
function isolate(blot: Blot, stride: number, turns: number): { plane: Plane; box: Box } {
  const wide = turns % 2 ? heightOf(blot) : widthOf(blot);
  const tall = turns % 2 ? widthOf(blot) : heightOf(blot);
  const margin = Math.max(wide, tall);
  const width = wide + 2 * margin;
  const height = tall + 2 * margin;
  const data = new Uint8Array(width * height);
  for (const at of blot.pixels) {
    const x = (at % stride) - blot.left;
    const y = Math.floor(at / stride) - blot.top;
    const [across, down] = turns % 2 ? [y, tall - 1 - x] : [x, y];
    data[(margin + (turns < 2 ? down : tall - 1 - down)) * width + margin + (turns < 2 ? across : wide - 1 - across)] =
      255;
  }
  return {
    plane: { width, height, data },
    box: { left: margin, top: margin, right: margin + wide, bottom: margin + tall },
  };
}

/** Those that are drawn across a wall, whichever way up. Each is read as the first of `letters`. */
export function lettersOnWalls(pixels: Pixels, letters: readonly string[], { reader }: Networks): Letter[] {
  const { dark } = planesOf(pixels);
  const ink = { ...dark, data: dark.data.map((strength) => Number(strength > DARK)) };
  const side = Math.max(ink.width, ink.height);
  const least = ON_WALL.least * side;
  const most = ON_WALL.most * side;
  const free = blotsOf(ink, least, most);
  const crop = new Float32Array(CROP * CROP);
  return blotsOf(withoutLines(ink, most), least, most).flatMap((blot) => {
    const { left, top, right, bottom, pixels: own } = blot;
    if (free.some((other) => overlap(blot, other) > 0.5) || own.length < 0.2 * widthOf(blot) * heightOf(blot))
      return [];
    for (const turns of [0, 1, 2, 3]) {
      const { plane, box } = isolate(blot, ink.width, turns);
      const shape = widthOf(box) / heightOf(box);
      const chances = shape > 0.45 && shape < 1.05 && cutOut(plane, box, crop) ? reader(crop) : [];
      const chance = letters.reduce((sum, letter) => sum + (chances[CHARACTERS.indexOf(letter)] ?? 0), 0);
      if (chance > SURE_ON_WALL) return { left, top, right, bottom, text: letters[0] ?? '' };
    }
    return [];
  });
}
