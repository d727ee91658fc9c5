import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../support/browser.js';
import { castellan, makeFolder, ROOT } from '../support/command.js';
import { manuscript } from './manuscript.js';
import { chromium, printHtml } from './print.js';
import { importPdf, score } from './score.js';

const fixture = (name) => join(ROOT, 'tests', 'fixtures', 'pdf', name);
let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

test('a zine keeps its sidebars, drop cap, lists, tables and stat block, and loses its running head', () => {
  const { markdown, stderr, folder } = importPdf(fixture('zine.pdf'));
  expect(markdown).toBe(readFileSync(fixture('zine.md'), 'utf8'));
  expect(stderr).toContain('Page 1: Left out as running heads: “Salt and Tallow”.');
  const { areas, monsters, tables } = JSON.parse(castellan(['check', folder, '--json']).stdout);
  expect(areas.map(({ key, readAloud }) => `${key}: ${readAloud.length}`)).toEqual(['1: 1', '2: 0', '3: 0', '4: 0']);
  expect(monsters.map(({ name }) => name)).toEqual(['Wick Wight']);
  expect(tables).toMatchObject([{ title: 'Rumours', die: '1d4' }]);
});

// Each is `manuscript(7, 8)` in two columns, set by print.js.
test.each(['pdflatex.pdf', 'libreoffice.pdf'])('%s comes back as it was written', (name) => {
  expect(score(manuscript(7, 8), importPdf(fixture(name)).markdown)).toEqual({ words: 1, paragraphs: 1, lost: [] });
});

test('paragraphs run on across three columns and over pages', async () => {
  const blocks = manuscript(3, 24);
  const css =
    'body { columns: 3; text-align: justify } p { margin: 0 0 4pt } table { break-inside: avoid } td { border: 1px solid }';
  const { words, paragraphs } = score(blocks, importPdf(await chromium(blocks, css, makeFolder(), browser)).markdown);
  expect(words).toBeGreaterThanOrEqual(0.99);
  expect(paragraphs).toBeGreaterThanOrEqual(0.98);
});

test('headings that count up with the pages are rooms, not page numbers', async () => {
  const room = (n) => `<h2 style="break-before: page">Room ${n}</h2><p>${'Dust lies thick here. '.repeat(n * 9)}</p>`;
  const pdf = await printHtml(browser, [1, 2, 3, 4].map(room).join(''), join(makeFolder(), 'rooms.pdf'));
  expect(importPdf(pdf).markdown.match(/^#.*/gm)).toEqual(['### 1.', '### 2.', '### 3.', '### 4.']);
});
