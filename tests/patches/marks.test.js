import { expect, test } from 'vitest';
import { Table } from '../rebuild/table.js';

const letter = (x, size = 20) => `<text x="${x}" y="150" font-size="${size}" text-anchor="middle">S</text>`;
const drawing = (marks) => `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${marks}</svg>`;

function files(marks, { settings = '', lines = '', text = 'Cold.' } = {}) {
  const block = `\`\`\`map\n1: 30, 50 | 10,30 50,30 50,70 10,70\n${lines}\n\`\`\``;
  return {
    'a.md': `---\nmap: a.svg\n${settings}\n---\n\n### 1. Gate\n\n${text}\n\n${block}\n`,
    'a.svg': drawing(marks),
    'b.svg': drawing(''),
  };
}

const show = (table) => table.act('toggleShown', { area: '1' });
const hidden = (table) => table.view.map.patches;

test('a secret’s mark is patched from the start, and again after a reset and a rebuild', async () => {
  const table = show(await Table.open(files(letter(200))));
  const [{ patch }] = table.adventure.maps[0].secretMarks;
  expect(hidden(table)).toEqual([patch]);
  expect(hidden(table.act('findSecret', { map: 'main', patch, ground: [] }))).toEqual([]);
  expect(hidden(await table.rebuild(files(letter(200), { text: 'Warm.' })))).toEqual([]);
  expect(hidden(show(table.act('reset')))).toEqual([patch]);
});

test('a mark that is no secret stays in view after a reset and a rebuild', async () => {
  const table = await Table.open(files(letter(200)));
  table.act('setPatch', { map: 'main', from: table.adventure.maps[0].secretMarks[0].patch }).act('reset');
  expect(hidden(show(await table.rebuild(files(letter(200), { text: 'Warm.' }))))).toEqual([]);
});

test('a patch that the GM lays over a mark lifts with it, in one click', async () => {
  const patch = [
    [44, 40],
    [56, 56],
  ];
  const table = show(await Table.open(files(letter(200)))).act('setPatch', { map: 'main', to: patch });
  expect(hidden(table.act('findSecret', { map: 'main', patch, ground: [] }))).toEqual([]);
});

test('a mark in the middle of a square is patched with the whole square, and one on a line is not', async () => {
  const table = await Table.open(files(letter(210) + letter(285), { lines: 'grid: 30\ngrid_offset: 15, 8' }));
  const widths = hidden(show(table)).map(([from, to]) => Math.round(4 * (to[0] - from[0])));
  expect(widths).toEqual([30, expect.toSatisfy((width) => width < 25)]);
});

test.each([
  ['under a written patch', files(letter(200), { lines: 'patch: 44,40 56,56' }), 1],
  ['that the players’ own picture lacks', files(letter(200), { settings: 'player_map: b.svg' }), 0],
  ['as large as an ornament', files(letter(200, 90)), 0],
])('a letter %s adds no patch', async (_, given, count) => {
  expect(hidden(show(await Table.open(given)))).toHaveLength(count);
});
