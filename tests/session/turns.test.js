import { expect, test } from 'vitest';
import { update } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { leftOf } from '../../runtime/features/lights/state';
import { playerView } from '../../runtime/features/screen/player-view';
import { KEEP } from '../support/keep.js';
import { adventure, adventureOf, play } from './runs.js';
import { formats, rules } from './rules.js';

const MINUTE = 60_000;
const last = (actions, on) => play(actions, on).at(-1);
const turns = (count, open) => Array(count).fill({ type: 'nextTurn', open });
const told = ({ notices }) => notices.map(({ text }) => text);
const fence = (kind, ...lines) => ['```' + kind, ...lines, '```\n'].join('\n');
const table = (title) => fence('perhaps', 'title', `  ${title}`, 'output', `  from ${title}`);

/** Each act is given with its minute. */
const timed = (...acts) =>
  acts.reduce(
    (session, [minute, type, details]) =>
      update(session, { type, ...details }, { adventure, rules, random: seeded(1), now: minute * MINUTE }),
    last([]),
  );
const torch = [0, 'addLight', { name: 'Torch', minutes: 60 }];
const minutesLeft = (session, minute) => leftOf(session.lights[0], minute * MINUTE) / 60;

test('a light that is put out keeps what is left, and an effect ends in its own words', () => {
  const start = [
    { type: 'addLight', name: 'Torch', turns: 3 },
    { type: 'addLight', name: 'Haste', turns: 3, isEffect: true },
    { type: 'nameLight', light: 1, name: 'Ida’s torch' },
    ...turns(1),
    { type: 'putOutLight', light: 1 },
    ...turns(2),
  ];
  expect(last(start).lights.map(({ left }) => left)).toEqual([2, 0]);
  expect(told(last(start))).toEqual(['Haste ends.']);
  const spent = [...start, { type: 'relight', light: 1 }, ...turns(2)];
  expect(told(last(spent))).toEqual(['Ida’s torch burns out.']);
  expect(last([...spent, { type: 'relight', light: 1 }]).lights[0].left).toBe(3);
  expect(last([...spent, { type: 'adjustLight', light: 1, left: 9 }]).lights[0]).toMatchObject({ left: 9, turns: 9 });
});

test('a real-time light burns by the clock and not by turns, and warns once', () => {
  expect(minutesLeft(timed(torch, [1, 'nextTurn']), 25)).toBe(35);
  expect(told(timed(torch, [59, 'catchUpLights']))).toEqual([]);
  expect(told(timed(torch, [61, 'catchUpLights'], [62, 'catchUpLights']))).toEqual(['Torch burns out.']);
  expect(minutesLeft(timed(torch, [10, 'putOutLight', { light: 1 }], [50, 'relight', { light: 1 }]), 60)).toBe(40);
  expect(minutesLeft(timed(torch, [10, 'adjustLight', { light: 1, left: 5 }]), 11)).toBe(4);
});

test('a real-time light waits with the timer, and between evenings', () => {
  const paused = [[0, 'startTimer'], torch, [10, 'pauseTimer'], [20, 'nextTurn']];
  expect(minutesLeft(timed(...paused), 200)).toBe(50);
  expect(minutesLeft(timed(...paused, [200, 'startTimer']), 210)).toBe(40);
  const week = 7 * 24 * 60;
  const forgotten = [torch, [15, 'note', { text: 'Good night' }], [week, 'catchUpLights']];
  expect(minutesLeft(timed(...forgotten), week + 30)).toBe(45);
  expect(minutesLeft(timed(...forgotten, [week + 30, 'nextTurn']), week + 35)).toBe(40);
});

test('a rest restarts the count to the next one', () => {
  const rested = [...turns(3), { type: 'rest' }];
  expect(told(last([...rested, ...turns(1)]))).not.toContain('A rest is due.');
  expect(told(last([...rested, ...turns(4)]))).toContain('A rest is due.');
  expect(told(last([...turns(4), { type: 'rest' }]))).not.toContain('A rest is due.');
});

const LEVELS = await adventureOf(`---
title: Levels
wandering: Above
wandering_chance: 6
---
## Top
### 1. Stair
## Deep
${fence('wandering', 'table: Below')}
### 2. Pool
### 3. Shrine
${fence('wandering', 'table: none')}
${fence('procedure', 'name: Vigil', '- Pray.')}
## Rules
${fence('procedure', 'name: Delve', '- Move.', '- every 2: Lose 1d4 oil, or d6 if wet.', '- Meet [Above] or [[Below]].')}
${fence('procedure', 'each: round', '- Declare.', '- every 2: Morale 2d6.')}
${['Above', 'Below', 'Monster reactions'].map(table).join('\n')}`);

test('a check uses the table of the place where the party is, else of the open area', () => {
  const used = (actions) => last(actions, LEVELS).notices.map(({ table }) => table);
  expect(['1', '2', '3'].map((open) => used(turns(1, open)))).toEqual([['above'], ['below'], []]);
  expect(used([{ type: 'enterArea', area: '2' }, ...turns(1, '1')])).toEqual(['below']);
  const ruled = [{ type: 'setWandering', place: '2', rules: { table: 'above' } }, { type: 'reset' }];
  expect(used([...ruled, ...turns(1, '2')])).toEqual(['above']);
  expect(used([...ruled, { type: 'dropHouseRules' }, ...turns(1, '2')])).toEqual(['below']);
});

test('a reaction uses the adventure’s table, else 2d6, and leaves the encounter in view', () => {
  const acts = [{ type: 'checkWandering' }, { type: 'rollReaction' }, { type: 'rollReaction' }];
  expect(last(acts, LEVELS).notices.map(({ table }) => table)).toEqual(['above', 'monster-reactions']);
  expect(told(last(acts))).toEqual([expect.stringMatching(/encounter/), expect.stringMatching(/^Reaction: .*2d6/)]);
});

test('a turn’s steps fall due on their turns, roll once, and are not lost by hurrying', () => {
  const [next, back] = ['nextStep', 'stepBack'].map((type) => ({ type, each: 'turn' }));
  const pass = (actions) => last(actions, LEVELS).passes[0];
  expect(pass(turns(1))).toMatchObject({ procedure: 'delve', due: [0, 2] });
  expect(pass(turns(1, '3')).procedure).toBe('vigil');
  expect(pass([...turns(2), next, ...turns(1)]).due).toEqual([0, 2]);
  expect(pass(turns(3)).due).toEqual([0, 1, 2]);
  const { log, results } = last([...turns(2), next, next, back, back, next, next], LEVELS);
  expect(log.filter(({ text }) => text.startsWith('Delve'))).toMatchObject([{ text: /1d4 → [1-4]$/ }]);
  expect(results.map(({ id }) => id)).toEqual(['/kept/above', 'above']);
  expect(pass([{ type: 'followProcedure', each: 'turn', procedure: null }, ...turns(1)])).toBeUndefined();
});

test('a procedure that stands in an area is used elsewhere too, unless it says "where: here"', async () => {
  const inUse = async (...lines) => {
    const text = `# Two\n### 1. Stair\n### 2. Pool\n${fence('procedure', ...lines, '- Swim.')}`;
    const rooms = await adventureOf(text);
    return ['1', '2'].map((open) => last(turns(1, open), rooms).passes.length);
  };
  expect([await inUse(), await inUse('where: here')]).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test('a round’s steps follow the fight', () => {
  const sessions = play([{ type: 'startFight' }, ...Array(4).fill({ type: 'passTurn' }), { type: 'endFight' }], LEVELS);
  const dueIn = (round) => sessions.find(({ fight }) => fight?.round === round).passes[0].due;
  expect([dueIn(1), dueIn(2)]).toEqual([[0], [0, 1]]);
  expect(sessions.at(-1).passes).toEqual([]);
});

test('the board holds only what is shown, waits while frozen, and goes when blank', () => {
  const board = (actions) => playerView({ adventure, rules }, last(actions), 'zine').board;
  const hidden = [
    { type: 'addLight', name: 'SECRET', turns: 2 },
    { type: 'addClock', name: 'SECRET', segments: 99 },
  ];
  expect(board(hidden)).toBeNull();
  const shown = [...hidden, { type: 'toggleClockShown', clock: 'alarm' }];
  const expected = { lights: [], clocks: [{ name: 'Alarm', segments: 4, filled: 0 }], fight: null };
  expect(board(shown)).toEqual(expected);
  expect(board([...shown, { type: 'toggleFrozen' }, { type: 'toggleLightShown', light: 1 }])).toEqual(expected);
  expect(board([...shown, { type: 'toggleBlank' }])).toBeNull();
});

test('a view that was frozen before there was a board still opens', () => {
  const { board, ...frozen } = last([{ type: 'toggleFrozen' }]).frozen;
  expect(formats.play.read(formats.play.write({ frozen })).data.frozen).toEqual({ ...frozen, board });
});

test('lights in the file may burn in minutes or hours', async () => {
  const { rules } = await adventureOf(KEEP.replace('Torch 3, Lantern 24', 'Torch 60m, Lamp (4 hours), Wick 2'));
  expect(rules.lights).toEqual([
    { name: 'Torch', minutes: 60 },
    { name: 'Lamp', minutes: 240 },
    { name: 'Wick', turns: 2 },
  ]);
});
