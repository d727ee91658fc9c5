import { expect, test } from 'vitest';
import { groupRepeats } from '../../compiler/internal';
import { fence, png, titled } from '../support/case-parts.js';
import { compileText, runCases, withoutSystemNote } from '../support/cases.js';

const NAMES = ['Gate', 'Kitchen', 'Well', 'Chapel', 'Loft', 'Yard', 'Cellar'];
const rooms = (first, heading = (key, name) => `${key}. ${name}`) =>
  titled(NAMES.map((name, i) => `### ${heading(i + 1, name)}\n\n${i ? 'Dust lies thick.' : first}\n`).join('\n'));

test.each([
  ['See area 2, Room #3 and #4.', '2 3 4'],
  ['Noise wakes areas 3, 4 and 7.', '3 4 7'],
  ['Water fills rooms 2–4 and areas 5-6.', '2 4 5 6'],
  ['Go to areas **3** and **4**, or on to **5**.', '3 4 5'],
  ['A door leads north (2), past the well (3).', '2 3'],
  ['Out: ►2, east → 3. Back by **4. Chapel**.', '2 3 4'],
  ['Weiter in Raum 2 oder zu den Räumen 3 und 4.', '2 3 4'],
  ['Voir la salle 2. Lleva a la sala 3. Ведёт в комнату 4.', '2 3 4'],
  ['The altar in area 4b, and [the loft](#5-loft), and [[#Yard]].', '4 5 6'],
  ['On to berth 2. Rats flee to berth 3, then berth 4.', '2 3 4'],
  ['The flue joins **4**, and the rats number **5**.', '4'],
  ['A bucket (see the ghoul, **3**).', '3'],
  ['From area 2, 3 rats come. Area 4 and 5 guards wake.', '2 4'],
  ['A room 5 feet wide, an area 3 x 4, a room 20 by 30.', ''],
  ['In this room 3 rats nest, and **4** bats. On a **5**, they flee.', ''],
  ['Bandits (6), torches (3), a dagger (2), HD 1 (4), **rats** (HP 2, 3).', ''],
  ['See page 4, table #2, rumour #3 and Guard #5, or (p. 6).', ''],
  ['It has armour 2, or armour 3, or armour 4. `area 2`', ''],
  ['Like area 40 of *Another Book*.\n\n| Roll | Luck |\n|-|-|\n| **2** | 3 |', ''],
])('links in: %s', async (text, links) => {
  const { report } = await compileText(rooms(text));
  expect(report.areas[0].links.join(' ')).toBe(links);
  expect(report.problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

const svg = (inside, frame = 'viewBox="0 0 200 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${inside}</svg>`;
const label = (text, x, y, more = '') =>
  `<text x="${x}" y="${y}" text-anchor="middle" dominant-baseline="central" ${more}>${text}</text>`;
const hasKeys = (keys) => (pins) => Object.keys(pins).join(' ') === keys;
const canSend = (...sendable) => ({
  entries: (entries) =>
    String([...JSON.stringify(entries).matchAll(/"isMap":(\w+)/g)].map(([, isMap]) => isMap === 'false')) ===
    String(sendable),
});
const pictures = (...paths) => Object.fromEntries(paths.map((path) => [path, png(path)]));

runCases([
  {
    name: 'a repeated key means the area on the same level, unless another is named',
    text: titled(
      '## Level 1\n\n### 1. A\n\nSee area 2.\n\n### 2. B\n\nDown to area 1 on level 2.\n\n## Level 2\n\n### 1. C\n\nSee area 2.\n\n### 2. D\n\nx\n',
    ),
    report: { areas: [{ links: ['2'] }, { links: ['Level 2/1'] }, { links: ['Level 2/2'] }, {}] },
  },
  {
    name: 'a missing area, a missing note and a skipped key each have their line',
    text: titled(
      '### 1. A\n\nDust.\nSee area 9.\n[Lore](lore.md)\n\n### 2. B\n\nx\n\n### 4. D\n\nx\n\n### 20. E\n\nx\n',
    ),
    problems: ['7 area-missing', '8 link-broken', '14 area-skipped'],
  },
  {
    name: 'an area with no pin, where the others have one',
    text: titled(
      `### 1. A\n\nx\n\n### 2. B\n\nx\n\n### 3. C\n\nx\n\n${fence('map', 'image: a.png', '1: 5, 5', '3: 9, 9')}`,
    ),
    files: pictures('a.png'),
    problems: ['8 pin-missing'],
  },
  {
    name: 'floors are found by their labels, and paired with the players’ versions',
    text: rooms('![Level 1](one.png) ![Bones on the floor](bones.png) ![](GMMap_2.png) ![Map handout](prop.png)'),
    files: pictures('one.png', 'bones.png', 'GMMap_2.png', 'map-2-players.png', 'prop.png'),
    report: {
      maps: [
        { name: 'Level 1', playerImage: 'one.png' },
        { image: 'GMMap_2.png', playerImage: 'map-2-players.png' },
      ],
    },
    adventure: canSend(false, true, false, true),
  },
  {
    name: 'a players’ version needs no word for map, and a portrait is not one',
    text: rooms('![Map](map.png) ![Level 2](cellar.png) ![For the players](cellar-players.png) ![](attic-gm.png)'),
    files: pictures('map.png', 'players.png', 'cellar.png', 'cellar-players.png', 'attic-gm.png'),
    report: { maps: [{ playerImage: 'map.png' }, { playerImage: 'cellar-players.png' }] },
    adventure: canSend(false, false, false, false),
  },
  {
    name: 'map: none gives no map, and still no way to send one',
    text: titled('### 1. A\n\n![Map](one.png)\n', 'map: none'),
    files: pictures('one.png'),
    problems: [],
    report: { maps: [] },
    adventure: canSend(false),
  },
  {
    name: 'a picture stands in for a PDF, and for a copied path',
    text: rooms('![Floor 1](fort-1.pdf)\n\n![Floor 2](fort-1.pdf)'),
    files: { 'fort-1.svg': svg(label(1, 9, 9)), 'fort-2.svg': svg(label(2, 9, 9)) },
    report: { maps: [{ pins: hasKeys('1') }, { image: 'fort-2.svg', pins: hasKeys('2') }] },
  },
  {
    name: 'an SVG map is pinned where its visible labels are',
    text: rooms(`![Map](a.svg)\n\n${fence('map', '7: 1, 2')}`),
    files: {
      'a.svg': svg(
        `<style>.off{display:none}</style>${label(1, 150, 150)}${label(7, 150, 150)}` +
          `<g transform="translate(100,100) scale(2)">${label('<tspan x="50" y="10">2.</tspan>', 0, 0)}</g>` +
          label(3, 250, 150, 'transform="rotate(180 200 150)"') +
          `<g class="off">${label(4, 150, 150)}</g><defs>${label(5, 150, 150)}</defs>${label(6, 900, 150)}`,
        'width="400" height="200" viewBox="100 100 200 100"',
      ),
    },
    report: { maps: [{ pins: hasKeys('1 2 3 7') }] },
    adventure: { maps: [{ pins: { 1: [25, 50], 2: [50, 20], 3: [25, 50], 7: [1, 2] } }] },
  },
]);

test('repeats are folded into the first', async () => {
  const { report } = await compileText(rooms('See area 9.\nSee area 12.\nSee area 9.'));
  expect(groupRepeats(withoutSystemNote(report.problems)).map(({ message }) => message)).toEqual([
    expect.stringMatching(/no area 9\..*1 more like it: line 8/),
    expect.stringMatching(/no area 12\./),
  ]);
});
