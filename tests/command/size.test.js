import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { makeFolder, ROOT } from '../support/command.js';

const pageOf = (text) => readFileSync(new URL(buildPage({ 'adventure.md': text })), 'utf8');

test('forty areas with no images fit in 750 KB, and the script in 300', () => {
  const folder = makeFolder();
  execFileSync(process.execPath, [join(ROOT, 'tests', 'bench', 'make-adventure.mjs'), folder, '40', '1']);
  const page = pageOf(readFileSync(join(folder, 'adventure.md')));
  expect(Buffer.byteLength(page)).toBeLessThanOrEqual(750_000);
  expect(Buffer.byteLength(/<script>([^]*?)<\/script>/.exec(page)[1])).toBeLessThanOrEqual(300_000);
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
