import { fence, keys, titled } from '../support/case-parts.js';
import { runCases } from '../support/cases.js';

runCases([
  {
    name: 'sections, empty ones too, and the areas under them',
    text: titled('Hello.\n\n## Level 1\n\n### A01. Gate\n\nRust.\n\n# Appendix\n\n### Names\n\nBo.'),
    adventure: {
      entries: [
        { name: 'Introduction' },
        { id: '§level-1', prose: [] },
        { id: 'a1', key: 'A01', under: '§level-1' },
        { id: '§appendix' },
      ],
    },
    report: {
      areas: [{ id: 'A01', file: 'adventure.md', line: 8, text: 'Rust.' }],
      sections: { 2: { text: 'Names\nBo.' } },
    },
  },
  {
    name: 'a duplicate key is kept and reported',
    text: titled('### 1. Gate\n### 01. Yard\n## Notes\n## Notes'),
    problems: ['5 area-duplicate'],
    adventure: { entries: [{ id: '1' }, { id: '1~2' }, { id: '§notes' }, { id: '§notes~2' }] },
  },
  {
    name: 'keys that start again belong to their level',
    text: titled('## 1. Top\n### 1. Gate\n### 2. Yard\n## Level 2\n### 1. Stair\n### 3. Pit'),
    report: { areas: [{ id: '1' }, { id: '2' }, { id: 'Level 2/1' }, { id: '3' }] },
  },
  {
    name: 'a key repeated across a heading is still a slip',
    text: titled('## West\n### 1. A\n### 2. B\n## East\n### 2. C'),
    problems: ['8 area-duplicate'],
  },
  {
    name: 'no heading counts inside a fence or a comment',
    text: titled('### 1. Gate\n' + fence('text', '### 2. No') + '<!--\n\n### 3. No\n-->\n### 4. Yard'),
    report: { areas: keys(1, 4) },
  },
  {
    name: 'an unclosed fence costs one area at most',
    text: titled('### 1. Gate\n```\nRust.\n### 2. Yard'),
    problems: ['5 fence-unclosed'],
    report: { areas: [{ text: 'Rust.' }, { key: '2' }] },
  },
  {
    name: 'names that objects have by birth',
    text: titled(
      '## __proto__\n### 1. constructor\n**constructor** (HP 1) [[toString]]\n' +
        fence('statblock', 'name: constructor', '__proto__: 1') +
        fence('constructor', 'x'),
      'constructor: 1',
    ),
    report: { areas: [{ monsters: ['constructor'] }], monsters: [{ fields: [['__proto__', '1']] }] },
  },
]);
