import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeFolder } from '../support/command.js';
import { importPdf } from './score.js';
import { column, heading, pdf, PROSE, read, shade, text } from './text-pages.js';

const lines = (all, x, y, style) => all.map((words, i) => text(words, x, y + i * 12, style)).join('');
const grid = (rows, xs, y) =>
  rows.map((row, r) => row.map((cell, c) => text(cell, xs[c], y + r * 14)).join('')).join('');
const byCommand = (bytes) => importPdf(join(makeFolder({ 'book.pdf': bytes }), 'book.pdf'));
const dice = ({ report }) => report.tables.map(({ die }) => die);

describe('order', () => {
  test('a booklet is read by its printed numbers, which are left out', async () => {
    const half = (number, x) =>
      column([`This is leaf ${'ABCDEFGH'[number]}. ${PROSE}`], { x, letters: 60 }) +
      (number % 7 ? text(String(number), x + 200, 760, { size: 18 }) : '');
    const sheets = [7, 1, 5, 3].map((left) => half(left, 60) + half(7 - left, 660));
    const { markdown } = await read(pdf(sheets, { width: 1200 }));
    expect(markdown.match(/(?<=leaf )./g).join('')).toBe('ABCDEFGH');
    expect(markdown).not.toMatch(/\d/);
  });

  test('a caption does not land inside a sentence', async () => {
    const left = lines(
      ['The stair winds down for a long way, past the', 'roots of the hill and past the graves of the old'],
      72,
      700,
    );
    const right = lines(['kings, until it comes out beside a black lake', 'that no one has ever crossed.'], 320, 300);
    const { markdown } = await read(
      pdf([column([PROSE, PROSE], { letters: 42 }) + left + text('The lake at dusk', 320, 260, { font: 'I' }) + right]),
    );
    expect(markdown).toContain('graves of the old kings, until');
  });

  test('a box’s two columns are read in turn', async () => {
    const left = lines(
      ['The ferryman asks a silver penny of', 'Gareth and a copper of anyone else,', 'but he will carry a priest or a'],
      72,
      200,
    );
    const right = lines(['child for nothing, and he never asks', 'where they are bound.'], 270, 200);
    const { markdown } = await read(pdf([column([PROSE, PROSE]) + shade(66, 186, 400, 46) + left + right]));
    expect(markdown).toMatch(/penny of Gareth .* priest or a child .* bound/);
  });

  test('a box’s right side does not box the next column', async () => {
    const sides = shade(66, 78, 2, 70, 0) + shade(300, 78, 2, 70, 0);
    const { markdown } = await read(
      pdf([
        sides +
          column([PROSE], { letters: 42 }) +
          column([`He lies. ${PROSE}`], { x: 312, letters: 42 }) +
          column([PROSE, PROSE], { y: 300 }),
      ]),
    );
    expect(markdown).toMatch(/^He lies/m);
  });
});

describe('tables and stats', () => {
  test('short rows are not joined as prose', async () => {
    const rows = ['01-20% Gulls at sea', '21-50% Eels in mud', '51-90% Fog on sand', '91-100% A bell'];
    const found = await read(
      pdf([column([heading('Encounters')]) + lines(rows, 72, 120) + column([PROSE], { y: 200 })]),
    );
    expect(found.markdown).toContain(rows.join('\n\n'));
    expect(dice(found)).toEqual(['1d100']);
  });

  test('headers at the top of several pages are no running heads', async () => {
    const page = (what) =>
      grid([['d4', 'Result'], ...[1, 2, 3, 4].map((n) => [String(n), `${what} ${'ABCD'[n - 1]}`])], [72, 120], 60);
    const found = await read(pdf(['Gull', 'Eel', 'Crab'].map(page)));
    expect(found.markdown.match(/\| d4 \| Result \|/g)).toHaveLength(3);
    expect(dice(found)).toEqual(['1d4', '1d4', '1d4']);
  });

  test('a table that is set in two halves is one, with its header once', async () => {
    const rows = [
      ['d6', 'Find', 'd6', 'Find'],
      ['1', 'Rope', '4', 'Salt'],
      ['2', 'Lamp', '5', 'Wax'],
      ['3', 'Oar', '6', 'Tar'],
    ];
    const found = await read(pdf([column([PROSE]) + grid(rows, [72, 110, 220, 258], 200)]));
    expect(found.markdown).toContain('| 3 | Oar |\n| 4 | Salt |');
    expect(dice(found)).toEqual(['1d6']);
  });

  test('a row that the page’s end cuts goes on under the repeated header', async () => {
    const first = grid(
      [
        ['d4', 'Find'],
        ['1', 'Rope'],
        ['2', 'A lamp with'],
      ],
      [72, 120],
      650,
    );
    const second = grid(
      [
        ['d4', 'Find'],
        ['', 'no oil'],
        ['3', 'Oar'],
        ['4', 'Tar'],
      ],
      [72, 120],
      60,
    );
    const { markdown } = await read(pdf([column([PROSE]) + first, second]));
    expect(markdown).toContain('| 2 | A lamp with no oil |\n| 3 | Oar |');
  });

  test('lists side by side stay apart', async () => {
    const list = (name, x) =>
      lines([`${name} (d4)`, ...['Red', 'Grey', 'Pale', 'Dun'].map((word, i) => `${i + 1}. ${word}`)], x, 200);
    expect(dice(await read(pdf([column([PROSE]) + list('Coat', 72) + list('Mane', 160)])))).toEqual(['1d4', '1d4']);
  });

  test('ability scores that are set tightly are a table, and no heading', async () => {
    const block =
      text('Marsh Ghoul', 72, 200, { font: 'B', size: 14 }) +
      lines(
        ['Armor Class 13', 'Hit Points 22 (4d8 + 4)'].flatMap((line) => [line, '']),
        72,
        220,
      ) +
      text('STR DEX CON INT WIS CHA', 72, 270, { font: 'B' }) +
      text('14 (+2) 12 (+1) 13 (+1) 6 (-2) 10 (+0) 5 (-3)', 72, 282);
    const { report } = await read(pdf([column([heading('Foes', 24), PROSE]) + block]));
    expect(report.monsters).toMatchObject([
      { name: 'Marsh Ghoul', fields: expect.arrayContaining([['INT', '6 (-2)']]) },
    ]);
  });
});

describe('what the reader sees', () => {
  test('shadowed type is read once', async () => {
    const style = { font: 'B', size: 20 };
    const shadowed = text('Little jail', 74, 92, { ...style, grey: 0.6 }) + text('Little jail', 72, 90, style);
    const { markdown } = await read(pdf([shadowed + column([PROSE], { y: 130 })]));
    expect(markdown).toBe(`---\ntitle: "Little jail"\n---\n\n${PROSE}\n`);
  });

  test('a compound keeps its hyphen, in a book that breaks its words', async () => {
    const broken = [
      'The warden holds a lantern and a heavy gem-',
      'encrusted cup, and he will not let the old lan-',
      'tern go out.',
    ];
    expect((await read(pdf([lines(broken, 72, 90)]))).markdown).toContain(
      'gem-encrusted cup, and he will not let the old lantern',
    );
  });

  test('hidden layers, clipped text, highlights and buttons are left out', async () => {
    const drawing = `${column([PROSE])}/OC /Off BDC ${text('Verborgen', 72, 90)} EMC q 0 0 9 9 re W n ${text('Cropped', 72, 300)} Q`;
    const entries = `/Annots[<</Subtype/Highlight/Rect[68 660 460 715]/C[1 1 0]/QuadPoints[68 715 460 715 68 660 460 660]>>
      <</Subtype/Widget/FT/Tx/T(print)/V(Print me)/DA(/R 10 Tf)/Rect[72 72 200 90]>>]`;
    expect((await read(pdf([{ drawing, entries }]))).markdown).toBe(`---\ntitle: "My book"\n---\n\n${PROSE}\n`);
  });

  test('/ActualText stands for the letters that it marks', () => {
    const drawing = `${text('It deals', 72, 90)}/Span <</ActualText (1d6 fire)>> BDC ${text('@#', 110, 90)} EMC`;
    expect(byCommand(pdf([drawing])).markdown).toContain('It deals 1d6 fire');
  });

  test('each damaged page is named, and what can be read of it is kept', () => {
    const packed = deflateSync(column([PROSE])).toString('latin1');
    const pages = [
      column([PROSE]),
      `${column(['This much survives.'])} 1>2 ) ${column([PROSE], { y: 200 })}`,
      { drawing: `\0\0${packed.slice(2)}`, filter: '/Filter/FlateDecode' },
      { drawing: packed, filter: '/Filter/FlateDecode' },
      `${column(['So does this.'])} xa zz uu pp xx`,
      '',
    ];
    const { markdown, stderr } = byCommand(pdf(pages));
    expect(stderr.match(/(?<=warning: Page )\d(?=: This page is damaged)/g)).toEqual(['2', '3', '5']);
    expect(markdown).toContain('This much survives.');
  });

  test('a lost font spoils each page that uses it, and pages after a torn one are not passed over', () => {
    const lost = column([[PROSE, { font: 'X' }]]);
    const whole = pdf([lost, lost, column([PROSE]), column([PROSE]), column([PROSE])]).toString('latin1');
    const torn = whole.replace(/(?<=\n1[02] 0 obj\n)<<\/Type\/Page/g, (start) => '7'.padEnd(start.length));
    const { stderr } = byCommand(Buffer.from(torn, 'latin1'));
    expect(stderr.match(/(?<=warning: Page )\d(?=: This page is damaged)/g)).toEqual(['1', '2', '4', '5']);
  });
});

describe('fuzzing', () => {
  const settings = { seed: 11, numRuns: 40 };

  test('any bytes changed give a book or a refusal', () => {
    const whole = pdf([column([heading('1. Porch'), [PROSE, { box: 0.9 }], heading('2. Nave'), PROSE])]);
    const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 20 });
    const holds = async (changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, byte] of changes) bytes[at] = byte;
      const { markdown, problems } = await read(bytes);
      expect(markdown ?? problems[0].code).toMatch(/^---\ntitle: |^import-/);
    };
    return fc.assert(fc.asyncProperty(edits, holds), settings);
  });

  test('a packed page that is changed anywhere comes out whole, or is said to be damaged', () => {
    const edits = fc.sample(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), settings);
    const sentences = edits.map((_, i) => `Dust lies on ledge ${i * 7 + 100} of the stair.`);
    const pages = edits.map(([at, bits], i) => {
      const packed = deflateSync(column([sentences[i], PROSE], { y: 200 + i * 5 }));
      packed[at % packed.length] ^= bits;
      return { drawing: packed.toString('latin1'), filter: '/Filter/FlateDecode' };
    });
    const { markdown, stderr } = byCommand(pdf([column([PROSE]), ...pages]));
    const isWhole = (sentence) => markdown.includes(`${sentence}\n\n${PROSE}`);
    const silent = sentences.filter(
      (one, i) => !isWhole(one) && !stderr.includes(`Page ${i + 2}: This page is damaged`),
    );
    expect(silent).toEqual([]);
    expect(stderr).not.toContain('Page 1: This page is damaged');
  });

  test('no word is lost, wherever and however it is set', () => {
    const line = fc.record({
      opening: fc.constantFrom(
        '',
        '1. ',
        '2. ',
        '3-4 ',
        '- ',
        'd6 ',
        'A. ',
        'HP 4, AC 7 ',
        '# ',
        'STR DEX CON INT WIS CHA ',
      ),
      x: fc.constantFrom(72, 84, 200, 330),
      font: fc.constantFrom('R', 'R', 'B', 'I'),
      size: fc.constantFrom(10, 10, 10, 8, 12, 14),
      isBoxed: fc.boolean(),
    });
    const word = (i) => `Word${String.fromCharCode(97 + i)}x`;
    const holds = async (all) => {
      const drawn = all.map(({ opening, x, isBoxed, ...style }, i) => {
        const y = 150 + i * 16;
        return (isBoxed ? shade(x - 4, y - 12, 250, 16) : '') + text(opening + word(i), x, y, style);
      });
      const { markdown } = await read(pdf([drawn.join('')]));
      expect(all.map((_, i) => word(i)).filter((one) => !markdown.includes(one))).toEqual([]);
    };
    return fc.assert(fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 26, size: 'max' }), holds), settings);
  });
});
