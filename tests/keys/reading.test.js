import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { seeded } from '../../runtime/dice/random';
import { encloses } from '../../runtime/geometry/polygon';
import { fence, titled } from '../support/case-parts.js';
import { compileText, withoutSystemNote } from '../support/cases.js';
import { castellan, makeFolder } from '../support/command.js';
import { AREAS, drawMap, drawTable, HEIGHT, ROOMS, WIDTH } from './draw.js';

const inPercent = ([x, y]) => [(x / WIDTH) * 100, (y / HEIGHT) * 100];
const near = (point) => point.map((percent) => expect.toSatisfy((value) => Math.abs(value - percent) < 1.5));
const pinsOf = (...keys) => Object.fromEntries(keys.map((key) => [key, near(inPercent(ROOMS[key]))]));
const ALL = Object.keys(ROOMS);

function check(text, files, { flags = [], cache = process.env.CASTELLAN_CACHE } = {}) {
  const env = { ...process.env, CASTELLAN_CACHE: cache };
  return JSON.parse(castellan(['check', makeFolder({ 'a.md': text, ...files }), '--json', ...flags], { env }).stdout);
}

test('printed keys become pins with traced rooms, a legend is passed over, and the file wins', () => {
  const text = titled(AREAS + fence('map', '2: 40, 20 | 1,1 9,1 9,9'), 'map: a.png');
  const { maps, problems } = check(text, { 'a.png': drawMap({ keys: ['1', '2', '4', '5', '12'], hasLegend: true }) });
  expect(maps[0].pins).toEqual({ ...pinsOf(1, 4, 5, 12), 2: [40, 20] });
  expect(String(maps[0].shapes[2])).toBe('1,1,9,1,9,9');
  const [room] = maps[0].shapes[12];
  expect([encloses(room, inPercent([55, 245])), encloses(room, inPercent(ROOMS[5]))]).toEqual([true, false]);
  expect(maps[0].unsure).toEqual([]);
  expect(withoutSystemNote(problems)).toMatchObject([
    { code: 'pins-inferred', message: expect.stringContaining('Not found: 3.') },
  ]);
});

test('the picture with the keys is the map, its bare twin is the players’, and a table is neither', () => {
  const files = { 'a.png': drawTable(), 'b.png': drawMap({ keys: [] }), 'c.png': drawMap({ ink: '#c00' }) };
  const { maps } = check(titled(`![](a.png)\n\n![](b.png)\n\n![](c.png)\n\n${AREAS}`), files);
  expect(maps).toMatchObject([{ image: 'c.png', playerImage: 'b.png', pins: pinsOf(...ALL) }]);
});

test('each floor gets its own keys, and a floor with none gets no pins', () => {
  const floors = [['1', '2', '3'], ['4', '5', '12'], []];
  const files = Object.fromEntries(floors.map((keys, i) => [`${i}.png`, drawMap({ keys })]));
  const { maps } = check(titled(AREAS + floors.map((_, i) => fence('map', `image: ${i}.png`)).join('')), files);
  expect(maps.map(({ pins }) => pins)).toEqual(floors.map((keys) => pinsOf(...keys)));
});

test('in a book of several dungeons, a map pins its own rooms and those that its keys run on to', () => {
  const part = (name, keys) => `## ${name}\n\n${keys.map((key) => `### ${key}. ${name} ${key}\n\nDark.\n\n`).join('')}`;
  const map = fence('map', 'image: a.png');
  const text = `${part('Barrow', [1, 2, 3, 4, 5])}${part('Mine', [1, 2, 3])}${map}\n${part('Deeps', [5, 12])}`;
  const { maps } = check(titled(text), { 'a.png': drawMap() });
  expect(Object.keys(maps[0].pins).sort()).toEqual(['12', 'Deeps/5', 'Mine/1', 'Mine/2', 'Mine/3']);
});

test('a floor with one key is believed when it is printed like the other floor’s, and "none" keeps a pin off', () => {
  const files = { '0.png': drawMap({ keys: ['1', '2', '3', '4', '12'] }), '1.png': drawMap({ keys: ['5'] }) };
  const { maps } = check(titled(AREAS + fence('map', 'image: 0.png', '3: none') + fence('map', 'image: 1.png')), files);
  expect(maps.map(({ pins }) => pins)).toEqual([pinsOf(1, 2, 4, 12), pinsOf(5)]);
});

test('a lone S or T is marked as a secret, also across a wall, but no letter of a word', () => {
  const cwd = makeFolder({
    'a.md': titled(AREAS, 'map: a.png'),
    'a.png': drawMap({ hasSecrets: true, hasLegend: true }),
  });
  castellan(['build', cwd, '-o', join(cwd, 'a.html')]);
  const marks = JSON.parse(/"secretMarks":(\[.*?\}\])/.exec(readFileSync(join(cwd, 'a.html'), 'utf8'))[1]);
  const places = marks.map(({ kind, patch: [a, b] }) => [kind, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]]);
  expect(places.sort((a, b) => a[1][0] - b[1][0])).toEqual([
    ['door', near(inPercent([125, 115]))],
    ['door', near(inPercent([270, 160]))],
    ['trap', near(inPercent([510, 315]))],
  ]);
});

test.each([true, false])('a door on the players’ own picture is marked as exposed, if it has one: %s', (hasSecrets) => {
  const pins = ALL.map((key) => `${key}: ${inPercent(ROOMS[key]).map(Math.round).join(', ')}`);
  const cwd = makeFolder({
    'a.md': titled(AREAS + fence('map', 'image: a.png', 'player_image: b.png', ...pins)),
    'a.png': drawMap({ hasSecrets: true }),
    'b.png': drawMap({ keys: [], hasSecrets }),
  });
  castellan(['build', '.', '-o', 'a.html'], { cwd });
  const marks = JSON.parse(/"secretMarks":(\[.*?\}\])/.exec(readFileSync(join(cwd, 'a.html'), 'utf8'))?.[1] ?? '[]');
  expect(marks.map(({ kind, isExposed }) => [kind, isExposed])).toEqual(Array(hasSecrets ? 2 : 0).fill(['door', true]));
});

test('the page is told where to paint out a key and its ring, at a written pin too, and holds no reader', () => {
  const pins = ALL.map((key) => `${key}: ${inPercent(ROOMS[key]).map(Math.round).join(', ')}`);
  const cwd = makeFolder({
    'a.md': titled(AREAS + fence('map', ...pins), 'map: a.png'),
    'a.png': drawMap({ hasRings: true }),
  });
  castellan(['build', '.', '-o', 'a.html'], { cwd });
  const page = readFileSync(join(cwd, 'a.html'), 'utf8');
  const [[topLeft, bottomRight]] = JSON.parse(/"printedKeys":(\{.*?\})/.exec(page)[1])[4];
  const [x, y] = ROOMS[4];
  expect([topLeft, bottomRight]).toEqual([near(inPercent([x - 22, y - 22])), near(inPercent([x + 22, y + 22]))]);
  expect(page).not.toContain('0123456789ABCDEFGHIJKLMNPQ');
});

test('reading can be skipped, is remembered, and outlives a damaged cache', () => {
  const cache = makeFolder();
  const pins = (...flags) => check(titled(AREAS, 'map: a.png'), { 'a.png': drawMap() }, { flags, cache }).maps[0].pins;
  expect(pins('--skip-keys')).toEqual({});
  expect(pins()).toEqual(pinsOf(...ALL));
  expect(pins('--skip-keys')).toEqual(pinsOf(...ALL));
  for (const name of readdirSync(cache)) writeFileSync(join(cache, name), '{"half');
  expect(pins()).toEqual(pinsOf(...ALL));
});

test('the library compiles a map without looking at it', async () => {
  const { report } = await compileText(titled(AREAS, 'map: a.png'), { 'a.png': drawMap() });
  expect(report.maps).toEqual([
    { name: 'Map', image: 'a.png', playerImage: 'a.png', pins: {}, shapes: {}, unsure: [] },
  ]);
});

test('a picture with no plain ground is neither read nor traced', () => {
  const noise = new PNG({ width: 400, height: 300 });
  const random = seeded(1);
  noise.data = noise.data.map((_, i) => (i % 4 === 3 ? 255 : random() * 256));
  const text = titled(AREAS + fence('map', '1: 20, 20'), 'map: a.png');
  const { status, stderr } = castellan(['check', makeFolder({ 'a.md': text, 'a.png': PNG.sync.write(noise) })]);
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/Reading the keys|Tracing/)]);
});
