import type { Type } from './page';

/** By a font's name. `CMBX10` and `SFBX1000` are TeX's bold, and `-Medi` is URW's. */
const WEIGHTS: [RegExp, number][] = [
  [/black(?!letter|adder|chancery)|heavy|-(?:blk|hv)/i, 900],
  [/semi-?bold|demi|-sb\b|smbd/i, 600],
  [/bold|[-,]bd|fett|^(?:cm|sf|ec)(?:ss)?(?:b|sx)|[a-z\d][-_]BI?$|^Lin\w+[TO][BZ]I?$/i, 700],
  [/medium|-med/i, 500],
  [/light|thin/i, 300],
];
const ITALIC = /ital|obli|kursiv|slant|[-,](?:\w*[a-z])?It(?:a|\b)|^(?:cm|sf|ec)(?:bx)?(?:ti|sl|si|bi)\d|^Lin\w+I$/i;

export interface Face {
  name?: string;
  bold?: boolean;
  italic?: boolean;
}

/** Makes each type once, so that types can be compared as objects throughout a book. */
export class Typefaces {
  private readonly known = new Map<string, Type>();

  get(face: Face, size: number, colour: string, fake: { bold: boolean; italic: boolean }): Type {
    const font = (face.name ?? '').replace(/^[A-Z]{6}\+/, '');
    const rounded = Math.round(size * 10) / 10;
    const key = [font, rounded, colour, fake.bold, fake.italic].join();
    let type = this.known.get(key);
    if (!type) {
      const named = WEIGHTS.find(([pattern]) => pattern.test(font))?.[1] ?? (face.bold ? 700 : 400);
      const italic = fake.italic || Boolean(face.italic) || ITALIC.test(font);
      type = { font, size: rounded, weight: fake.bold ? Math.max(700, named) : named, italic, colour };
      this.known.set(key, type);
    }
    return type;
  }
}
