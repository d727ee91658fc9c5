import { expect, test } from 'vitest';
import { playerView } from '../../runtime/features/screen/player-view';
import { timeOf } from '../../runtime/features/time/rules';
import { timeText } from '../../runtime/features/time/units';
import { rules } from './rules.js';
import { adventureOf, play } from './runs.js';

const adventure = await adventureOf(
  '---\ntitle: Road\nwandering_chance: 6\nwandering_every: 2\nrest_every: 0\n---\n\n### 1. Ford\n\nWet.\n',
);
const last = (...acts) => play(acts, adventure).at(-1);
const pass = (minutes) => ({ type: 'passTime', minutes });
const turn = { type: 'nextTurn' };
const clock = (session) => timeText(timeOf(session));
const told = ({ notices }) => notices.map(({ text }) => text);

test('turns and longer steps move one clock, and setting it passes no time', () => {
  expect(clock(last(turn, turn, { type: 'turnBack' }))).toBe('Day 1, 08:10');
  const later = [pass(60), pass(240), pass(1440), turn];
  expect([clock(last(...later)), last(...later).turn]).toEqual(['Day 2, 13:10', 175]);
  const set = last(turn, { type: 'addLight', name: 'Torch', turns: 6 }, { type: 'setTime', at: 2280 }, turn);
  expect([clock(set), set.lights[0].left]).toEqual(['Day 2, 14:10', 5]);
});

test('lights and effects follow, whether they count turns or real minutes', () => {
  const session = last(
    { type: 'addLight', name: 'Torch', turns: 6 },
    { type: 'addLight', name: 'Lantern', turns: 24 },
    { type: 'addLight', name: 'Spare', turns: 6 },
    { type: 'putOutLight', light: 3 },
    { type: 'addLight', name: 'Shield', minutes: 30, isEffect: true },
    pass(60),
  );
  expect(session.lights.map(({ left }) => left)).toEqual([0, 18, 6, 0]);
  expect(told(session).slice(0, 2)).toEqual(['Torch burns out.', 'Shield ends.']);
});

test('every check on the way is made, or one a watch', () => {
  expect(told(last(turn, pass(60)))).toEqual(['3 wandering checks: encounter at 08:20, 08:40, 09:00!']);
  const byWatch = { type: 'setRules', rules: { isByWatch: true } };
  expect(told(last(byWatch, pass(60), turn, turn))).toEqual([]);
  expect(told(last(byWatch, pass(60), pass(240)))).toEqual(['Wandering check: encounter at 12:00!']);
});

test('an event is told once, when its time comes, and the players see only the time', () => {
  const start = [
    { type: 'addEvent', name: 'The ship sails', at: 510 },
    { type: 'showTime', on: true },
  ];
  const times = (...acts) => last(...start, ...acts).log.filter(({ event }) => event === 'event-due');
  expect(times(turn, turn)).toEqual([]);
  expect(times(turn, pass(60), pass(60))).toMatchObject([{ text: 'Day 1, 08:30: The ship sails.' }]);
  const view = playerView({ adventure, rules }, last(...start, pass(60)), 'zine');
  expect(view.board.time).toBe('Day 1, 09:00');
  expect(JSON.stringify(view)).not.toContain('ship');
});
