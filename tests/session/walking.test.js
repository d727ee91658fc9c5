import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPlan, middleOfWall } from '../../runtime/features/walking/build-plan';
import { cellAt, pointOf } from '../../runtime/features/walking/floor-plan';
import { passageBetween } from '../../runtime/features/walking/passage';
import { sightReach } from '../../runtime/features/walking/rules';
import { Sight } from '../../runtime/features/walking/sight';
import { Walk } from '../../runtime/features/walking/walk';
import { compactFog } from '../../runtime/features/map/rules/compact-fog';
import { isUncovered } from '../../runtime/geometry/ground';
import { rectangle, sidesOf } from '../../runtime/geometry/polygon';
import { DUNGEON, played } from '../import/exports.js';
import { adventure, play } from './runs.js';

const line = (...points) => sidesOf(points).slice(0, -1);
const room = (id, a, b) => ({ id, grounds: [{ kind: 'polygon', points: rectangle(a, b) }] });
const shows = (grounds, at) =>
  isUncovered(
    grounds.map((ground) => ({ cover: false, ground })),
    1,
    at,
  );

// Two rooms, with a corridor from one to the other that has a door in it. A square is 4 across.
const ROOMS = [room('1', [10, 10], [30, 30]), room('2', [70, 10], [90, 30])];
const DOOR = [
  [50, 18],
  [50, 22],
];
const WALLS = [
  ...line(
    [30, 18],
    [30, 10],
    [10, 10],
    [10, 30],
    [30, 30],
    [30, 22],
    [70, 22],
    [70, 30],
    [90, 30],
    [90, 10],
    [70, 10],
    [70, 18],
    [30, 18],
  ),
  DOOR,
];

const planOf = (map, more = {}) =>
  buildPlan({ map, aspect: 1, square: 4, areas: ROOMS, traced: null, patches: [], opened: [], found: [], ...more });
const exact = (more) => planOf({ walls: WALLS, doors: [DOOR] }, more);

/** The same walls as ink, on a picture of 200 pixels. */
function inked(walls, more) {
  const traced = { width: 200, height: 200, data: new Uint8Array(200 * 200) };
  for (const [a, b] of walls)
    for (let y = 2 * Math.min(a[1], b[1]); y <= 2 * Math.max(a[1], b[1]); y++)
      traced.data.fill(1, y * 200 + 2 * Math.min(a[0], b[0]), y * 200 + 2 * Math.max(a[0], b[0]) + 1);
  return planOf({}, { traced, ...more });
}

function walk(plan, from, ...points) {
  const walking = new Walk(plan, new Sight(plan, () => false), from, 6);
  for (const point of points) walking.goTowards(point);
  return { seen: walking.finish(), at: pointOf(walking.at), stoppedBy: walking.stoppedBy };
}

const point = fc.tuple(fc.integer({ min: 0, max: 100 }), fc.integer({ min: 0, max: 100 }));
const BEYOND = [
  [52, 20],
  [80, 20],
  [40, 16],
  [40, 24],
  [8, 20],
  [20, 32],
  [32, 12],
];

test.each([
  ['exact', exact()],
  ['traced', inked(WALLS)],
])('no drag shows what is behind %s walls or a closed door', (_, plan) => {
  const law = fc.property(fc.array(point, { minLength: 1, maxLength: 4 }), (points) => {
    const { seen } = walk(plan, [20, 20], ...points);
    expect(shows(seen, [20, 20])).toBe(true);
    expect(BEYOND.filter((at) => shows(seen, at))).toEqual([]);
  });
  fc.assert(law, { seed: 13, numRuns: 12 });
});

test('sight ends where the light does, and an open door lets the party by', () => {
  const open = exact({ opened: [middleOfWall(DOOR)] });
  const { seen, at } = walk(open, [20, 20], [54, 20]);
  expect(Math.round(at[0])).toBe(54);
  expect([shows(seen, [76, 20]), shows(seen, [80, 20])]).toEqual([true, false]);
});

test('a window is seen through, and not passed', () => {
  const { seen, at } = walk(planOf({ walls: WALLS, windows: [DOOR] }), [40, 20], [60, 20]);
  expect([shows(seen, [55, 20]), at[0] < 50]).toEqual([true, true]);
});

test('a patch across a way stops the party, and one on an open floor casts no shadow', () => {
  const patches = [
    [
      [38, 17],
      [40, 23],
    ],
    [
      [16, 19],
      [18, 21],
    ],
  ];
  const { seen, at } = walk(exact({ patches }), [24, 20], [46, 20]);
  expect([at[0] < 38, shows(seen, [42, 20]), shows(seen, [13, 20])]).toEqual([true, false, true]);
});

test('on a traced plan a way can be opened, and a room is not looked into until the party stands in it', () => {
  const plan = inked(WALLS, { opened: [pointOf(walk(inked(WALLS), [40, 20], [60, 20]).stoppedBy)] });
  expect(shows(walk(plan, [40, 20], [66, 20]).seen, [75, 20])).toBe(false);
  expect(shows(walk(plan, [40, 20], [72, 20]).seen, [75, 20])).toBe(true);
});

test('the only passage between two rooms is found, and one of two is not', () => {
  for (const plan of [exact(), inked(WALLS.slice(0, -1))]) {
    const passage = passageBetween(plan, '1', '2');
    expect(
      [
        [35, 21],
        [65, 19],
        [50, 30],
        [50, 12],
      ].map((at) => shows(passage, at)),
    ).toEqual([true, true, false, false]);
  }
  const second = [...line([30, 25], [70, 25]), ...line([30, 29], [70, 29])];
  const broken = WALLS.filter(([a, b]) => !(a[0] === b[0] && [30, 70].includes(a[0]) && a[1] + b[1] === 52));
  const mouths = [30, 70].flatMap((x) => [...line([x, 22], [x, 25]), ...line([x, 29], [x, 30])]);
  expect(passageBetween(planOf({ walls: [...broken, ...second, ...mouths], doors: [DOOR] }), '1', '2')).toEqual([]);
  expect(
    passageBetween(
      exact({
        patches: [
          [
            [40, 17],
            [42, 23],
          ],
        ],
      }),
      '1',
      '2',
    ),
  ).toEqual([]);
});

test('an imported Watabou dungeon has its walls, and its doors but the secret ones', async () => {
  const [map] = (await played('dungeon.json', DUNGEON)).adventure.maps;
  expect(map.doors).toHaveLength(DUNGEON.doors.filter(({ type }) => [1, 5, 7].includes(type)).length);
  const plan = planOf(map, { areas: [] });
  const [first, ...others] = Object.values(map.pins);
  const { seen } = walk(plan, first, [0, 0], [100, 0], [100, 100], [0, 100]);
  expect(plan.cells[cellAt(first)]).toBe(0);
  expect([[1, 1], [99, 99], others.at(-1)].filter((at) => shows(seen, at))).toEqual([]);
});

test('a party whose lights are all out sees one square', () => {
  const torch = { type: 'addLight', name: 'Torch', turns: 1 };
  expect(play([torch, { type: 'nextTurn' }]).map((session) => sightReach(session, 0))).toEqual([6, 6, 1]);
});

test('the save stays small however long the party walks', () => {
  const { seen } = walk(exact(), [12, 12], [28, 28], [28, 20], [46, 20]);
  const marks = Array.from({ length: 1200 }, () => ({ map: 'main', cover: false, ground: { ...seen[0] } }));
  expect(JSON.stringify(marks).length).toBeGreaterThan(170_000);
  expect(JSON.stringify(compactFog(adventure, marks)).length).toBeLessThan(3000);
});

test('a patch on a door’s letter shuts the passage from wall to wall, and one on a trap’s stops nothing', () => {
  const patch = [
    [32, 19],
    [34, 21],
  ];
  const marked = (kind) => inked(WALLS.slice(0, -1), { map: { secretMarks: [{ kind, patch }] }, patches: [patch] });
  expect(passageBetween(marked('door'), '1', '2')).toEqual([]);
  expect(shows(walk(marked('door'), [28, 18.8]).seen, [40, 18.8])).toBe(false);
  expect(shows(walk(marked('trap'), [28, 20]).seen, [40, 20])).toBe(true);
});

test('a Watabou secret door stops the party until it is found, and then leads nowhere but to its room', async () => {
  const { adventure: dungeon } = await played('dungeon.json', DUNGEON);
  const [map] = dungeon.maps;
  const { width, height } = dungeon.media.find(({ id }) => id === map.image);
  const [{ patch }] = map.secretMarks;
  const square = (100 * map.grid) / width;
  const [x, y] = middleOfWall(patch);
  const fromDoor = (across, down) => [x + across * square, y + (down * square * width) / height];
  const planWith = (found) => planOf(map, { areas: [], square, aspect: height / width, found });
  const isStopped = (plan, ...way) => walk(plan, fromDoor(0, -2), ...way).stoppedBy !== null;
  expect([[], [patch]].map((found) => isStopped(planWith(found), fromDoor(0, 3)))).toEqual([true, false]);
  const { seen } = walk(planWith([patch]), fromDoor(0, -2), fromDoor(0, 0), fromDoor(-1, 0), fromDoor(1, 0));
  expect([fromDoor(0, 2), fromDoor(-1, 0), fromDoor(1, 0)].map((at) => shows(seen, at))).toEqual([true, false, false]);
});

test('blank rock that is walled in between two rooms is no passage', () => {
  const pocket = [
    ...ROOMS.flatMap(({ grounds }) => sidesOf(grounds[0].points)),
    ...line([30, 14], [70, 14]),
    ...line([30, 25], [70, 25]),
  ];
  expect(passageBetween(inked(pocket), '1', '2')).toEqual([]);
});

test('rock whose edge is partly under a hidden door’s plug is no passage, and a way that is clear of one still is', () => {
  const hidingAt = (walls, y) => {
    const patch = [
      [29, y - 1],
      [31, y + 1],
    ];
    return inked(walls, { map: { secretMarks: [{ kind: 'door', patch }] }, patches: [patch] });
  };
  const pocket = [
    ...ROOMS.flatMap(({ grounds }) => sidesOf(grounds[0].points)),
    ...line([30, 14], [70, 14]),
    ...line([30, 25], [36, 25], [36, 19], [70, 19]),
  ];
  expect(passageBetween(hidingAt(pocket, 14), '1', '2')).toEqual([]);
  expect(shows(passageBetween(hidingAt(WALLS.slice(0, -1), 12), '1', '2'), [50, 20])).toBe(true);
});
