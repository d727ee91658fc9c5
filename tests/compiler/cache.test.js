import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile, openProject } from '../../compiler/index';
import { CompileCache } from '../../compiler/internal';
import { sourceFiles } from '../project/files.js';

const fence = (word, ...lines) => ['```' + word, ...lines, '```'].join('\n');
const TABLE = '| d2 | Find |\n| --- | --- |\n| 1 | A key |\n| 2 | 1d4 crabs |';
const CRAB = fence('statblock', 'name: Brine crab', 'hp: 4');
const BLOCKS = [
  'Ash lies deep.',
  '> A jar breathes.',
  '**2 brine crabs** (HP 5, 3) guard area 2.',
  '**Ogre**: HD 4, AC 14, hp 19, Atk club 1d10',
  '- 2d6 coins',
  'Bog wight',
  'AC 12, HD 2',
  '> Toad: HP 3, AC 11, ML 7',
  'Roll d6:',
  '1-3: Ash',
  '4-6: 20 gp',
  '> GM note: a lie.\n> It is 1 of 2.',
  '![Jar](jar.svg)',
  '![[jar.svg]] and [[Flue]]',
  TABLE,
  CRAB,
  fence('clock', 'name: Heat', 'segments: 4'),
  fence('map', '1: 20, 30', '2: 60, 70'),
  fence('map', 'name: Below', 'image: plan.svg', '3: 50, 50'),
  '### 1. Yard',
  '### 2. Flue',
  '## Below',
  '**3. Pit.** Deep.',
  'Soot.[^a]',
  '[^a]: It stains.',
  '```',
  '<div class="descriptive">',
  'A <b>bold</b> <span class="secret">lie</span>.',
  '> [!note] Hush',
  '%% aside %%',
];
const SETTINGS = [
  'title: Kiln',
  'map: plan.svg',
  'map: jar.svg',
  'hit_die: 6',
  'areas: bold',
  'fold: Below',
  'look: x',
  'line_breaks: join',
];

const splice = fc
  .tuple(fc.nat(12), fc.nat(1), fc.array(fc.constantFrom(...BLOCKS), { maxLength: 4 }))
  .map(([at, removed, added]) => (draft) => ({ ...draft, blocks: draft.blocks.toSpliced(at, removed, ...added) }));
/** A key, a pin, a count or a stat, whichever is the text's nth digit. */
const changeDigit = fc.tuple(fc.nat(30), fc.nat(9)).map(([nth, digit]) => (draft) => {
  let seen = 0;
  return { ...draft, blocks: draft.blocks.map((text) => text.replace(/\d/g, (old) => (seen++ === nth ? digit : old))) };
});
const changeSettings = fc.subarray(SETTINGS).map((settings) => (draft) => ({ ...draft, settings }));
const changeChoices = fc
  .constantFrom({}, { areas: 'none' }, { map: 'jar.svg' })
  .map((choices) => (draft) => ({ ...draft, choices }));
const redrawMap = fc.integer({ min: 10, max: 99 }).map((width) => (draft) => ({ ...draft, width }));
const edit = fc.oneof(splice, splice, changeDigit, changeSettings, changeChoices, redrawMap);

function open({ settings, blocks, width }) {
  const picture = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="60"></svg>`;
  const texts = {
    'kiln.md': ['---', ...settings, '---', blocks.join('\n\n')].join('\n'),
    'jar.svg': picture(50),
    'plan.svg': picture(width),
  };
  return openProject(sourceFiles(texts));
}

const pathsOf = (files) => files.map(({ path }) => path);
const comparable = ({ media, source, ...rest }) => ({
  ...rest,
  media: pathsOf(media),
  source: { ...source, files: pathsOf(source.files) },
});

test('after any edits, a cached compile gives just what a cold one does', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 5, maxLength: 10 }), async (edits) => {
      const cache = new CompileCache();
      let draft = { settings: [], blocks: ['### 1. Yard', TABLE, CRAB, '### 2. Flue'], choices: {}, width: 80 };
      for (const apply of edits) {
        draft = apply(draft);
        const cached = await compile(await open(draft), { settings: draft.choices, cache });
        const cold = await compile(await open(draft), { settings: draft.choices });
        expect(comparable(cached)).toEqual(comparable(cold));
      }
    }),
    { seed: 6, numRuns: 30 },
  );
});

test('the cache parses a text once, and forgets it when a compile has done without it', () => {
  const cache = new CompileCache();
  const parsed = [];
  for (const texts of [['a', 'b', 'a'], ['a'], ['a', 'b']]) {
    for (const text of texts) cache.remember('parse', text, () => (parsed.push(text), []));
    cache.sweep();
  }
  expect(parsed).toEqual(['a', 'b', 'b']);
});

test('a search that found nothing is skipped while its question stays the same', () => {
  const cache = new CompileCache();
  const run = (question) => {
    const search = cache.searches('stats', question);
    const made = [];
    const found = [null, 'wolf', false].map((answer) => search(() => (made.push(answer), answer)) || null);
    return { made, found };
  };
  const all = { made: [null, 'wolf', false], found: [null, 'wolf', null] };
  expect([run('a'), run('a'), run('b')]).toEqual([all, { ...all, made: ['wolf'] }, all]);
});
