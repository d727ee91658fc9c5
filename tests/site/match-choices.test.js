import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../compiler/internal';
import { choicesFormat } from '../../site/build/choices';
import { chosenAdventure, matchByTitle, matchChoices } from '../../site/build/match-choices';

const CHOICES = { areas_under: 'Indoors' };
const WORDS = 'salt wet rope bell eel stair ash door black cold jar wheel loft pit under behind one two old'.split(' ');
const RUNS = { seed: 7, numRuns: 60 };

function rooms(seed, count) {
  const random = seeded(seed);
  const words = (length) => Array.from({ length }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
  return Array.from({ length: count }, () => `### ${words(2)}\n\n${words(30)}.\n`);
}

const projectOf = (parts, title = 'Mill') => ({
  notes: [{ path: 'adventure.md', text: [`# ${title}\n`, ...parts].join('\n') }],
  files: [],
});
const pick = (name) => ({ kind: 'pick', name });
const nothing = (origin) => ({ adventures: [], folders: {}, byTitle: [], origin });

/** What is remembered once the GM has made CHOICES for a project, as a build from `origin` sees it. */
function afterChoosing(project, chosenFrom, origin = chosenFrom) {
  const { adventure } = matchChoices(nothing(chosenFrom), project);
  return { ...nothing(origin), adventures: [{ ...adventure, title: 'Mill', choices: CHOICES }] };
}

const seeds = fc.integer({ min: 1, max: 1e6 });
const sizes = fc.integer({ min: 10, max: 60 });

test('a folder keeps its choices through a new title and edits to a fifth of its rooms', () => {
  const law = fc.property(seeds, sizes, fc.nat(), (seed, size, at) => {
    const before = rooms(seed, size);
    const edited = Math.floor(size / 5);
    const after = before.toSpliced(at % size, edited, ...rooms(seed + 1, edited));
    const match = matchChoices(afterChoosing(projectOf(before), pick('mill')), projectOf(after, 'Renamed'));
    expect(match).toMatchObject({ foundBy: 'own', adventure: { choices: CHOICES } });
  });
  fc.assert(law, RUNS);
});

test('another text never gets them, and is asked about them only if it has the same name', () => {
  const law = fc.property(seeds, sizes, fc.constantFrom('mill', 'inn'), (seed, size, name) => {
    const remembered = afterChoosing(projectOf(rooms(seed, size)), pick('mill'), pick(name));
    const match = matchChoices(remembered, projectOf(rooms(seed + 1, size)));
    expect(match.adventure.choices).toEqual({});
    expect(match.doubt?.choices).toEqual(name === 'mill' ? CHOICES : undefined);
  });
  fc.assert(law, RUNS);
});

test('under another name, the same text gets a copy of them and a changed one is asked', () => {
  const parts = rooms(1, 20);
  const remembered = afterChoosing(projectOf(parts), pick('mill'), pick('mill (1).zip'));
  const copy = matchChoices(remembered, projectOf(parts.map((part) => part.replaceAll('\n', '\r\n'))));
  expect(copy.adventure.choices).toEqual(CHOICES);
  expect(copy.adventure.id).not.toBe(remembered.adventures[0].id);
  const changed = matchChoices(remembered, projectOf([...parts, ...rooms(2, 10)]));
  expect([changed.adventure.choices, changed.doubt.choices]).toEqual([{}, CHOICES]);
});

test('a draft goes by its id alone', () => {
  const project = projectOf(rooms(1, 10));
  const draft = (name) => ({ kind: 'draft', name });
  expect(matchChoices(afterChoosing(project, draft('a')), projectOf(rooms(2, 3))).adventure.choices).toEqual(CHOICES);
  expect(matchChoices(afterChoosing(project, draft('a'), draft('b')), project).adventure.choices).toEqual({});
});

test('choices of version 1 apply to an adventure of their title that they fit, until one has taken them', () => {
  const { data } = choicesFormat.read(JSON.stringify({ version: 1, titles: { Mill: CHOICES }, folders: {} }));
  const remembered = { ...data, origin: pick('mill') };
  const find = (project) => matchByTitle(remembered, project, matchChoices(remembered, project), 'Mill');
  const fitting = projectOf(['## Indoors\n']);
  expect(find(fitting).adventure.choices).toEqual(CHOICES);
  expect(find(projectOf(['## Outdoors\n']))).toMatchObject({ foundBy: 'none', doubt: { choices: CHOICES } });
  remembered.byTitle[0].isTaken = true;
  expect(find(fitting)).toMatchObject({ foundBy: 'none', doubt: { choices: CHOICES } });
});

test.each([2, 3])(
  'choices of version %i apply unasked to their own notes, and not to others of that name',
  (version) => {
    const { data } = choicesFormat.read(
      readFileSync(new URL(`../fixtures/choices/choices-${version}.json`, import.meta.url), 'utf8'),
    );
    const find = (text) =>
      matchChoices({ ...data, origin: pick('') }, { notes: [{ path: 'mill.md', text }], files: [] });
    expect(find('## Indoors\n\n### Loft\n\nSacks hang from the beams.\n').adventure.choices).toEqual(CHOICES);
    expect(find('## Outdoors\n')).toMatchObject({ foundBy: 'none', doubt: { choices: CHOICES } });
  },
);

test('the adventure chosen from a folder outlasts a new one beside it, and binds no other folder', () => {
  const holding = (...paths) => ({ choices: paths.map((path) => ({ path })) });
  const chosen = (name, adventures) =>
    chosenAdventure({ ...nothing(pick(name)), folders: { 'pick:box': 'b.md' } }, adventures);
  expect(chosen('box', holding('a.md', 'b.md', 'c.md'))).toBe('b.md');
  expect(chosen('box', holding('a.md', 'c.md'))).toBeUndefined();
  expect(chosen('crate', holding('a.md', 'b.md'))).toBeUndefined();
});
