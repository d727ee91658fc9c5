// What publishers' layouts do: long stat blocks, small capitals, drop capitals and ornaments.
import { describe, expect, test } from 'vitest';
import { bookFormat } from '../../site/drafts/records';
import { column, heading, mixed, pdf, PROSE, read, shade, text } from './text-pages.js';

const opening = column([heading('The Weir', 26), PROSE, PROSE, PROSE]);
const NAMES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const field = (label, value) => [[label, 'B'], [` ${value}`]];
const trait = (name, words) => [[name, 'J'], [` ${words}`]];
const lines = (all, y) => all.map((parts, i) => mixed(parts, 72, y + i * 16)).join('');
const cells = (all, y, step, style) => all.map((cell, i) => text(cell, 72 + i * step, y, style)).join('');

const head =
  text('Eel Priest', 72, 300, { font: 'B', size: 14 }) +
  lines(
    [
      [['Medium humanoid, neutral', 'I']],
      field('Armor Class', '13'),
      field('Hit Points', '27'),
      field('Speed', '30 ft.'),
    ],
    316,
  );
const inRows = cells(NAMES, 384, 44, { font: 'B' }) + cells(Array(6).fill('14 (+2)'), 396, 44);
const middle = lines([field('Senses', 'darkvision 60 ft.'), field('Challenge', '2')], 430);
const actions = (y) => text('Actions', 72, y, { size: 12 }) + lines([trait('Bite.', 'It deals 1d6 damage.')], y + 16);

async function priest(...pages) {
  const { report, markdown } = await read(pdf(pages));
  const [{ name, fields, abilities }] = report.monsters;
  return { name, fields: Object.fromEntries(fields), abilities, markdown };
}

describe('a long stat block', () => {
  const whole = { name: 'Eel Priest', fields: { Speed: '30 ft.', DEX: '14 (+2)', Challenge: '2' } };

  test('is one card, though it is drawn as several boxes and runs over the page', async () => {
    const boxes = shade(66, 284, 300, 86) + shade(66, 416, 300, 40);
    const card = await priest(
      opening + boxes + head + inRows + middle,
      shade(66, 80, 300, 50) + actions(96) + column([PROSE], { y: 170 }),
    );
    expect(card).toMatchObject({ ...whole, abilities: ['Actions', 'Bite. It deals 1d6 damage.'] });
    expect(card.markdown).not.toContain('[!note]');
  });

  test('keeps its actions after a picture', async () => {
    const picture = 'q 200 0 0 150 72 560 cm BI /W 2 /H 2 /BPC 8 /CS /G ID a~0A EI Q\n';
    const caption = text('The priest at home', 72, 246, { font: 'I', size: 8 });
    const card = await priest(opening + head + inRows + middle, picture + caption + actions(290));
    expect(card.abilities).toEqual(['Actions', 'Bite. It deals 1d6 damage.']);
    expect(card.markdown).toMatch(/Bite[^]*!\[\]\(art[^]*The priest at home/);
  });

  test('keeps its actions after a sidebar', async () => {
    const sidebar = shade(66, 680, 380, 60) + column([heading('Eels', 12), PROSE], { y: 692 });
    const card = await priest(opening + head + inRows + middle + sidebar, actions(96));
    expect(card.abilities).toEqual(['Actions', 'Bite. It deals 1d6 damage.']);
    expect(card.markdown).toMatch(/Bite[^]*\[!note\] Eels/);
  });

  test('keeps its spells, and the words that open its legendary actions, but not the room’s text', async () => {
    const spells = lines(
      [trait('Spellcasting.', 'It knows these:'), [['At will: light']], [['1st level (2 slots): bless']]],
      470,
    );
    const legends =
      text('Legendary Actions', 72, 580, { size: 12 }) +
      lines([[['It can take two of these.']], trait('Slip.', 'It moves.')], 596);
    const card = await priest(
      opening + head + inRows + middle + spells + actions(530) + legends + column([PROSE], { y: 650 }),
    );
    expect(card.abilities.join(' ')).toMatch(/^Spellcasting.*light.*bless.*Bite.*two of these.*It moves\.$/);
  });

  test('keeps an action’s second paragraph, and the actions after it', async () => {
    const more = lines(
      [
        [['It holds on.']],
        trait('Spear.', 'Melee Weapon Attack: +4 to hit.'),
        [['The room is cold.']],
        trait('Treasure.', 'A ring.'),
      ],
      504,
    );
    const card = await priest(opening + head + inRows + middle + actions(470) + more);
    expect(card.abilities.slice(2)).toEqual(['It holds on.', 'Spear. Melee Weapon Attack: +4 to hit.']);
  });

  test('may have its scores drawn a column at a time', async () => {
    const scores = NAMES.map(
      (name, i) => text(name, 72 + i * 44, 384, { font: 'B' }) + text('14 (+2)', 72 + i * 44, 396),
    );
    expect(await priest(opening + head + scores.join('') + middle)).toMatchObject(whole);
  });

  test('may have a modifier and a save beside each score', async () => {
    const row = (names, y) =>
      cells(
        names.flatMap((name) => [name, '14', '+2', '+5']),
        y,
        26,
      );
    const headers = [2, 3, 6, 7, 10, 11].map((at) => text(at % 2 ? 'SAVE' : 'MOD', 72 + at * 26, 378, { size: 6 }));
    const scores = headers.join('') + row(['Str', 'Dex', 'Con'], 390) + row(['Int', 'Wis', 'Cha'], 404);
    const { fields } = await priest(opening + head + scores + middle);
    expect(fields).toMatchObject({ Speed: '30 ft.', Str: '14 (+2) +5', Cha: '14 (+2) +5', Challenge: '2' });
  });
});

test('a creature’s name stays bold, over the end of a line too', async () => {
  const drawing =
    mixed([['Under the last arch of the bridge, out of the rain and the wind, sit two '], ['giant', 'B']], 72, 300) +
    mixed([['rats', 'B'], [' and a '], ['bandit', 'B'], ['.']], 72, 312);
  expect((await read(pdf([opening + drawing]))).markdown).toContain('two **giant rats** and a **bandit**.');
});

test('a heading in small capitals is one, though its second line has no large capital', async () => {
  const drawing =
    mixed(
      [
        ['T', 'R', 18],
        ['HE ', 'R', 14],
        ['H', 'R', 18],
        ['ALL OF THE DROWNED', 'R', 14],
      ],
      72,
      300,
    ) +
    text('KINGS', 72, 321, { size: 14 }) +
    column([PROSE], { y: 340 });
  expect((await read(pdf([opening + drawing]))).markdown).toMatch(/^#+ The Hall of the drowned kings$/m);
});

test('small capitals after a drop capital are a part of its paragraph', async () => {
  const drawing =
    text('T', 72, 312, { size: 30 }) +
    mixed([['HE RIVER HAS RISEN EVERY NIGHT SINCE THE BELL', 'R', 8], [' was taken, and']], 92, 300) +
    text('the miller will pay well to have it hung in its old place again.', 92, 312);
  expect((await read(pdf([opening + drawing]))).markdown).toContain(
    'The river has risen every night since the bell was taken, and the miller',
  );
});

test('a dot at the corner of a box is no bullet for the next column', async () => {
  const box = shade(72, 294, 220, 40) + shade(290, 292, 4, 4, 0) + text('A cold wind blows.', 80, 316);
  const drawing =
    box + text('Aftermath', 308, 298, { font: 'B', size: 14 }) + column([PROSE], { x: 308, y: 316, letters: 45 });
  expect((await read(pdf([opening + drawing]))).markdown).toMatch(/^## Aftermath$/m);
});

test('a thick stroke marks its text, though a bar of another kind is level with it in the column before', async () => {
  const left = shade(60, 290, 2, 50, 0.5) + column([PROSE], { y: 300, letters: 45 });
  const right =
    '3 w 323 502 m 323 452 l S\n' + column([PROSE.replace('Dust', 'Soot')], { x: 330, y: 300, letters: 45 });
  expect((await read(pdf([opening + left + right]))).markdown).toMatch(/^> Soot/m);
});

test('a long keyed heading does not run on into the one that opens the next column', async () => {
  const room = (name, x, y) =>
    text(name, x, y, { size: 11, grey: 0.3 }) + column([PROSE], { x, y: y + 20, letters: 42 });
  const last = text('Area 2: The Hall of Many Cold Winds', 72, 700, { size: 11, grey: 0.3 });
  const page =
    room('Area 1: Porch', 72, 90) +
    last +
    room('Area 3: The Well of the Old Kings', 330, 90) +
    room('Area 4: Yard', 330, 300);
  expect((await read(pdf([opening, page]))).report.areas.map(({ key }) => key)).toEqual(['1', '2', '3', '4']);
});

test('a label ends the list above it', async () => {
  const item =
    text('\x95', 72, 300) +
    text('A purse of old coins that is sewn into the lining of the green coat (5 gold)', 84, 300);
  const { markdown } = await read(pdf([opening + item + mixed(field('Exits:', 'north and east'), 72, 312)]));
  expect(markdown).toContain('(5 gold)\n\n**Exits:**');
});

test('the last page number in a list of contents is no heading', async () => {
  const numbers = ['3', '12', '31'].map((number, i) => text(number, 400, 300 + i * 30, { size: 11 })).join('');
  const { markdown } = await read(pdf([opening + numbers + column([PROSE], { y: 420 })]));
  expect(markdown).not.toMatch(/# \d/);
});

test('a draft’s book is stored with its doubts and corrections, and is damaged if those are', async () => {
  const { problems } = await read(pdf([opening + column([PROSE, [PROSE, { box: 0.9 }]], { y: 300 })]));
  const book = { pdf: new Blob([]), pages: {}, doubts: problems, choices: { boxes: { grey: 'aloud' } } };
  const stored = (more) => bookFormat.unwrap(bookFormat.wrap({ ...book, ...more }));
  expect(problems).not.toEqual([]);
  expect(stored()).toEqual({ data: book });
  expect(stored({ doubts: [{ page: 2 }] })).toEqual({ fault: 'damaged' });
  expect(stored({ choices: { boxes: { grey: 'loud' } } })).toEqual({ fault: 'damaged' });
});
