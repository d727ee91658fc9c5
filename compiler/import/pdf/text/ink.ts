import type { PDFPageProxy } from 'pdfjs-dist';
import type { PdfTools } from '../../importer';
import { times, type Matrix } from '../matrix';
import { MarkedContent, type Layers } from './marked-content';
import { around, type Box, type Glyph, type Shape } from './page';
import { clipped, shapesOf, thickened } from './shapes';
import { readTags } from './tags';
import type { Face, Typefaces } from './typefaces';

type Shown = (number | { unicode?: string; width: number; isSpace?: boolean } | null)[];
type Font = Face & { fontMatrix?: number[] };

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const FILL_AND_STROKE = 2;

const isWithin = ({ left, top, right, bottom }: Box, x: number, y: number) =>
  x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1;

/** Follows a page's drawing, to learn where each letter and shape is that a reader sees. */
export async function readInk(
  page: PDFPageProxy,
  { OPS }: PdfTools['pdfjs'],
  typefaces: Typefaces,
  layers: Layers | undefined,
): Promise<{ glyphs: Glyph[]; shapes: Shape[]; isDamaged: boolean }> {
  const { fnArray, argsArray } = await page.getOperatorList();
  // Highlights, comments and form fields come last.
  const end = fnArray.indexOf(OPS.beginAnnotation);
  const operations = end < 0 ? fnArray : fnArray.slice(0, end);
  const fonts = new Map<string, Font>();
  for (const [i, op] of operations.entries()) {
    const [id] = op === OPS.setFont ? (argsArray[i] as [string]) : [];
    if (id && !fonts.has(id)) fonts.set(id, await new Promise<Font>((found) => void page.commonObjs.get(id, found)));
  }
  const view = page.getViewport({ scale: 1 });
  const glyphs: Glyph[] = [];
  const shapes: Shape[] = [];
  const marks = new MarkedContent(glyphs, layers, await readTags(page));
  const start = { font: {} as Font, size: 0, letters: 0, words: 0, stretch: 1, leading: 0, rise: 0, mode: 0 };
  const sheet: Box = { left: 0, top: 0, right: view.width, bottom: view.height };
  let pen = { ...start, matrix: view.transform as Matrix, fill: '#000000', clip: sheet, lineWidth: 1 };
  let isClipNext = false;
  const saved: (typeof pen)[] = [];
  let [text, along, spaced] = [IDENTITY, 0, false];
  const place = (matrix: Matrix) => ([text, along] = [matrix, 0]);
  const move = (x: number, y: number) => place(times(text, [1, 0, 0, 1, x, y]));

  function show(shown: Shown): void {
    const [a, b, c, d, e, f] = times(pen.matrix, text);
    const scale = Math.hypot(a, b) || 1;
    const [cos, sin] = [a / scale, b / scale];
    const height = Math.abs(c * sin - d * cos);
    const { bold = false, italic = false, tag, isHidden } = marks.current;
    // Tags tell the weight of a font that has no name.
    const fake = {
      bold: pen.mode === FILL_AND_STROKE || bold,
      italic: Math.abs(c * cos + d * sin) > height * 0.12 || italic,
    };
    const type = typefaces.get(pen.font, Math.abs(pen.size) * height, pen.fill, fake);
    const degrees = Math.round((Math.atan2(b, a) * 180) / Math.PI);
    const [x, y] = [e + c * pen.rise, f + d * pen.rise];
    for (const glyph of shown) {
      if (typeof glyph === 'number') along -= (glyph * pen.size * pen.stretch) / 1000;
      if (!glyph || typeof glyph === 'number') continue;
      const width = glyph.width * pen.size * (pen.font.fontMatrix?.[0] ?? 0.001) * pen.stretch;
      const left = x * cos + y * sin + along * scale;
      const middleX = x + (along + width / 2) * a + c * pen.size * 0.3;
      const middleY = y + (along + width / 2) * b + d * pen.size * 0.3;
      const isSeen = !isHidden && isWithin(pen.clip, middleX, middleY);
      const letters = glyph.unicode ?? '';
      if (/^\s+$/.test(letters)) spaced = true;
      else if (isSeen && type.size > 0) {
        const baseline = y * cos - x * sin;
        glyphs.push({ text: letters, type, left, right: left + width * scale, baseline, spaced, angle: degrees, tag });
        spaced = false;
      }
      along += width + (pen.letters + (glyph.isSpace ? pen.words : 0)) * pen.stretch;
    }
  }

  const save = () => saved.push({ ...pen });
  const restore = () => (pen = saved.pop() ?? pen);
  const transform = (matrix: Matrix | null) => (pen.matrix = times(pen.matrix, matrix ?? IDENTITY));
  const setFont = (id: string, size: number) => Object.assign(pen, { font: fonts.get(id) ?? {}, size });
  const outline = (left: number, top: number, right: number, bottom: number, fill = '') =>
    shapesOf([0, left, top, 1, right, top, 1, right, bottom, 1, left, bottom], pen.matrix, fill);
  const clip = (parts: Shape[]) => (pen.clip = clipped(around(parts), pen.clip));
  const draw = (parts: Shape[]) => {
    for (const part of marks.current.isHidden ? [] : parts) {
      const seen = clipped(part, pen.clip);
      if (seen.right >= seen.left && seen.bottom >= seen.top) shapes.push(seen);
    }
  };
  const acts: Record<number, (...args: never[]) => unknown> = {
    [OPS.save]: save,
    [OPS.restore]: restore,
    [OPS.transform]: (...matrix: Matrix) => transform(matrix),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null, bounds: [number, number, number, number] | null) => {
      save();
      transform(matrix);
      if (bounds) clip(outline(...bounds));
    },
    [OPS.paintFormXObjectEnd]: restore,
    [OPS.clip]: () => (isClipNext = true),
    [OPS.eoClip]: () => (isClipNext = true),
    [OPS.beginMarkedContent]: () => marks.begin(''),
    [OPS.beginMarkedContentProps]: (name: string, detail: unknown, actual?: string) =>
      marks.begin(name, detail, actual),
    [OPS.endMarkedContent]: () => marks.end(),
    [OPS.beginText]: () => place(IDENTITY),
    [OPS.setTextMatrix]: (matrix: Matrix) => place(matrix),
    [OPS.moveText]: move,
    [OPS.setLeadingMoveText]: (x: number, y: number) => [(pen.leading = -y), move(x, y)],
    [OPS.nextLine]: () => move(0, -pen.leading),
    [OPS.setLeading]: (leading: number) => (pen.leading = leading),
    [OPS.setFont]: setFont,
    [OPS.setCharSpacing]: (space: number) => (pen.letters = space),
    [OPS.setWordSpacing]: (space: number) => (pen.words = space),
    [OPS.setHScale]: (percent: number) => (pen.stretch = percent / 100),
    [OPS.setTextRise]: (rise: number) => (pen.rise = rise),
    [OPS.setTextRenderingMode]: (mode: number) => (pen.mode = mode),
    [OPS.setLineWidth]: (width: number) => (pen.lineWidth = width),
    [OPS.setFillRGBColor]: (colour: string) => (pen.fill = colour),
    [OPS.setFillColorN]: () => (pen.fill = 'pattern'),
    [OPS.showText]: show,
    [OPS.paintImageXObject]: () => draw(outline(0, 0, 1, 1, 'picture')),
    [OPS.constructPath]: (paint: number, [path]: [ArrayLike<number> | null]) => {
      const isOutline =
        paint === OPS.stroke ||
        paint === OPS.closeStroke ||
        (pen.fill === '#ffffff' && paint !== OPS.fill && paint !== OPS.eoFill);
      const parts = shapesOf(path ?? [], pen.matrix, isOutline ? '' : pen.fill);
      const thickness = isOutline ? pen.lineWidth * Math.hypot(pen.matrix[0], pen.matrix[1]) : 0;
      if (paint !== OPS.endPath) draw(parts.map((part) => thickened(part, thickness)));
      if (isClipNext && parts.length > 0) clip(parts);
      isClipNext = false;
    },
  };
  for (const [i, op] of operations.entries()) acts[op]?.(...((argsArray[i] ?? []) as never[]));
  // cli/pdf/patch.mjs marks what pdfjs skipped. A font that it could not load comes as the words of its error.
  const isDamaged = operations.includes(OPS.markPoint) || [...fonts.values()].some((font) => typeof font === 'string');
  return { glyphs, shapes, isDamaged };
}
