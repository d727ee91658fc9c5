import { mendLetters } from './letters';
import { heightOf, widthOf } from '../../../core/box';
import { mainType, median, runsOf, textOf, type Glyph, type Line, type Piece, type Shape } from './page';
import { mendSmallCapitals } from './small-capitals';

const BULLET = /^[•◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸▹➢➤✦✧★☞⬥⬦]$/u;
/** These are bullets only when a space follows. */
const DASH = /^[-–*∗»>\uFFFD]$/u;
/** `3.` or `b)` */
export const ITEM_NUMBER = /^(?:\d{1,3}|[a-z])[.)]$/;

/** `3`, `4-6`, `01-20%` or `11+` */
export const ROLL = /^\d{1,3}(?: ?[-–] ?\d{1,3}|\+)?[.%]?$/;

function isNextInRow(last: Glyph, next: Glyph): boolean {
  const small = Math.min(last.type.size, next.type.size);
  const large = Math.max(last.type.size, next.type.size);
  const isDropCap = large > small * 1.9 && last.type.size === large && /\p{Lu}/u.test(last.text);
  return (
    last.angle === next.angle &&
    Math.abs(last.baseline - next.baseline) < (isDropCap ? small * 0.3 : large * 0.55) &&
    next.left > last.left - large * 0.3
  );
}

/** Spaces are judged against the gaps between letters, so a letter-spaced heading keeps its words. */
function toPieces(row: Glyph[]): Piece[] {
  const gaps = row.map((glyph, i) => (glyph.left - (row[i - 1]?.right ?? glyph.left)) / glyph.type.size);
  const amongLetters = gaps.filter(
    (gap, i) => i > 0 && gap < 0.7 && !row[i]?.spaced && /\p{L}/u.test(row[i]?.text ?? ''),
  );
  // Most lines have no tracking, which is known without sorting.
  const isTracked =
    amongLetters.length > 2 && amongLetters.filter((gap) => gap > 0.001).length * 2 > amongLetters.length;
  const tracking = isTracked ? median(amongLetters) : 0;
  const pieces: Piece[] = [];
  let last: Piece | undefined;
  row.forEach(({ text, type, left, right, baseline, spaced: typed, tag }, i) => {
    const spaced = !last || (gaps[i] ?? 0) > tracking + (typed ? 0.04 : 0.14);
    if (last && !spaced && last.type === type) {
      last.text += text;
      last.right = right;
    } else pieces.push((last = { text, type, left, right, baseline, spaced, tag }));
  });
  return pieces;
}

/** A justified line stretches all its spaces alike. A gap far wider than the rest parts two cells or columns. */
function toCells(pieces: Piece[], isStretched: boolean): Piece[][] {
  const gaps = pieces.flatMap((piece, i) => (i > 0 && piece.spaced ? piece.left - (pieces[i - 1]?.right ?? 0) : []));
  const space = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const isWords = pieces.filter(({ text }) => /\p{Ll}/u.test(text)).length * 2 > pieces.length;
  return runsOf(pieces, (last, next, run) => {
    const [gap, size] = [next.left - last.right, Math.min(last.type.size, next.type.size)];
    if (run.length === 1 && (BULLET.test(last.text) || ITEM_NUMBER.test(last.text))) return gap < size * 3;
    const isNumber = run[0] === pieces[0] && run.length < 4 && ROLL.test(textOf({ pieces: run }).replace(/^\d?d/i, ''));
    if (isNumber && gap > Math.min(size * 0.9, Math.max(size * 0.45, space * 1.5))) return false;
    if (gap < size * (/[.:!?]$/.test(last.text) ? 1.3 : 0.75)) return true;
    if (isStretched && !isNumber && /^[(\p{Ll}]/u.test(next.text)) return true;
    return isWords && gaps.length > 1 && gap < space * (/[.:!?,;]$/.test(last.text) ? 3 : 1.3) && gap < size * 3;
  });
}

export function makeLine(pieces: Piece[], { page, drawn, angle }: Pick<Line, 'page' | 'drawn' | 'angle'>): Line {
  const type = mainType(pieces);
  const { size } = type;
  const baseline = pieces.find((piece) => piece.type === type)?.baseline ?? 0;
  const [left, right] = [pieces[0]?.left ?? 0, pieces.at(-1)?.right ?? 0];
  return {
    page,
    drawn,
    angle,
    pieces,
    size,
    baseline,
    left,
    right,
    top: baseline - size * 0.72,
    bottom: baseline + size * 0.2,
  };
}

/** Some writers draw a list's markers, or a line's italics, after the rest. They go back in the gaps left for them. */
function mendRows(lines: Line[]): Line[] {
  const rows = runsOf(
    lines.toSorted((a, b) => a.angle - b.angle || a.baseline - b.baseline),
    (last, next) => last.angle === next.angle && next.baseline - last.baseline < 0.6,
  );
  const isMarker = (line: Line) => BULLET.test(textOf(line)) || ITEM_NUMBER.test(textOf(line));
  const touches = (last: Line, next: Line) =>
    next.left - last.right > -1 && next.left - last.right < last.size * (isMarker(last) ? 1.5 : 0.34);
  return rows
    .flatMap((row) =>
      runsOf(
        row.toSorted((a, b) => a.left - b.left),
        touches,
      ),
    )
    .flatMap((run) => {
      const longest = run.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
      for (const [i, { pieces, left, size }] of run.entries())
        if (pieces[0]) pieces[0].spaced = left - (run[i - 1]?.right ?? -Infinity) > size * 0.14;
      return run.length > 1
        ? makeLine(
            run.flatMap(({ pieces }) => pieces),
            longest,
          )
        : run;
    })
    .sort((a, b) => a.drawn - b.drawn);
}

/** Boxes often have a dot at each corner, which may stand just before a line of the next column. */
const isAtCorner = (dot: Shape, { left, top, right, bottom }: Shape) =>
  [left, right].some((x) => x > dot.left - 1 && x < dot.right + 1) &&
  [top, bottom].some((y) => y > dot.top - 1 && y < dot.bottom + 1);

/** A bullet may be a letter or, as browsers print it, a small shape. */
function markBullet(line: Line, dots: readonly Shape[]): void {
  const [first, second] = line.pieces;
  if (!first) return;
  if (second && (BULLET.test(first.text) || (DASH.test(first.text) && second.left - first.right > line.size * 0.45))) {
    line.pieces.shift();
    line.bullet = true;
  } else if (first.text.length > 1 && BULLET.test(first.text.charAt(0))) {
    first.text = first.text.slice(1);
    line.bullet = true;
  } else {
    const isBeside = (dot: Shape) =>
      dot.top > line.top &&
      dot.bottom < line.baseline + 1 &&
      dot.right < line.left &&
      dot.right > line.left - line.size * 1.6;
    const dot = dots.find((shape) => isBeside(shape) && widthOf(shape) < line.size * 0.6);
    if (dot) Object.assign(line, { bullet: true, left: dot.left });
  }
}

/** A dash with only a space after it is a bullet too, where the lines near it open in the same way. */
function markDashes(lines: readonly Line[]): void {
  const opensWithDash = ({ pieces: [first, second] }: Line) => /^[-–*]$/.test(first?.text ?? '') && second?.spaced;
  const dashed = lines.filter((line, i) => {
    const isFellow = (other: Line) => other !== line && opensWithDash(other) && Math.abs(other.left - line.left) < 1;
    return opensWithDash(line) && lines.slice(Math.max(0, i - 3), i + 4).some(isFellow);
  });
  for (const line of dashed) {
    line.pieces.shift();
    line.bullet = true;
  }
}

/** A page's lines, in the order that they are drawn. */
export function findLines(glyphs: readonly Glyph[], shapes: readonly Shape[], page: number): Line[] {
  let drawn = 0;
  const rows = runsOf(mendLetters(glyphs), isNextInRow).map((row) => ({
    pieces: toPieces(row),
    angle: row[0]?.angle ?? 0,
  }));
  mendSmallCapitals(rows.map(({ pieces }) => pieces));
  const ends = rows.map(({ pieces }) => pieces.at(-1));
  const cells = rows.flatMap(({ pieces, angle }, i) => {
    // In a narrow justified column, two words may be a line. They end just where the lines round them do.
    const isFlush = (other?: Piece) =>
      other && other.text !== ends[i]?.text && Math.abs(other.right - (ends[i]?.right ?? 0)) < 0.3;
    const isStretched = pieces.length < 5 && ends.slice(Math.max(0, i - 2), i + 3).some(isFlush);
    return toCells(pieces, isStretched).map((cell) => makeLine(cell, { page, drawn: drawn++, angle }));
  });
  const isDot = (shape: Shape) =>
    widthOf(shape) > 1.5 && widthOf(shape) < 8 && Math.abs(widthOf(shape) - heightOf(shape)) < 0.8;
  const frames = shapes.filter((shape) => heightOf(shape) > 12).slice(0, 500);
  const lines = mendRows(cells);
  const dots = shapes
    .filter(isDot)
    .slice(0, 500)
    .filter((dot) => !frames.some((frame) => isAtCorner(dot, frame)));
  for (const line of lines) markBullet(line, dots);
  markDashes(lines);
  return lines;
}
