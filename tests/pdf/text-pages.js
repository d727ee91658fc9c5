// Writes small PDFs by hand, so that each has just the fault under test, and imports them in this process.
import { readFile } from 'node:fs/promises';
import { pdfDataFiles } from '../../compiler/cli/pdf/data.mjs';
import { tools } from '../../compiler/cli/pdf/reader';
import { compile } from '../../compiler/index';
import { importFile, openImported } from '../../compiler/internal';

const HEIGHT = 792;
const FONTS = { R: 'Helvetica', B: 'Helvetica-Bold', I: 'Helvetica-Oblique', J: 'Helvetica-BoldOblique' };

/** One line. `y` is its baseline, from the top. */
export const text = (words, x, y, { font = 'R', size = 10, grey = 0 } = {}) =>
  `${grey} g BT /${font} ${size} Tf ${x} ${HEIGHT - y} Td (${words.replace(/[()\\]/g, '\\$&')}) Tj ET\n`;

/** One line of several `[words, font, size]`. */
export const mixed = (parts, x, y) =>
  `0 g BT ${x} ${HEIGHT - y} Td ${parts.map(([words, font = 'R', size = 10]) => `/${font} ${size} Tf (${words}) Tj`).join(' ')} ET\n`;

export const shade = (x, y, width, height, grey = 0.9) =>
  `${grey} g ${x} ${HEIGHT - y - height} ${width} ${height} re f\n`;

/** Sets paragraphs down a column. Each is words, or `[words, style]`, where `box` is the grey of a ground. */
export function column(paragraphs, { x = 72, y = 90, letters = 70 } = {}) {
  let drawing = '';
  for (const [words, style = {}] of paragraphs.map((one) => [one].flat())) {
    const lines = words.match(new RegExp(`\\S.{0,${letters}}(?= |$)`, 'g'));
    const leading = (style.size ?? 10) * 1.2;
    y += leading - 12;
    if (style.box) drawing += shade(x - 4, y - 12, letters * 5.4, lines.length * leading + 6, style.box);
    drawing += lines.map((line, i) => text(line, x, y + i * leading, style)).join('');
    y += (lines.length - 1) * leading + 22;
  }
  return drawing;
}

export const heading = (words, size = 14) => [words, { font: 'B', size }];

export const PROSE =
  'Dust lies thick on every ledge, and the air has not moved for many years. Something small has left its tracks along the north wall, and they end at a closed door.';

/** Each page is its drawing, or `{ drawing, entries }` with more for its dictionary. Object 2 is a layer that is off. */
export function pdf(pages, { width = 612 } = {}) {
  const fonts = Object.entries(FONTS).map(
    ([id, name]) => `/${id}<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`,
  );
  const objects = [
    `<</Type/Catalog/Pages 3 0 R/OCProperties<</OCGs[2 0 R]/D<</OFF[2 0 R]>>>>>>`,
    '<</Type/OCG/Name(Off)>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + i * 2} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, i) => {
      const { drawing = page, entries = '', filter = '' } = page;
      return [
        `<</Type/Page/Parent 3 0 R/MediaBox[0 0 ${width} ${HEIGHT}]/Contents ${5 + i * 2} 0 R${entries}
          /Resources<</Font<<${fonts.join('')}>>/Properties<</Off 2 0 R>>>>>>`,
        `<</Length ${drawing.length}${filter}>>\nstream\n${drawing}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}

const dataFile = (wanted) => readFile(pdfDataFiles().find(({ name }) => name === wanted).path);

/** This pdfjs lacks the edits of compiler/cli/pdf/patch.mjs, so damage and /ActualText are tested with the command. */
export async function read(bytes, choices) {
  const file = { path: 'my-book.pdf', size: bytes.length, read: async () => bytes };
  const { files, problems, reading } = await importFile(file, {
    choices,
    pdfTools: async () => ({ ...tools, dataFile: async (name) => new Uint8Array(await dataFile(name)) }),
  });
  if (files.length === 0) return { problems };
  const markdown = new TextDecoder().decode(files.find(({ path }) => path.endsWith('.md')).bytes);
  const { report } = await compile(await openImported(files));
  const areas = report.areas.map(({ key, name }) => `${key} ${name}`.trim());
  const aloud = [...report.sections, ...report.areas].flatMap(({ readAloud }) => readAloud);
  return { markdown, report, problems, reading, areas, aloud };
}
