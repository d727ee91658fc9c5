import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encloses } from '../../runtime/geometry/polygon';
import { DUNGEON, imported, played } from './exports.js';
import { withoutSystemNote } from '../support/cases.js';

test('every room is an area, whose shape holds its own pin and no other', async () => {
  const { report, adventure } = await played('a.json', DUNGEON);
  expect(withoutSystemNote(report.problems)).toEqual([]);
  expect(report.areas.map(({ name, links }) => [name, links])).toEqual([
    ['A bucket of eels', ['2']],
    ['Room', ['1', '3']],
    ['Round room', ['2']],
  ]);
  const [{ pins, shapes }] = adventure.maps;
  for (const [id, [shape]] of Object.entries(shapes))
    expect(Object.keys(pins).filter((other) => encloses(shape, pins[other]))).toEqual([id]);
});

async function seen(dungeon) {
  const { adventure, media } = await played('a.json', dungeon);
  const picture = await media.find(({ path }) => path.includes('players')).read();
  return { lines: new TextDecoder().decode(picture).split('\n'), shapes: adventure.maps[0].shapes };
}

test('a secret door shows only from the room that it hides', async () => {
  const plain = await seen({ ...DUNGEON, rects: DUNGEON.rects.slice(0, 4), doors: DUNGEON.doors.slice(0, 1) });
  const { lines, shapes } = await seen(DUNGEON);
  // The doorway is the square from 350 to 400 across and 250 to 300 down, and the hidden room lies below it.
  expect(lines.filter((line) => !plain.lines.includes(line))).toEqual([expect.stringContaining('translate(375 308)')]);
  expect([shapes[1], shapes[2]]).toEqual([plain.shapes[1], plain.shapes[2]]);
  const doorway = [(100 * 7.5) / 12, (100 * 5.5) / 13];
  expect([plain.shapes, shapes].map((all) => encloses(all[3][0], doorway))).toEqual([false, true]);
});

test('a secret short cut, or a second secret way in, shows from neither side', async () => {
  const hall = { x: -4, y: 1, w: 7, h: 2 };
  const rects = [...DUNGEON.rects.slice(0, 2), hall];
  const down = (x, type) => ({ x, y: 0, dir: { x: 0, y: 1 }, type });
  for (const type of [1, 6]) {
    const doors = [DUNGEON.doors[0], down(-3, type), down(1, 6)];
    const withoutSecrets = doors.filter((door) => door.type !== 6);
    expect(await seen({ rects, doors })).toEqual(await seen({ rects, doors: withoutSecrets }));
  }
});

test("the author's words stay text", async () => {
  const marks = [
    '*',
    '`',
    '# ',
    '> ',
    '<b>',
    '[[a]]',
    '![](b)',
    '%%',
    '==',
    '{{',
    '}}',
    '&amp;',
    '1. ',
    '- ',
    '\\',
    ' ^c',
  ];
  const words = fc.array(fc.constantFrom(...marks, 'eel', '---', '\\page', ':', '|'), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(words, async (parts) => {
      const text = `${parts.join('')} end`.replace(/ +/g, ' ').trim();
      const { report } = await played('a.json', { ...DUNGEON, title: text, notes: [{ ...DUNGEON.notes[0], text }] });
      expect(report.title).toBe(text);
      expect(report.areas).toHaveLength(3);
      expect(report.areas[0].text).toContain(text);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a damaged part is named, and never throws', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(DUNGEON)), fc.jsonValue(), async (part, value) => {
      const { files, problems } = await imported('a.json', { ...DUNGEON, [part]: value });
      if (files.length === 0) expect(problems[0].message).toContain(`: ${part}`);
      else expect(files).toHaveLength(4);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('an import can be cancelled', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: ({ share }) => share > 0 && stop.abort() };
  await expect(imported('a.json', DUNGEON, options)).rejects.toThrow(/abort/);
});
