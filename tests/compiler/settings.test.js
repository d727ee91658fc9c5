import { fence, titled } from '../support/case-parts.js';
import { runCases } from '../support/cases.js';

runCases([
  {
    name: 'defaults',
    text: titled('Text.'),
    problems: [],
    adventure: {
      id: 'Test',
      look: 'zine',
      lang: 'en',
      rules: {
        lights: [
          { name: 'Torch', turns: 6 },
          { name: 'Lantern', turns: 24 },
        ],
        wandering: { table: null, chance: 1, die: 6, every: 0 },
        restEvery: 6,
      },
    },
  },
  {
    name: 'the title from the first heading, which adds no entry',
    text: '\n# The *Well*\n\nDamp.\n',
    problems: ['2 title-inferred'],
    report: { title: 'The Well', sections: [{ name: 'Introduction', text: 'Damp.' }] },
  },
  {
    name: 'the title from the file name',
    files: { 'Old Mill.md': 'Flour.' },
    problems: ['1 title-inferred'],
    report: { title: 'Old Mill' },
  },
  {
    name: 'names in any case and spacing, among foreign keys',
    text: titled(
      fence('perhaps', 'Night noises', '  owl'),
      'Wandering: night-noises',
      'wandering die: d8',
      'REST-EVERY: 0',
      'tags:',
      '  - osr',
      'layout: post',
      'book: 2',
      'id: well',
      'lang: pt_BR',
      'look: Ledger # cool',
    ),
    adventure: {
      id: 'well',
      lang: 'pt-BR',
      look: 'ledger',
      rules: { wandering: { table: 'night-noises', die: 8, every: 1 }, restEvery: 0 },
    },
  },
  ...[
    ['Issue #3', 'Issue #3'],
    ['"Quoted: yes"', 'Quoted: yes'],
    ['[Draft] Well', '[Draft] Well'],
    ['007', '007'],
    ['>\n  Two\n  lines', 'Two lines'],
    ["'Tis a well", "'Tis a well"],
  ].map(([typed, title]) => ({ name: `the title ${typed}`, text: `---\ntitle: ${typed}\n---\n`, report: { title } })),
  ...[
    'Oil lamp 24, Candle 2',
    '[Oil lamp 24, Candle 2]',
    '\n- Oil lamp 24\n- Candle 2',
    '\n  Oil lamp: 24\n  Candle: 2',
  ].map((typed) => ({
    name: `lights as ${JSON.stringify(typed)}`,
    text: titled('', `lights: ${typed}`),
    adventure: {
      rules: {
        lights: [
          { name: 'Oil lamp', turns: 24 },
          { name: 'Candle', turns: 2 },
        ],
      },
    },
  })),
  {
    name: 'near misses and bad values give way to the defaults',
    text: titled(
      '',
      'subtitel: x',
      'look: ledgr',
      'rest_every: often',
      'lights: Torch',
      'wandering_chance: 7',
      'title: Again',
    ),
    problems: [
      '3 setting-near-miss',
      '4 setting-value',
      '5 setting-value',
      '6 setting-value',
      '7 setting-value',
      '8 setting-duplicate',
    ],
    adventure: { look: 'zine', rules: { restEvery: 6, wandering: { chance: 1 } } },
    report: {
      problems: ([near, look]) =>
        /"subtitle"/.test(near.message) && /Did you mean "ledger"/.test(look.message) && look.source === 'look: ledgr',
    },
  },
  {
    name: 'a line that is no setting stays on the page',
    text: titled('', 'just words'),
    problems: ['3 setting-value'],
    report: { sections: [{ text: 'just words' }] },
  },
  {
    name: 'front matter that never ends',
    text: '---\ntitle: Well\n\n### 1. Rim\n',
    problems: ['1 front-matter-unclosed', '1 title-inferred'],
    report: { areas: [{ key: '1' }] },
  },
]);
