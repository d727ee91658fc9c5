import { expect, test } from 'vitest';
import { applyAction, startHistory, undo } from '../../runtime/core/history';
import { isShown } from '../../runtime/features/map/rules/fog';
import { mapBlocks } from '../../runtime/features/map/rules/map-block';
import { playerView } from '../../runtime/features/screen/player-view';
import { isUncovered } from '../../runtime/geometry/ground';
import { KEEP, keep } from '../support/keep.js';
import { rules } from './rules.js';
import { adventure, adventureOf, play } from './runs.js';

const floors = await adventureOf(`${KEEP}\n\`\`\`map\nname: Cellar\nimage: cellar.png\n3: 50, 50\n\`\`\`\n`, {
  'cellar.png': Buffer.concat([Buffer.from(keep()['gm.png']), Buffer.from([0])]),
});
const last = (actions, on = adventure) => play(actions, on).at(-1);
const viewOf = (session, on = adventure) => playerView({ adventure: on, rules }, session, 'zine');
const show = (area) => ({ type: 'toggleShown', area });
const cover = (at, radius) => ({
  type: 'paintFog',
  map: 'main',
  cover: true,
  ground: { kind: 'stroke', points: [at], radius },
});
const square = (left, right) => [
  [
    [left, 40],
    [right, 40],
    [right, 60],
    [left, 60],
  ],
];
const shape = (area, polygons) => ({ type: 'setShapes', map: 'main', shapes: [{ area, polygons }] });
const pin = (map, area, at) => ({ type: 'placePin', map, area, at });

test.each(['toggleBlank', 'toggleFrozen'])('undo takes back the mistake, and leaves %s in force', (type) => {
  const context = { adventure, rules, random: Math.random, now: 0 };
  const history = [show('1'), show('2'), { type }].reduce(
    (sofar, action) => applyAction(sofar, action, context),
    startHistory(last([])),
  );
  const { session } = undo(history, rules);
  expect(isShown(session, '2')).toBe(false);
  expect(viewOf(session)).toEqual(viewOf(history.session));
});

test('a room that is covered by hand can be entered again, and one that is partly covered stays so', () => {
  const sees = (...actions) =>
    isUncovered(viewOf(last([show('1'), ...actions, { type: 'enterArea', area: '1' }])).map.fog, 0.75, [20, 50]);
  expect(sees(cover([20, 50], 12))).toBe(true);
  expect(sees(cover([20, 50], 2))).toBe(false);
});

test('taking back a reveal on another floor returns the players to the last one', () => {
  const brush = { ...cover([50, 50], 30), map: 'cellar' };
  for (const takeBack of [show('3'), brush])
    expect(viewOf(last([show('1'), show('3'), takeBack], floors), floors).map.media).toBe('players.png');
});

test('a pin keeps its shape while it is inside it, and no longer', () => {
  const blockAfter = (at) => mapBlocks(adventure, last([shape('1', square(10, 30)), pin('main', '1', at)]).prep);
  expect(blockAfter([25, 45])).toContain('1: 25, 45 | 10,40');
  expect(blockAfter([50, 20])).toContain('1: 50, 20\n');
});

test('a pin can be removed, and one that moves to another floor leaves the first', () => {
  const pinsAfter = (action) => mapBlocks(floors, last([action], floors).prep).match(/^\d: .*/gm);
  expect(pinsAfter({ type: 'removePin', map: 'main', area: '1' })).toEqual(['2: 80, 50', '1: none', '3: 50, 50']);
  expect(pinsAfter(pin('cellar', '1', [5, 5]))).toEqual(['2: 80, 50', '1: 5, 5', '3: 50, 50']);
});

test('rooms that share a hall have no stripe between them, and nothing more shows', () => {
  const hall = [shape('1', square(10, 49.8)), shape('2', square(50.2, 90)), show('1')];
  const sees = (actions, at) => isUncovered(viewOf(last(actions)).map.fog, 0.75, at);
  expect(sees(hall, [50, 50])).toBe(false);
  expect(
    [
      [50, 50],
      [50, 39.9],
      [30, 39.95],
    ].map((at) => sees([...hall, show('2')], at)),
  ).toEqual([true, false, false]);
});

test('a traced shape is uncovered only if it is sure, or handed in', () => {
  const traced = (unsure) => ({
    ...adventure,
    maps: [{ ...adventure.maps[0], tracedShapes: { 1: square(10, 30) }, unsure }],
  });
  const kindOf = (action, on) => last([action], on).fog[0].ground.kind;
  expect(kindOf(show('1'), traced([]))).toBe('polygon');
  expect(kindOf(show('1'), traced(['1']))).toBe('stroke');
  expect(kindOf({ ...show('1'), outline: square(10, 30) }, traced(['1']))).toBe('polygon');
});

test('the party stands in its room, and is seen there, where the pin is beside the room', async () => {
  const beside = await adventureOf(KEEP.replace(/^2: 80, 50.*/m, '2: 80, 50 | 60,10 90,10 90,40 60,40'));
  const session = last([{ type: 'enterArea', area: '2' }], beside);
  expect(viewOf(session, beside).map.markers).toMatchObject([{ at: [75, 25] }]);
});

test('the party waits on its pin while the room’s outline is in doubt', () => {
  const maps = [{ ...adventure.maps[0], tracedShapes: { 1: square(30, 40) }, unsure: ['1'] }];
  const enter = (details) => last([{ type: 'enterArea', area: '1', ...details }], { ...adventure, maps }).markers;
  expect(enter({ staysCovered: true })).toMatchObject([{ at: [20, 50] }]);
  expect(enter({ outline: square(30, 40) })).toMatchObject([{ at: [35, 50] }]);
});
