import { expect, test } from 'vitest';
import { inNotes } from '../../runtime/features/search/findable';
import { Finder } from '../../runtime/features/search/finder';
import { FEATURES } from '../../runtime/gm/features';
import { snippetOf } from '../../runtime/features/search/words';
import { KEEP } from '../support/keep.js';
import { adventureOf, play } from './runs.js';

const adventure = await adventureOf(
  KEEP.replace('Deep, and', 'Éloïse of Øster waits by the gate, 2 days. 井戸の底. Deep, and'),
);
const finder = new Finder(adventure, FEATURES);
finder.read(Infinity);
const first = (typed) => finder.find(typed).map(({ kind, title }) => `${kind} ${title}`)[0];

test.each([
  ['2', 'area 2. Yard'],
  ['gate', 'area 1. Gate'],
  ['portc', 'area 1. Gate'],
  ['eloise oster', 'area 3. Well'],
  ['PÖRTCULLIS', 'area 1. Gate'],
  ['portculis', 'area 1. Gate'],
  ['protcullis', 'area 1. Gate'],
  ['井戸', 'area 3. Well'],
  ['wolf', 'monster Wolf'],
  ['wlof', 'monster Wolf'],
  ['knife', 'table Noises'],
  ['alarm', 'section Notes'],
  ['portcullis eloise', undefined],
  ['(*', undefined],
])('“%s” finds %s', (typed, found) => expect(first(typed)).toBe(found));

test('one slip anywhere in a word is forgiven, and two are not', () => {
  const word = 'portcullis';
  for (let i = 0; i < word.length - 1; i++) {
    const splice = (count, letters) => word.slice(0, i) + letters + word.slice(i + count);
    for (const typed of [splice(1, ''), splice(1, 'x'), splice(0, 'x'), splice(2, word[i + 1] + word[i])]) {
      expect(first(typed), typed).toBe('area 1. Gate');
    }
    expect(first(splice(2, 'xx'))).toBeUndefined();
  }
});

test('of two texts with the word, the one that is about it comes first', async () => {
  const filler = 'Dust lies on everything here. '.repeat(9);
  const text = `# Keep\n\n## 1. Hall\n\n${filler}A bell.\n\n## 2. Loft\n\nA bell, and a rope for the bell.\n`;
  const bells = new Finder(await adventureOf(text), FEATURES);
  bells.read(Infinity);
  expect(bells.find('bell').map(({ title }) => title)).toEqual(['2. Loft', '1. Hall']);
});

test('a snippet parts paragraphs, and joins a wrapped line', () => {
  expect(snippetOf('A well, deep\nand cold.\nA rope.', new Set(['well']))).toBe('A well, deep and cold. · A rope.');
});

test('a snippet starts near the hit', () => {
  const text = `${'Dust and more dust. '.repeat(9)}Éloïse waits.`;
  expect(snippetOf(text, new Set(['eloise']))).toMatch(/^….{20,40}Éloïse waits\.$/);
});

test('notes are found as they now are, even when their area has gone', async () => {
  const noting = (text) => play([{ type: 'writeNote', area: '3', text }], adventure).at(-1);
  finder.refresh(inNotes(adventure, noting('bribed')));
  expect(first('bribe')).toBe('note 3. Well');
  finder.refresh(inNotes(await adventureOf(KEEP.replace('### 3. Well', '')), noting('drowned')));
  expect([first('bribe'), first('drowned')]).toEqual([undefined, 'note 3. Well (gone from the file)']);
});
