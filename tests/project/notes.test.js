import { expect, test } from 'vitest';
import { openProject } from '../../compiler/index';
import { sourceFiles } from './files.js';

const ROOMS = '### 1. Gate\n\nShut.\n\n### 2. Yard\n\nMud.\n\n### 3. Well\n\nDry.\n';
const titled = (title, more = '') => `---\ntitle: ${title}\n---\n\n${ROOMS}${more}`;
const open = (files, options) => openProject(sourceFiles(files), options);
const paths = ({ notes }) => notes.map(({ path }) => path);

test.each([
  [
    'rooms follow their hub in natural order',
    { 'Room 10.md': 'Ash.', 'Room 2.md': 'Mud.', 'Tomb.md': '[[Room 10]], [b](Room%202.md)' },
    ['Tomb.md', 'Room 2.md', 'Room 10.md'],
  ],
  [
    'the note with settings comes first',
    { 'beasts.md': '# Beasts', 'keep.md': '---\nlook: zine\n---\nRain.' },
    ['keep.md', 'beasts.md'],
  ],
  [
    'levels that restart their keys are one adventure',
    { 'level-1.md': titled('Upper'), 'level-2.md': titled('Lower') },
    ['level-1.md', 'level-2.md'],
  ],
  [
    'so are notes that a hub leads to',
    { 'attic.md': ROOMS, 'cellar.md': ROOMS, 'README.md': '[a](attic.md) [c](./cellar.md#top)' },
    ['README.md', 'attic.md', 'cellar.md'],
  ],
  [
    'paperwork stays out, even when linked',
    { 'LICENSE.md': 'Terms. '.repeat(99), 'CHANGELOG.md': '## 1.0', 'keep.md': 'See [terms](LICENSE.md).' },
    ['keep.md'],
  ],
  [
    'a note that only starts like paperwork is kept',
    { 'a.md': ROOMS, 'Security room.md': 'Bars.' },
    ['a.md', 'Security room.md'],
  ],
  ['a readme may be the adventure', { 'README.md': ROOMS, 'LICENSE.txt': 'Terms.' }, ['README.md']],
  [
    'a linked text file is kept',
    { 'a.md': `${ROOMS}[Letter](letter.txt)`, 'letter.txt': 'Come.' },
    ['a.md', 'letter.txt'],
  ],
  [
    'one adventure of several brings its own folder',
    {
      'fen/fen.md': titled('Fen', 'More.'),
      'fen/beasts.md': 'Eels.',
      'tor/tor.md': titled('Tor'),
      'tor/loot.md': 'Tin.',
    },
    ['fen/fen.md', 'fen/beasts.md'],
  ],
  ['drafts of one title are not joined', { '1.md': titled('Fen'), '2.md': titled('Fen', 'More.') }, ['2.md']],
])('%s', async (_, files, expected) => {
  const project = await open(files);
  expect(paths(project)).toEqual(expected);
  const told = project.problems.find(({ code }) => code === 'notes-left-out')?.message ?? '';
  expect(Object.keys(files).filter((path) => !expected.includes(path) && !told.includes(path))).toEqual([]);
});

test('any of several adventures can be chosen, or all as one', async () => {
  const files = { 'fen.md': titled('Fen'), 'tor.md': titled('Tor', 'More.') };
  const choices = [
    { path: 'tor.md', title: 'Tor' },
    { path: 'fen.md', title: 'Fen' },
  ];
  expect((await open(files)).adventures).toEqual({ choices, taken: 'tor.md' });
  expect(paths(await open(files, { adventure: 'fen.md' }))).toEqual(['fen.md']);
  expect(paths(await open(files, { adventure: null }))).toEqual(['fen.md', 'tor.md']);
});

test('a named file brings what it links to or embeds, short of another adventure', async () => {
  const files = {
    'keep.md': '![[Beasts#Eel]] [[tor|Next]] %%[[Diary]]%%',
    'lore/Beasts.md': '[Loot](<../Odd loot.md>) [[keep]]',
    'Odd loot.md': 'Tin.',
    'Diary.md': 'Private.',
    'tor.md': titled('Tor'),
  };
  expect(paths(await open(files, { note: 'keep.md' }))).toEqual(['keep.md', 'lore/Beasts.md', 'Odd loot.md']);
});

test('long notes with no numbered areas are read together, and offered apart', async () => {
  const files = { 'fen.md': `# Fen\n\n${'Reeds. '.repeat(999)}`, 'tor.md': `# Tor\n\n${'Rocks. '.repeat(999)}` };
  expect((await open(files)).adventures).toMatchObject({ choices: [{ title: 'Fen' }, { title: 'Tor' }], taken: null });
  expect(paths(await open(files, { adventure: 'tor.md' }))).toEqual(['tor.md']);
});
