import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile';
import { titled } from '../support/case-parts.js';
import { compileText, withoutSystemNote } from '../support/cases.js';

const MARKS = [
  '\n',
  '\n\n',
  ' ',
  '  ',
  '---\n',
  '# ',
  '## ',
  '### 1. ',
  '### A2: ',
  '> ',
  '- ',
  '1. ',
  '**',
  '*',
  '`',
  '| ',
  ' (HP 4, 3)',
  '2d6',
  '[[',
  ']]',
  '{',
  '}',
  '<div>',
  '</div>',
  '<table>',
  '<name>',
  '\n```\n',
  '\n```statblock\n',
  '\n```clock\nname: ',
  '\n```perhaps\n',
  '\n```map\n',
  '\n```pace\n',
  'name: ',
  '[^1]',
  '\n[^1]: ',
];
const HARDER = ['<!--', '<script>', '<', '](', '![', ': ', '1: 5, 5', 'map: ', '__proto__', '\ud800', '\0', '%'];

test('any text compiles, the same each time, to plain JSON with distinct ids', async () => {
  const text = fc.array(fc.oneof(fc.constantFrom(...MARKS, ...HARDER), fc.string({ maxLength: 3 })), {
    maxLength: 60,
    size: 'max',
  });
  const law = fc.asyncProperty(text, async (bits) => {
    const { adventure, report } = await compileText(bits.join(''));
    expect(JSON.parse(JSON.stringify(adventure))).toEqual((await compileText(bits.join(''))).adventure);
    expect(adventure.entries.length).toBeGreaterThan(0);
    expect(new Set(adventure.entries.map(({ id }) => id)).size).toBe(adventure.entries.length);
    expect(report.problems.filter(({ code, line }) => code === 'text-unreadable' || line < 1)).toEqual([]);
  });
  await fc.assert(law, { seed: 1, numRuns: 200 });
});

test('no word is lost, whatever marks stand round it', async () => {
  const law = fc.asyncProperty(fc.array(fc.constantFrom(...MARKS), { maxLength: 30, size: 'max' }), async (marks) => {
    const words = marks.map((_, i) => `word${i}z`);
    const { adventure } = await compileText(titled(marks.map((mark, i) => `${words[i]} ${mark}`).join('')));
    const page = JSON.stringify(adventure);
    expect(words.filter((word) => !page.includes(word))).toEqual([]);
  });
  await fc.assert(law, { seed: 1, numRuns: 300 });
});

test('several notes are read in order, and each knows its own lines', async () => {
  const notes = [
    { path: 'b.md', text: titled('### 1. Gate\n') },
    { path: 'a.md', text: '---\ntags: x\n---\n### 2. Yard\n\n**2 rats** (HP 1, 2, 3)' },
  ];
  const { report } = await compile({ notes, files: [], problems: [] });
  expect(report.areas).toMatchObject([
    { file: 'b.md', line: 4 },
    { file: 'a.md', line: 4 },
  ]);
  expect(withoutSystemNote(report.problems)).toMatchObject([
    { file: 'a.md', line: 6, source: '**2 rats** (HP 1, 2, 3)' },
  ]);
});

/** Each writes a word that is kept, and some a word that is dropped. */
const CONSTRUCTS = [
  (word) => word,
  (word) => `> ${word}`,
  (word) => `- ${word}`,
  (word) => `###1. ${word}`,
  (word) => `##\u00a0${word}`,
  (word) => `| a | b |\n|-|-|\n| ${word} | ==c== |`,
  (word) => `> [!tip] ${word}`,
  (word) => `> [!quote]\n> ${word}`,
  (word) => `> Dust.\n> > [!secret]\n> > ${word}`,
  (word) => `==${word}== ^id`,
  (word) => `${word} %%dropped%%`,
  (word) => `%%\n## dropped\n\ndropped %% ${word}`,
  (word) => `${word} <!-- dropped\n\n# dropped -->`,
  (word) => `{% comment %}dropped{% endcomment %}${word}\n{: .dropped}`,
  (word) => `\`\`\`\n%% ${word} %%\n\`\`\``,
  (word) => `\`\`\`ad-note\n${word}\n\`\`\``,
  (word) => `{{pen ${word}}}\n{{footnote dropped}}\n\\page`,
  (word) => `{{descriptive\n${word}\n}}`,
  (word) => `{{monster,frame\n## ${word}\n}}`,
  (word) => `{{note\n${word}`,
  (word) => `${word}\n}}`,
  (word) => `<div class="descriptive">${word}`,
  (word) => `<div class="wide">\n${word}`,
  (word) => `${word}</div>\n\\columnbreak`,
  (word) => `:::note ${word}\n:::`,
  (word) => `![[${word}]]`,
];

test('in any mix of dialects, every word of prose is in the page, and no comment is', async () => {
  const block = fc.tuple(fc.constantFrom(...CONSTRUCTS), fc.constantFrom('\n', '\n\n'));
  const law = fc.asyncProperty(fc.array(block, { maxLength: 14, size: 'max' }), async (blocks) => {
    const words = blocks.map((_, i) => `word${i}z`);
    const { adventure } = await compileText(titled(blocks.map(([write, gap], i) => write(words[i]) + gap).join('')));
    const page = JSON.stringify(adventure);
    expect(words.filter((word) => !page.includes(word))).toEqual([]);
    expect(page).not.toMatch(/dropped|\\\\(?:page|column)/);
  });
  await fc.assert(law, { seed: 1, numRuns: 200 });
});
