import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile';
import { openProject } from '../../compiler/project/open';
import { keys, titled } from '../support/case-parts.js';
import { compileText, runCases } from '../support/cases.js';

const TEXT = 'Water drips from the vault into a basin, and something has scratched a tally of days beside the door.';
/** Each line, with a paragraph under it. */
const filled = (...lines) => lines.map((line) => `${line}\n\n${TEXT}\n`).join('\n');
const three = (form) =>
  filled(...['Gate', 'Yard', 'Well'].map((name, i) => form.replace('N', i + 1).replace('@', name)));
const ids = (...all) => all.map((id) => ({ id }));
const finds = (name, text, areas, more = {}) => ({
  name,
  text: titled(text, more.settings),
  flagged: more.flagged,
  report: { areas, ...more.report },
});

const FORMS = [
  '# N. @',
  '## N) @',
  '### #N @',
  '#### [N] @',
  '## @ (N)',
  '## @ (Room N)',
  '## Huone N – @',
  '## Зал N. @',
  '## 部屋N：@',
  '## Ystafell N: @',
  '## **N.** @',
  '**N. @**',
  '**N.** **@:** Damp.',
  '- **Room N: @** - Damp.',
  'N. **@.** Damp.',
];
const OTHERS = {
  dates: filled(
    '### 1 / 2 / 24',
    '### 2 / 2 / 24',
    '### 3 / 2 / 24',
    '## 2024-01-01',
    '## 2024-01-02',
    '## 2024-01-03',
  ),
  years: filled('## 1201 - Flood', '## 1202 - Famine', '## 1203 - War'),
  times: filled('## 10:00 Bell', '## 11:00 Mass', '## 12:00 Fire'),
  versions: `## Changelog\n\n${filled('### 1.1', '### 1.2', '### 1.3')}${filled('## 2.0.1', '## 2.0.2', '## 2.0.3')}`,
  chapters: three('## Part N: @') + three('## Kapitel N: @'),
  'numbered parts of a book': filled('## 1. Background', '## 2. The Keep', '## 3. The Road', '## 4. Aftermath'),
  counts: filled(
    '### 2 toads',
    '### 3 newts',
    '### 4 Eels',
    '**2 Orks** warten.',
    '**3 Wölfe** auch.',
    '**4 Ratten** nicht.',
  ),
  rumours: `Hello.\n\n## Gerüchte\n\n${three('**N.** @')}`,
  'entries to roll for': `Heitä 1d3:\n\n${three('**N.** @')}`,
  'ranges of a table': filled('**1-2** Bats', '**3-4** Rats', '**5-6** Fog'),
  'a short list': `${filled('## Alku')}\n1. Print the map.\n2. Sharpen pencils.\n3. Sit down.\n`,
};

runCases([
  ...FORMS.map((form) => finds(`areas written as ${form}`, three(form), [{ key: '1', name: 'Gate' }, ...keys(2, 3)])),
  ...Object.entries(OTHERS).map(([name, text]) => finds(`${name} are not areas`, text, [])),
  finds(
    'a level with an overview beside its rooms',
    ['A', 'B'].map((level) => filled(`# ${level}`, '## Light', '## 1. X', '## 2. Y')).join('\n'),
    ids('1', '2', 'B/1', 'B/2'),
  ),
  finds('keys that start late and skip', filled('## 11. A', '## 14. B', '## 20. C'), keys(11, 14, 20)),
  finds(
    'a small last level',
    filled('## Top', '#### 1 A', '#### 2 B', '#### 3 C', '## Low', '#### 1 D', '#### 2 E'),
    ids('1', '2', '3', 'Low/1', 'Low/2'),
  ),
  finds(
    'keys that start again with no heading',
    three('**N** @') + '\n' + three('**N** @'),
    ids('1', '2', '3', 'Level 2/1', 'Level 2/2', 'Level 2/3'),
  ),
  finds('hexes', filled('## 0203 Fen', '## 0207 Tor', '## 0511 Ford'), keys('0203', '0207', '0511')),
  finds('keys with a level in them', filled('## 1.1 A', '## 1.2 B', '## 2.1 C'), keys('1.1', '1.2', '2.1')),
  finds(
    'mixed forms',
    filled('## 1 - A', '## Cave 2: B', '## 3 Crypt', '## (4) D', '## 5-7. Cells', '## 8. E'),
    keys(1, 2, 3, 4, '5-7', 8),
  ),
  finds(
    'a slip among our own form',
    filled('### 1. A', '### 2 - B', '### 3. C', '#### 3a. Nook', '### 4 Toads'),
    keys(1, 2, 3),
  ),
  finds(
    'parts of a room',
    filled('## 1. A', '## 2. B', '### 2a. Nook', '### 2b. Shelf', '## 3. C'),
    keys(1, 2, '2a', '2b', 3),
  ),
  finds(
    'subheadings stay in their area, at its own depth too',
    filled('## 1 - A', '### Loot', '## Ogre', '## 2 - B', '## 3 - C', '## Afterwards'),
    [{ text: /Loot[^]*Ogre/ }, {}, { text: TEXT }],
    { report: { sections: [{ name: 'Afterwards' }] } },
  ),
  finds(
    'steps inside a room',
    filled('## 1. A', '## 2. B') + three('#### N. @') + filled('## 3. C', '## 4. D'),
    keys(1, 2, 3, 4),
  ),
  finds(
    'numbered levels round bold keys',
    `## 1. Top\n\n${three('**N** @')}\n## 2. Deep\n\n${three('**N** @')}`,
    ids('1', '2', '3', '2. Deep/1', '2. Deep/2', '2. Deep/3'),
  ),
  finds(
    'levels that each have a heading called Rooms',
    ['A', 'B', 'C'].map((level) => `# ${level}\n\n## Rooms\n\n${filled('### 1 - X', '### 2 - Y')}`).join('\n'),
    ids('1', '2', 'B/1', 'B/2', 'C/1', 'C/2'),
  ),
  finds('bold keys on lines of one paragraph', `**1** ${TEXT}\n**2** Straw and\n**3 rats**.\n**3** ${TEXT}`, [
    { name: '' },
    { text: /^Straw and\s3 rats\.$/ },
    { text: TEXT },
  ]),
  finds(
    'a list keeps its typed numbers',
    '## Rooms\n\n1. Mud.\n2. Ash.\n4. Ice.\n\n> Cold.\n\n5. Tar.',
    [{}, {}, { key: '4', readAloud: ['Cold.'] }, { key: '5' }],
    { flagged: [9] },
  ),
  finds(
    'a blank key is skipped',
    filled('## Room 1', '## Room 2') + '\n## Room 3\n\n' + filled('## Room 4'),
    keys(1, 2, 4),
    { flagged: [15] },
  ),
  finds(
    'headings under Locations',
    filled('## Key Locations', '### Mill', '#### Loot', '### Weir', '## End'),
    ids('Mill', 'Weir'),
  ),
  finds(
    'our own form leaves Locations alone',
    filled('## Locations', '### Mill', '### Weir', '## Keep', '### 1. A'),
    keys(1),
  ),
  finds(
    'floors under the named heading',
    filled('## House', '### Ground floor', '#### Hall', '#### Den', '### Upper floor', '#### Hall'),
    ids('Hall', 'Den', 'Upper floor/Hall'),
    { settings: 'areas_under: house' },
  ),
  finds('a style can be forced', '## Cove\n\n1. Mud.\n2. Ash.', keys(1, 2), { settings: 'areas: list' }),
  {
    name: 'a forced style that finds nothing says so',
    text: titled('Mud.', 'areas: bold'),
    problems: ['3 areas-inferred'],
  },
  finds('areas can be turned off', three('### N. @'), [], { settings: 'areas: none' }),
  finds(
    'an extra area interrupts the one round it',
    filled('### 1. A', '#### Up, up', '#### Loot', '## Road'),
    [{ text: /Loot/ }, { name: 'Up, up', text: TEXT }, { name: 'Road' }],
    { settings: 'extra_areas: ["Up, up", Road]' },
  ),
  {
    name: 'a folded heading takes its subsections with it',
    text: titled(filled('# Thanks, all', '## Art', '# Play'), 'fold: Thanks, all, Plya'),
    problems: ['3 setting-heading'],
    adventure: { entries: [{ folded: true }, { folded: true }, { folded: undefined }] },
  },
  finds('with no areas, deep headings are the list', filled('#### Dawn', '#### Noon', '#### Dusk'), [], {
    report: { sections: [{ name: 'Dawn' }, {}, {}] },
  }),
  {
    name: 'notes in a folder for each level, and a note with no heading',
    files: {
      'index.md': titled('[[Lore]] [[Crypt/Room 1]] [[Crypt/Room 2]] [[Tower/Room 1]] [[Tower/Room 2]]'),
      'Lore.md': 'Old.',
      ...Object.fromEntries(
        ['Crypt/Room 1', 'Crypt/Room 2', 'Tower/Room 1', 'Tower/Room 2'].map((path) => [
          `${path}.md`,
          'Dust.\n\n## Exits\n\nNone.',
        ]),
      ),
    },
    report: {
      areas: ids('1', '2', 'Tower/1', 'Tower/2'),
      sections: (all) => all.some(({ name, text }) => name === 'Lore' && text === 'Old.'),
    },
  },
]);

test('the guesses say what was chosen, and settings overrule it', async () => {
  const text = titled(filled('## Town', '### Inn', '### Well', '## Cave', '### Well') + three('**N** @'), 'fold: Town');
  const bytes = new TextEncoder().encode(text);
  const project = await openProject([{ path: 'a.md', size: bytes.length, read: async () => bytes }]);
  const { guesses, report } = await compile(project);
  expect(guesses.chosen).toEqual({ style: 'bold', count: 3, summary: '3 areas, from bold numbers' });
  expect(guesses.others.map(({ style }) => style)).toEqual(['none']);
  expect(guesses.holders).toEqual([{ name: 'Town', value: 'Town', count: 2, chosen: false }]);
  expect(guesses.headings.map(({ value }) => value)).toEqual(['Town', 'Inn', 'Town/Well', 'Cave', 'Cave/Well']);
  expect(report.problems.map(({ code }) => code)).toContain('areas-inferred');

  const overruled = await compile(project, { settings: { areas: 'none', extra_areas: ['Town/Well'], fold: [] } });
  expect(overruled.report.areas.map(({ name }) => name)).toEqual(['Well']);
  expect(overruled.guesses.headings.some(({ folded }) => folded)).toBe(false);
});

const ROOMS = ['Gate', 'Hall', 'Yard', 'Kitchen', 'Tower', 'Crypt', 'Well'];
const SWAPS = ROOMS.flatMap((_, a) => ROOMS.slice(0, a).map((_, b) => [b, a]));

test.each(['**KEY. NAME.**', 'Room KEY: NAME.', '#### KEY. NAME\n\n'])(
  'two rooms in the style %j can swap keys',
  async (form) => {
    for (const [a, b] of SWAPS) {
      const keys = ROOMS.map((_, i) => String((i === a ? b : i === b ? a : i) + 1));
      const rooms = ROOMS.map(
        (name, i) => `${form.replace('KEY', keys[i]).replace('NAME', name)} Cold stone, with a door in the north wall.`,
      );
      const { report } = await compileText(`# Keep\n\n## The rooms\n\n${rooms.join('\n\n')}\n`);
      expect(report.areas.map(({ key }) => key)).toEqual(keys);
    }
  },
);
