// Each input here once hung the build or filled its memory.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../compiler/index';
import { battleMap, DUNGEON, imported } from '../import/exports.js';
import { sourceFiles, zip } from '../project/files.js';
import { png, titled } from '../support/case-parts.js';
import { compileText, rollsOf } from '../support/cases.js';
import { castellan, makeFolder } from '../support/command.js';

const many = (count, write) => Array.from({ length: count }, (_, i) => write(i));
const between = (text) => titled(`### 1. Gate\n\nRoll 1d4.\n\n${text}\n\n### 2. Yard\n\nRoll 1d6.\n`);
const faults = ({ problems }) => problems.filter(({ severity }) => severity !== 'note');

test('the command answers what is past every limit under a 512 MB heap, and keeps the words', () => {
  const rooms = [
    `${'>'.repeat(20_000)} quoted`,
    many(1500, (i) => `${'  '.repeat(i)}- listed`).join('\n'),
    `${'*a '.repeat(8000)}stressed${' a*'.repeat(8000)}`,
    '**1000000 toads** (HP 4)',
    '999999999d999999999',
    '```perhaps\ntitle\n  Echo\noutput\n  [output.selectMany(1000)]\n```',
  ];
  const cwd = makeFolder({ 'keep.md': titled(rooms.map((text, i) => `### ${i + 1}. Room\n\n${text}\n\n`).join('')) });
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=512' };
  const { status, stderr } = castellan(['build', 'keep.md', '-o', 'page.html'], { cwd, env });
  expect(status).toBe(0);
  expect(stderr.trim().split('\n')).toEqual(
    [
      /note: The system/,
      /20,000 characters.*1 more like it/,
      /nest too deeply/,
      /100 creatures/,
      /1000 dice/,
      /10 levels/,
    ].map((limit) => expect.stringMatching(limit)),
  );
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toMatch(/quoted[^]*listed[^]*stressed[^]*toads[^]*9{9}d9{9}/);
});

describe('text past a limit', () => {
  test.each([
    ...['[', '|', '{{', '%%', '<div>', '1', ' ', '**1.** '].map((run) => [`a line of ${run}`, `a${run.repeat(3e4)}z`]),
    ['a paragraph of brackets', `${']'.repeat(100)}\n`.repeat(200).trim()],
    ['a paragraph of comments never closed', `a${'<!--'.repeat(2100)}`],
    ['an endless list', '- a\n'.repeat(6000).trim()],
    ['a wide table of short rows', `${'|a'.repeat(900)}|\n${'|-'.repeat(900)}|${'\n|a|'.repeat(900)}`],
  ])('is shown as typed where it stands, and the rest is live: %s', async (_, text) => {
    const { report } = await compileText(between(text));
    expect(faults(report)).toMatchObject([{ code: 'text-unreadable', source: text.split('\n')[0].slice(0, 500) }]);
    expect(report.areas.map(({ dice }) => dice)).toEqual([['1d4'], ['1d6']]);
    expect(report.areas[0].text.includes(text)).toBe(true);
  });

  test("leaves none of a GM's callout to be read aloud", async () => {
    const { report } = await compileText(between(`> [!secret] ${'a '.repeat(2e4)}\n> The abbot did it.`));
    expect(report.areas[0]).toMatchObject({ readAloud: [], text: expect.stringContaining('The abbot did it.') });
  });

  test('in the whole adventure is all kept', async () => {
    const { report } = await compileText(between('a\n\n'.repeat(30_000)));
    expect(faults(report)).toMatchObject([{ message: expect.stringContaining('50,000 lines') }]);
    expect(report.sections[0].text).toMatch(/Roll 1d4[^]*Roll 1d6/);
  });

  test('does not include a picture written out in it', async () => {
    const picture = Buffer.concat([png(), Buffer.alloc(50_000)]).toString('base64');
    const { report } = await compileText(between(`![Gate](data:image/png;base64,${picture})`));
    expect([faults(report), report.images.length]).toEqual([[], 1]);
  });
});

test('embeds of a long line do not multiply the page', async () => {
  const text = between('![[Long]]\n\n'.repeat(300));
  const { adventure, report } = await compileText(text, { 'Long.md': 'a'.repeat(19_000) });
  expect(faults(report)[0].code).toBe('embed-cycle');
  expect(JSON.stringify(adventure).length).toBeLessThan(2_500_000);
});

test.each([
  ['itself', '[output.selectMany(1000)]', 200_000],
  ['a long entry', 'word '.repeat(3000), 2_600_000],
  ['a heap of dice', '1000d6 '.repeat(500), 20_000],
])('a table that selects a thousand of %s is cut short', async (_, entry, longest) => {
  const table = `title\n  Echo\noutput\n  [more.selectMany(1000)]\nmore\n  ${entry}`;
  const { adventure } = await compileText(titled(`\`\`\`perhaps\n${table}\n\`\`\``));
  expect(rollsOf(adventure, 'Echo', 1)[0].length).toBeLessThan(longest);
});

test.each([
  ['zip-too-large', async () => sourceFiles({ 'a.zip': await zip({ 'a.md': '# A', 'b.bmp': Buffer.alloc(22e6) }) })],
  ['note-too-large', () => sourceFiles({ 'a.md': 'a\n'.repeat(200_001) })],
  ['too-many-files', () => many(2001, (i) => ({ path: `${i}.md`, size: 1 }))],
  ['too-many-files', () => many(4, (i) => ({ path: `${i}.md`, size: 9e6 }))],
])('files past a limit are refused: %s', async (code, files) => {
  expect(await openProject(await files())).toMatchObject({ notes: [], problems: [{ code }] });
});

test.each([
  ['deep groups', '<g>'.repeat(200_000)],
  ['labels', '<text x="5" y="5">1</text>'.repeat(20_000)],
  ['style rules', `<style>${'a,'.repeat(20_000)}{${many(20_000, (i) => `p${i}:1;`).join('')}}</style>`],
])('an SVG map with a host of %s is shown without pins', async (_, inside) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">${inside}</svg>`;
  const { report } = await compileText('---\nmap: map.svg\n---\n### 1. Gate', { 'map.svg': svg });
  expect(report.maps.map(({ image, pins }) => [image, pins])).toEqual([['map.svg', {}]]);
});

test('walls that all cross give a map without rooms', async () => {
  const walls = many(2000, (i) => (i % 2 ? `0,${i / 20} 100,${i / 20}` : `${i / 20},0 ${i / 20},100`));
  const { files, problems } = await imported('a.uvtt', battleMap(walls));
  expect([files.length, problems.map(({ code }) => code)]).toEqual([2, ['import-doubt']]);
});

test.each([
  ['2000 notes', { ...DUNGEON, notes: many(2001, () => DUNGEON.notes[0]) }],
  ['500000 values', many(500_001, () => 0)],
])('an import with over %s is refused', async (limit, content) => {
  expect((await imported('a.json', content)).problems).toMatchObject([{ message: expect.stringContaining(limit) }]);
});
