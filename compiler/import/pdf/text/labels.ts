import type { Figure } from '../art/figure';
import { makeLine } from './lines';
import { holds, sharedHeight, sharedWidth, type Line, type Page, type Piece, type Type } from './page';

/** More words than this in the type of the text are text, whatever is drawn round them. */
const MOST_LABEL_WORDS = 8;
/** Rules and shaded rows come to fewer shapes than any drawing. */
const FEWEST_STROKES = 60;

const isLabel = ({ labels }: Figure, line: Line, { left, right }: Piece) =>
  line.angle === 0 && labels.some((label) => holds(label, { left, right, top: line.top, bottom: line.bottom }));

/** Takes the figures' labels out of a page's text. Gives the figures, less any that is only the ruling of its text. */
export function takeLabels(page: Page, figures: readonly Figure[], body: Type): Figure[] {
  return figures.filter((figure) => {
    const labels = new Set(page.lines.flatMap((line) => line.pieces.filter((piece) => isLabel(figure, line, piece))));
    if ([...labels].filter(({ type, text }) => type === body && /^\p{Ll}/u.test(text)).length > MOST_LABEL_WORDS) {
      const drawn = page.shapes.filter(
        (shape) => sharedWidth(shape, figure.box) >= 0 && sharedHeight(shape, figure.box) >= 0,
      );
      return drawn.length >= FEWEST_STROKES || drawn.some(({ fill }) => fill === 'picture');
    }
    page.lines = page.lines.flatMap((line) => {
      const pieces = line.pieces.filter((piece) => !labels.has(piece));
      if (pieces.length === line.pieces.length) return line;
      return pieces.length > 0 ? makeLine(pieces, line) : [];
    });
    return true;
  });
}
