import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile, openProject } from '../../compiler/index';
import { writeMapBlock } from '../../runtime/contract/map-block';
import { png, sourceFiles } from '../project/files.js';
import { withoutSystemNote } from '../support/cases.js';

const percent = fc.integer({ min: 0, max: 1000 }).map((tenths) => tenths / 10);
const point = fc.tuple(percent, percent);
const ascending = fc.uniqueArray(percent, { minLength: 2, maxLength: 2 }).map((pair) => pair.sort((a, b) => a - b));
const pixels = fc.integer({ min: 1, max: 300 });

const block = fc.record({
  name: fc.constantFrom('Cellar', 'Level 2: The Well'),
  grid: pixels,
  gridOffset: fc.tuple(pixels, pixels),
  point,
  shapes: fc.array(fc.array(point, { minLength: 3, maxLength: 6 }), { minLength: 1, maxLength: 3 }),
  patches: fc.array(
    fc.tuple(ascending, ascending).map(([xs, ys]) => [0, 1].map((i) => [xs[i], ys[i]])),
    { minLength: 1, maxLength: 3 },
  ),
});

test('the compiler reads whatever map block is written', async () => {
  const readsBack = async ({ point, shapes, ...fields }) => {
    const pictures = { image: 'gm.png', playerImage: 'players.png' };
    const written = writeMapBlock({ ...fields, ...pictures, pins: [{ label: '1', point, shapes }] });
    const text = `---\ntitle: Keep\n---\n\n### 1. Gate\n\nRust.\n\n${written}\n`;
    const files = sourceFiles({ 'keep.md': text, 'gm.png': png(1), 'players.png': png(2) });
    const { adventure, report } = await compile(await openProject(files));
    expect(withoutSystemNote(report.problems)).toEqual([]);
    expect(adventure.maps).toMatchObject([{ ...fields, ...pictures, pins: { 1: point }, shapes: { 1: shapes } }]);
  };
  await fc.assert(fc.asyncProperty(block, readsBack), { numRuns: 40 });
});
