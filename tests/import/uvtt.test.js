import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encloses } from '../../runtime/geometry/polygon';
import { groundOf, mapAspect } from '../../runtime/features/map/rules/ground';
import { isUncovered } from '../../runtime/geometry/ground';
import { walledRoom } from '../../runtime/features/map/rules/walled-room';
import { play } from '../session/runs.js';
import { titled } from '../support/case-parts.js';
import { compileText, withoutSystemNote } from '../support/cases.js';
import { battleMap, imported, played } from './exports.js';

const OUTER = '4,2 12,2 12,10 4,10 4,2';
const named = (content) =>
  compileText(titled('### 1. Hall\n\nDust.\n', 'map: a.uvtt'), { 'a.uvtt': JSON.stringify(content) });
const mapOf = async (...plan) => (await named(battleMap(...plan))).adventure.maps[0];

test('walls and doors give exact rooms, counted from the origin', async () => {
  const plan = [[OUTER, '6,2 6,5.5', '6,6.5 6,10'], ['6,5.5 6,6.5']];
  const map = await mapOf(...plan);
  expect(walledRoom(map, [10, 50], []).map(String).sort()).toEqual(['0,0', '0,100', '25,0', '25,100']);
  expect(walledRoom(map, [10, 50], [[10, 90]])).toBeUndefined();
  const { report } = await played('a.dd2vtt', battleMap(...plan));
  expect(report.areas.map(({ links }) => links)).toEqual([['2'], ['1']]);
});

test('a hut is no part of its yard, and walls that stand open give no room', async () => {
  const map = await mapOf([OUTER, '7,5 9,5 9,7 7,7 7,5']);
  expect(encloses(walledRoom(map, [10, 10], []), [50, 50])).toBe(false);
  expect((await mapOf(['11,3 5,3 5,9 11,9'])).rooms).toEqual([]);
});

test('where a pin has no room to itself, its circle stops at the walls', async () => {
  const shows = (adventure, pins, spots) => {
    const map = { ...adventure.maps[0], pins };
    const grounds = groundOf(adventure, play([], adventure)[0].prep, map, '1');
    const fog = grounds.map((ground) => ({ cover: false, ground }));
    return spots.map((spot) => isUncovered(fog, mapAspect(adventure, map), spot));
  };
  const spots = [43, 49.5, 50.5, 54].map((x) => [x, 50]);
  const shared = await named(battleMap([OUTER, '8,2 8,10']));
  const open = ['8,-20 8,30'];
  for (const { adventure } of [shared, await named(battleMap(open)), await played('a.uvtt', battleMap(open))])
    expect(shows(adventure, { 1: [48, 50], 2: [10, 10] }, spots)).toEqual([true, true, false, false]);
});

test('a circle stops at the shape of another area', async () => {
  const { adventure } = await compileText(titled('### 1. Yard\n\nMud.\n\n### 2. Barn\n\nHay.\n', 'map: a.uvtt'), {
    'a.uvtt': JSON.stringify(battleMap([])),
  });
  const barn = [
    [50, 0],
    [100, 0],
    [100, 100],
    [50, 100],
  ];
  const map = { ...adventure.maps[0], pins: { 1: [48, 50], 2: [90, 50] }, shapes: { 2: [barn] } };
  const [{ points }] = groundOf(adventure, play([], adventure)[0].prep, map, '1');
  expect([43, 49.5, 50.5].map((x) => encloses(points, [x, 50]))).toEqual([true, true, false]);
});

test('a partition with any gap in it never lets a room show its neighbour', async () => {
  const height = fc.integer({ min: 300, max: 1000 }).map((n) => n / 100);
  await fc.assert(
    fc.asyncProperty(height, height, async (a, b) => {
      const map = await mapOf([OUTER, `8,2 8,${Math.min(a, b)}`, `8,${Math.max(a, b)} 8,10`]);
      expect(encloses(walledRoom(map, [25, 50], []), [75, 50])).toBe(false);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('no two rooms overlap, however the walls are scrawled', async () => {
  const place = fc.tuple(fc.integer({ min: 3, max: 13 }), fc.integer({ min: 1, max: 11 })).map(String);
  const wall = fc.array(place, { minLength: 2, maxLength: 4 }).map((places) => places.join(' '));
  const spots = Array.from({ length: 49 }, (_, i) => [7.31 + (i % 7) * 13.7, 6.17 + Math.floor(i / 7) * 14.3]);
  await fc.assert(
    fc.asyncProperty(fc.array(wall, { maxLength: 6 }), async (walls) => {
      const { maps } = (await played('a.uvtt', battleMap([OUTER, ...walls]))).adventure;
      const rooms = Object.values(maps[0].shapes).flat();
      for (const spot of spots) expect(rooms.filter((room) => encloses(room, spot)).length).toBeLessThan(2);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a damaged part is named, in an import and in an adventure', async () => {
  const broken = { ...battleMap([OUTER]), portals: [{ bounds: [{ x: 1 }] }] };
  expect((await imported('a.uvtt', broken)).problems[0].message).toContain('portals[0].bounds[0].y is missing');
  const { report } = await named({ ...battleMap([]), image: '???' });
  expect(withoutSystemNote(report.problems)).toMatchObject([
    { line: 3, message: expect.stringContaining('image is not valid base64') },
  ]);
});

test('a file that is taken as the map is not also said to be skipped', async () => {
  const { report } = await compileText(titled('### 1. Hall\n\nDust.\n'), {
    'a.uvtt': JSON.stringify(battleMap([OUTER])),
  });
  expect(report.maps).toHaveLength(1);
  expect(report.problems.map(({ code }) => code)).not.toContain('document-skipped');
});
