// Small capitals that are only capitals in a smaller size become the lower case that they stand for.
import type { Piece, Type } from './page';

/** The types of the large capitals and of the small. */
interface Model {
  large: Type;
  small: Type;
}

const isCapitals = ({ text }: Piece) => !/\p{Ll}/u.test(text);

function modelOf(last: Piece | undefined, piece: Piece): Model | undefined {
  if (!last || piece.spaced || Math.abs(last.baseline - piece.baseline) >= 0.5) return undefined;
  const ratio = piece.type.size / last.type.size;
  const isPair = ratio > 0.6 && ratio < 0.9 && /\p{Lu}$/u.test(last.text) && /\p{Lu}/u.test(piece.text);
  return isPair && isCapitals(piece) ? { large: last.type, small: piece.type } : undefined;
}

/** The second line of a heading may have no large capital of its own. */
function wrapsFrom([above]: Piece[], row: Piece[], { large, small }: Model): boolean {
  const drop = (row[0]?.baseline ?? 0) - (above?.baseline ?? 0);
  const isAlike = (piece: Piece) => (piece.type === small || piece.type === large) && isCapitals(piece);
  return drop > 0 && drop < large.size * 1.6 && row[0]?.type === small && row.every(isAlike);
}

/** `rows` are a page's, in the order that they are drawn. */
export function mendSmallCapitals(rows: readonly Piece[][]): void {
  let carried: Model | undefined;
  for (const [r, row] of rows.entries()) {
    let model = carried && wrapsFrom(rows[r - 1] ?? [], row, carried) ? carried : undefined;
    for (const [i, piece] of row.entries()) {
      model = modelOf(row[i - 1], piece) ?? model;
      if (model?.small === piece.type && isCapitals(piece))
        Object.assign(piece, { text: piece.text.toLowerCase(), type: model.large });
    }
    carried = model;
  }
}
