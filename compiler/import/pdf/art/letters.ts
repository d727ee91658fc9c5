import { times, type Matrix } from '../matrix';
import { joined, placed } from './boxes';
import type { Box } from '../figure';

/** Letters that follow each other on a line, with no gap wider than a space. */
export interface Run {
  text: string;
  box: Box;
  size: number;
}

/** A letter, as pdfjs gives it. A number among them is a gap, in thousandths of the type size. */
export type Glyph = number | { unicode: string; width: number; isSpace: boolean };

export interface Letter {
  /** Null for a space. */
  run: Run | null;
  /** The gap that takes its place when it is left out. */
  gap: number;
}

export interface Pen {
  matrix: Matrix;
  /** Where the line began. */
  line: [number, number];
  at: [number, number];
  size: number;
  /** From a glyph's width to a share of the type size. */
  unit: number;
  letterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
}

export const NEW_LINE: Pick<Pen, 'matrix' | 'line' | 'at'> = { matrix: [1, 0, 0, 1, 0, 0], line: [0, 0], at: [0, 0] };
export const NEW_PEN: Pen = {
  ...NEW_LINE,
  size: 0,
  unit: 0.001,
  letterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
};

const isTyped = (text: string) => /^[\u2500-\u259f]/.test(text);
/** A wall or a line in a map that is typed, with box-drawing characters. */
export const isTypedLine = ({ text }: Run) => isTyped(text);

/** In type sizes. */
const [SPACE, WIDEST_SPACE] = [0.17, 0.9];

/** Gathers a page's letters into runs, in the order that they are drawn. */
export class Lettering {
  readonly runs: Run[] = [];
  #endX = NaN;
  #endY = NaN;
  #isTyped = false;

  /** Moves the pen on, and says what became of each glyph. */
  write(glyphs: Glyph[], pen: Pen, toPage: Matrix): Letter[] {
    const matrix = times(toPage, pen.matrix);
    const [a, b, c, d, e, f] = matrix;
    const size = Math.abs(pen.size) * Math.hypot(c, d);
    let [x] = pen.at;
    const [, y] = pen.at;
    const letters: Letter[] = [];
    // A run's box grows once for all that this adds to it, not once for each letter.
    let open: Run | undefined;
    let least = Infinity;
    let most = -Infinity;
    const boxOf = (from: number, to: number) => placed(matrix, [from, y - pen.size * 0.15, to, y + pen.size * 0.8]);
    const close = () => open && (open.box = joined(open.box, boxOf(least, most)));
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        x -= (glyph * pen.size * pen.stretch) / 1000;
        letters.push({ run: null, gap: glyph });
        continue;
      }
      const advance = glyph.width * pen.unit * pen.size + pen.letterSpacing + (glyph.isSpace ? pen.wordSpacing : 0);
      const from = x;
      const gap = (-advance * 1000) / (pen.size || 1);
      x += advance * pen.stretch;
      if (/^\s+$/.test(glyph.unicode)) {
        letters.push({ run: null, gap });
        continue;
      }
      const across = a * from + c * y + e - this.#endX;
      const down = b * from + d * y + f - this.#endY;
      const step = Math.sqrt(across * across + down * down) / size;
      this.#endX = a * x + c * y + e;
      this.#endY = b * x + d * y + f;
      let run = this.runs.at(-1);
      if (run && step < WIDEST_SPACE && this.#isTyped === isTyped(glyph.unicode))
        run.text += step > SPACE ? ` ${glyph.unicode}` : glyph.unicode;
      else {
        run = { text: glyph.unicode, box: boxOf(from, x), size };
        this.runs.push(run);
        this.#isTyped = isTypedLine(run);
      }
      if (run !== open) {
        close();
        open = run;
        least = Infinity;
        most = -Infinity;
      }
      least = Math.min(least, from, x);
      most = Math.max(most, from, x);
      letters.push({ run, gap });
    }
    close();
    pen.at = [x, y];
    return letters;
  }
}
