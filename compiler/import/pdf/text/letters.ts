import type { Glyph, Type } from './page';

/** Stands for a letter whose font does not say what it is. */
export const UNREADABLE = '\uFFFD';
const SYMBOL_FONT = /dingbat|wingding|webding|symbol|awesome|ornament/i;
/** Older TeX fonts give only the place of a letter in the font. */
const TEX_PLACES: Record<number, string> = {
  16: '“',
  17: '”',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
  136: '•',
};
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¸': '\u0327',
  '˚': '\u030A',
  ˇ: '\u030C',
};

const pictorial = new WeakMap<Type, boolean>();

function isPictorial(type: Type): boolean {
  if (!pictorial.has(type)) pictorial.set(type, /dingbat|wingding/i.test(type.font));
  return pictorial.get(type) === true;
}

/** A narrow letter's neighbour is as near as its shadow, but is level with it and in the same ink. */
function isTwin({ left, right, baseline, type }: Glyph, other: Glyph): boolean {
  const drop = Math.abs(other.baseline - baseline);
  const isLevel = other.type === type && drop < 0.05;
  const reach = Math.min(type.size * 0.15, isLevel ? (right - left) * 0.5 : Infinity);
  return drop < type.size * 0.2 && Math.abs(other.left - left) < reach;
}

/** In points: the height of the bands in which a letter's twin is looked for. */
const BAND = 8;
const MOST_ALIKE = 200;

function isInBands(glyph: Glyph, bands: Map<number, Glyph[]>): boolean {
  const reach = Math.min(BAND, glyph.type.size * 0.2);
  const last = Math.round((glyph.baseline + reach) / BAND);
  const first = Math.round((glyph.baseline - reach) / BAND);
  for (let i = 0; i <= last - first; i++)
    for (const other of bands.get(first + i) ?? []) if (isTwin(glyph, other)) return true;
  return false;
}

function spell({ text, type }: Glyph): string {
  if (/^[!-~]+$/.test(text)) return isPictorial(type) ? '•' : text;
  if (/^[\u00C0-\u052F]$/.test(text)) return text;
  return text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\p{Cc}\p{Co}]/gu, (odd) => {
      const code = odd.charCodeAt(0);
      // Adobe's small capitals and old-style figures.
      if (code > 0xf720 && code < 0xf7ff) return String.fromCharCode(code - 0xf700);
      return SYMBOL_FONT.test(type.font) ? '•' : (TEX_PLACES[code] ?? UNREADABLE);
    });
}

/** Gives each glyph its plain letters, once. A letter struck twice, for a shadow or for want of a bold font, is one. */
export function mendLetters(glyphs: readonly Glyph[]): Glyph[] {
  const seen = new Map<string, Map<number, Glyph[]>>();
  const kept: Glyph[] = [];
  for (const glyph of glyphs) {
    glyph.text = spell(glyph);
    if (!glyph.text) continue;
    const { text, left, right, baseline, type } = glyph;
    let bands = seen.get(text);
    if (!bands) seen.set(text, (bands = new Map<number, Glyph[]>()));
    if (isInBands(glyph, bands)) continue;
    const band = Math.round(baseline / BAND);
    const alike = bands.get(band);
    if (!alike) bands.set(band, [glyph]);
    else if (alike.length < MOST_ALIKE) alike.push(glyph);
    const last = kept.at(-1);
    const isOver = last && Math.abs(last.left + last.right - left - right) < type.size * 0.4;
    if (
      last &&
      isOver &&
      Math.abs(last.baseline - baseline) < type.size / 2 &&
      (last.text in ACCENTS || text in ACCENTS)
    ) {
      const [letter, accent] = text in ACCENTS ? [last, glyph] : [glyph, last];
      const joined = (letter.text.replace('ı', 'i') + (ACCENTS[accent.text] ?? '')).normalize();
      kept[kept.length - 1] = { ...letter, text: joined, spaced: last.spaced };
    } else kept.push(glyph);
  }
  return kept;
}
