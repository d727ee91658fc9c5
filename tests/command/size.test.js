import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { ROOT } from '../support/command.js';

const pageOf = (text) => readFileSync(new URL(buildPage({ 'adventure.md': text })), 'utf8');

test("the example's script is under 500 KB", () => {
  const page = readFileSync(new URL(buildPage(join(ROOT, 'example'))), 'utf8');
  const [, script] = /<script>([^]*?)<\/script>/.exec(page);
  expect(Buffer.byteLength(script)).toBeLessThan(500_000);
});

test.each([
  ['Château', 'â', 1],
  ['Łódź', 'Ł', 2],
  ['Đường', 'ư', 2],
])('%s gets each face of its letters once', (name, letter, sheets) => {
  const page = pageOf(`# ${name}\n\nText.\n`);
  const holdsLetter = (run) => {
    const [first, last = first] = run.match(/[\dA-F]+/g).map((hex) => parseInt(hex, 16));
    return first <= letter.codePointAt(0) && letter.codePointAt(0) <= last;
  };
  const ranges = [...page.matchAll(/font-family:"Anton";[^}]*?unicode-range:([^;]+)/g)].map(([, range]) => range);
  expect(ranges).toHaveLength(sheets);
  expect(ranges.filter((range) => range.split(',').some(holdsLetter))).toHaveLength(1);
});
