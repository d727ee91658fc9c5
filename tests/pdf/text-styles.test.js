import { describe, expect, test } from 'vitest';
import { column, heading, pdf, PROSE, read, shade, text } from './text-pages.js';

const rooms = (names, size) => names.flatMap((name) => [heading(name, size), PROSE]);
const book = (...pages) => pdf(pages.map((paragraphs) => column(paragraphs)));
const title = heading('The Weir', 26);

describe('areas', () => {
  test('a run of like headings that read as places, with the odd name among them', async () => {
    const names = ['Gatehouse', 'Long Gallery', 'Old Mother Eel', 'Cistern', 'Chapel', 'Tinkers'];
    const { areas } = await read(book([title, ...rooms(['Background', ...names, 'Aftermath'])]));
    expect(areas).toEqual(names);
  });

  test('letters are keys, whatever heading comes before them', async () => {
    const { areas } = await read(book([title, ...rooms(['Hooks', 'A. Cave', 'B. Stairs', 'C. Pool'])]));
    expect(areas).toEqual(['A Cave', 'B Stairs', 'C Pool']);
  });

  test('scenes keep their dotted keys, and parts their letters', async () => {
    const scenes = ['1.1 The Ferry', '1.2 A Bargain', '2.1 Night Falls', '2.2 The Chase'];
    expect((await read(book([title, ...rooms(scenes)]))).areas).toEqual(scenes);
    const { areas } = await read(book([title, ...rooms(['1. Porch', '2.a Loft', '2.b Cellar', '3. Yard'])]));
    expect(areas).toEqual(['1 Porch', '2.a Loft', '2.b Cellar', '3 Yard']);
  });

  test.each([11, 10])('one key in %d point type keeps its room', async (size) => {
    const { areas } = await read(
      book([title, ...rooms(['1. Porch', '2. Nave']), ...rooms(['3. Vestry'], size), ...rooms(['4. Crypt'])]),
    );
    expect(areas).toEqual(['1 Porch', '2 Nave', '3 Vestry', '4 Crypt']);
  });

  test.each([
    [['Chapter 1: Arrival', 'Chapter 2: The Feast', 'Chapter 3: Flight']],
    [['Day 1', 'Day 2', 'Day 3']],
    [['1. Why play?', '2. Who decides?', '3. What is fair?']],
  ])('%j are not areas', async (names) => {
    expect((await read(book([title, ...rooms(names)]))).areas).toEqual([]);
  });

  test('rooms that are scattered over one page come in the order of their keys', async () => {
    const side = (names, x) => column(rooms(names), { x, y: 130, letters: 40 });
    const page =
      text('The Weir', 72, 80, title[1]) + side(['3. Crypt', '1. Porch'], 72) + side(['4. Yard', '2. Nave'], 330);
    expect((await read(pdf([page]))).areas).toEqual(['1 Porch', '2 Nave', '3 Crypt', '4 Yard']);
  });

  const magazine = book(
    [heading('On Dice', 20), ...rooms(['1. Why roll?', '2. Who rolls?', '3. How often?'])],
    [heading('The Barrow', 20), PROSE, ...rooms(['1. Passage', '2. Chapel', '3. Crypt'])],
    [heading('The Sea Caves', 20), PROSE, ...rooms(['1. Beach', '2. Grotto', '3. Pool', '4. Shaft'])],
  );

  test('a magazine gives each of its dungeons, and the GM can choose one', async () => {
    const { areas, reading } = await read(magazine);
    expect(areas).toHaveLength(7);
    expect(reading.adventures).toMatchObject([
      { title: 'The Barrow', firstPage: 2, lastPage: 2, areas: 3 },
      { title: 'The Sea Caves', firstPage: 3, areas: 4 },
    ]);
    const one = await read(magazine, { adventure: reading.adventures[0].id });
    expect(one.report.title).toBe('The Barrow');
    expect(one.areas).toEqual(['1 Passage', '2 Chapel', '3 Crypt']);
    expect(one.reading.adventures).toEqual(reading.adventures);
  });

  test('the GM can make a style the areas, or say that it is not', async () => {
    const bytes = book([
      title,
      heading('Hope', 18),
      ...rooms(['Zig', 'Zag, Again']),
      heading('Fear', 18),
      ...rooms(['Zog']),
    ]);
    const { areas, reading } = await read(bytes);
    expect(areas).toEqual([]);
    const { style, ...place } = reading.headings.find(({ text }) => text === 'Zig');
    expect(place).toMatchObject({ page: 1, box: { left: 72 } });
    const chosen = await read(bytes, { headings: { [style]: 'area' } });
    expect(chosen.areas).toEqual(['Zig', 'Zag, Again', 'Zog']);
    expect(chosen.reading.roles.headings[style]).toBe('area');
    const keyed = book([title, ...rooms(['1. Porch', '2. Nave', '3. Crypt'])]);
    expect((await read(keyed, { headings: { [style]: 'heading' } })).areas).toEqual([]);
  });
});

describe('boxes', () => {
  const SEEN = 'Water drips from the vault overhead, and a cold wind stirs the rags that hang from it.';
  const RIDDLE = 'What the sphinx wants to hear is a candle, and it will accept a torch as well.';
  const room = (name, ...more) => [heading(name), ...more];
  const bytes = book([
    title,
    ...room('1. Porch', [SEEN, { box: 0.9 }], PROSE, PROSE, [RIDDLE, { box: 0.7 }]),
    ...room('2. Nave', [SEEN, { box: 0.9 }], PROSE),
    ...room('3. Vestry', [SEEN, { box: 0.9 }], PROSE),
    ...room(
      '4. Crypt',
      ['If the players are stuck here, let the ghost point at the loose stone.', { box: 0.9 }],
      PROSE,
    ),
  ]);

  test('a style that opens rooms is read aloud. Advice and a box in doubt are notes, and are listed', async () => {
    const { aloud, problems } = await read(bytes);
    expect(aloud).toEqual([SEEN, SEEN, SEEN]);
    expect(problems.map(({ message }) => message).join()).toMatch(/“What the sphinx.*note for you.*“If the players/);
  });

  test('one switch changes every box of a style', async () => {
    const { boxes } = (await read(bytes)).reading;
    const { aloud } = await read(bytes, { boxes: { [boxes[0].style]: 'note', [boxes[1].style]: 'aloud' } });
    expect(aloud).toEqual([RIDDLE]);
  });

  test('boxes of two colours are two styles, though they have the same shadow', async () => {
    const shadowed = (words, y, box) => shade(64, y - 16, 388, 38, 0.5) + column([[words, { box }]], { y });
    const rest = (name, y) => column([heading(name)], { y }) + column([PROSE], { y: y + 76 });
    const page = ['1. Porch', '2. Nave', '3. Crypt', '4. Well'].map((name, i) => {
      const y = 130 + i * 140;
      return rest(name, y) + (i < 3 ? shadowed(SEEN, y + 30, 0.9) : shadowed(RIDDLE, y + 30, 0.7));
    });
    const { aloud, markdown } = await read(pdf([column([title], { y: 60 }) + page.join('')]));
    expect(aloud).toEqual([SEEN, SEEN, SEEN]);
    expect(markdown).toContain(`> [!note]\n>\n> ${RIDDLE}`);
  });

  test('a sidebar is a note, though its title is in the type of its text', async () => {
    const sidebar = shade(68, 318, 378, 56) + text('The Truth', 72, 330) + column([RIDDLE], { y: 350 });
    const above = column([title, PROSE, ...rooms(['1. Porch', '2. Nave']), heading('3. Crypt')], { y: 60 });
    const { aloud, markdown } = await read(pdf([above + sidebar + column([PROSE], { y: 400 })]));
    expect(markdown).toMatch(/Crypt\n\n> \[!note\]/);
    expect(aloud).toEqual([]);
  });

  test('a second box is a note, though it follows the first in every room', async () => {
    const both = ['1. Porch', '2. Nave'].flatMap((name) =>
      room(name, [SEEN, { box: 0.9 }], [RIDDLE, { box: 0.7 }], PROSE, PROSE),
    );
    expect((await read(book([title, ...both]))).aloud).toEqual([SEEN, SEEN]);
  });

  test('a rare style is a note, though it stands where the usual one is read aloud', async () => {
    const usual = ['1. Porch', '2. Nave', '3. Crypt'].flatMap((name) => room(name, [SEEN, { box: 0.9 }], PROSE));
    const { aloud } = await read(book([title, ...usual, ...room('4. Well', [RIDDLE, { box: 0.7 }], PROSE)]));
    expect(aloud).toEqual([SEEN, SEEN, SEEN]);
  });

  test('a box that is all of its room’s text is not read aloud', async () => {
    const boxed = ['1. Porch', '2. Nave', '3. Crypt'].flatMap((name) => room(name, [RIDDLE, { box: 0.9 }]));
    expect((await read(book([title, PROSE, PROSE, ...boxed]))).aloud).toEqual([]);
  });

  test('italics that open rooms are read aloud, and an epigraph is not', async () => {
    const italic = [SEEN, { font: 'I' }];
    const names = ['1. Porch', '2. Nave', '3. Crypt'];
    expect((await read(book([title, ...names.flatMap((name) => room(name, italic, PROSE))]))).aloud).toHaveLength(3);
    expect((await read(book([title, italic, PROSE, ...rooms(names)]))).aloud).toEqual([]);
  });
});

describe('headings', () => {
  test('the title comes from the cover, whose other lines are no headings', async () => {
    const cover = [heading('The Weir', 40), heading('For four to six heroes', 18), heading('Second printing', 16)];
    const { markdown, report } = await read(book(cover, rooms(['Background', 'Aftermath', 'Credits'])));
    expect(report.title).toBe('The Weir');
    expect(markdown.match(/^#.*/gm)).toEqual(['## Background', '## Aftermath', '## Credits']);
    expect(markdown).toContain('Second printing');
  });

  test('a creature’s traits are no headings', async () => {
    const trait = (name) => [heading(name, 10), 'It slips away when a blow misses it.'];
    const creature = (name) => [heading(name, 10), 'HP 38; AC 16', ...trait('Shifty'), ...trait('Bog Walker')];
    const { markdown, report } = await read(book([title, PROSE, ...creature('Cutter'), ...creature('Sneak')]));
    expect(report.monsters.map(({ name }) => name)).toEqual(['Cutter', 'Sneak']);
    expect(markdown).not.toMatch(/# (?:Shifty|Bog)/);
  });

  test('a wrapped heading is one, and a style has one level everywhere', async () => {
    const long = 'What Happened on the Night of the Spring Tide';
    const paragraphs = [title, ...rooms(['Thanks']), ...rooms([long], 18), ...rooms(['Lies', 'Truths'])];
    const { markdown } = await read(pdf([column(paragraphs, { letters: 36 })]));
    expect(markdown.match(/^#.*/gm)).toEqual(['### Thanks', `## ${long}`, '### Lies', '### Truths']);
  });
});
