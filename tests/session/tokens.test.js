import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mediaIn, playerViewSchema } from '../../runtime/contract/player-view';
import * as v from 'valibot';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { update } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { recapOf } from '../../runtime/features/export/recap-page';
import { Squares } from '../../runtime/features/map/squares';
import { initialsOf, placeCaption } from '../../runtime/features/map/token-labels';
import { playerView } from '../../runtime/features/screen/player-view';
import { isUnder, layTemplate } from '../../runtime/features/tokens/template';
import { isUncovered } from '../../runtime/geometry/ground';
import { KEEP } from '../support/keep.js';
import { paint } from '../support/pixels.js';
import { formats, rules } from './rules.js';
import { ACTS, adventureOf, FIGHT_ACTS, holds, play } from './runs.js';

const TEXT = KEEP.replace('name: Wolf\n', 'name: Wolf\nart: wolf.png\n').replace(
  'name: Crow\n',
  'name: Crow\nsize: Large\n',
);
const MORE = { 'wolf.png': paint(() => 'blue') };
const adventure = await adventureOf(TEXT, MORE);
const [map] = adventure.maps;
const { width } = adventure.media.find(({ id }) => id === map.image);

const corners = (left, right) => [
  [left, 20],
  [right, 20],
  [right, 80],
  [left, 80],
];
const ROOMS = [
  { type: 'setGrid', map: 'main', size: width / 20, offset: [0, 0] },
  {
    type: 'setShapes',
    map: 'main',
    shapes: [
      { area: '1', polygons: [corners(5, 40)] },
      { area: '2', polygons: [corners(60, 95)] },
    ],
  },
  { type: 'addCharacters', characters: [{ name: 'Ida', hp: 8, ac: '14' }] },
];
const place = (area) => ({ type: 'placeTokens', map: 'main', area, at: [50, 50] });
const fightIn = (area) => [{ type: 'enterArea', area }, { type: 'startFight', from: { area } }, place(area)];

const contextAt = (i) => ({ adventure, rules, random: seeded(i), now: i });
const then = (session, ...actions) =>
  actions.reduce((next, action, i) => update(next, action, contextAt(i + 900)), session);
const begun = play([...ROOMS, ...fightIn('1')], adventure).at(-1);
const squares = Squares.on(adventure, begun.prep, map);
const viewOf = (session) => playerView({ adventure, rules }, session, 'zine');
const labels = (session) =>
  viewOf(session)
    .map.tokens.map(({ label }) => label)
    .sort();
const named = (session, name) => session.tokens.find((token) => token.name === name);
const seen = (session, name) => viewOf(session).map.tokens.find(({ id }) => id === named(session, name).id);
const hit = (session, name, amount) =>
  then(session, { type: 'strike', ids: [named(session, name).creature], how: 'hit', amount });

test('every combatant gets free squares in the room, as many as its size', () => {
  const session = then(begun, { type: 'endFight' }, ...fightIn('2'));
  const inYard = viewOf(session).map.tokens.filter(({ at }) => at[0] > 50);
  expect(inYard.map(({ size }) => size).sort()).toEqual([10, 10, 5, 5, 5, 5]);
  for (const { at, size } of inYard) {
    expect(at[0] - size / 2).toBeGreaterThanOrEqual(60);
    expect(at[0] + size / 2).toBeLessThanOrEqual(95);
    expect((at[0] - size / 2) % 5).toBe(0);
    const touching = inYard.filter((other) =>
      squares.between(at, other.at).every((gap) => Math.abs(gap) < (size + other.size) / 10 - 0.01),
    );
    expect(touching).toHaveLength(1);
  }
  expect(then(session, place('2')).tokens).toEqual(session.tokens);
});

test('a token snaps, and shows how its creature is doing in the fight and after it', () => {
  const wolf = named(begun, 'Wolf 1');
  expect(named(then(begun, { type: 'moveTokens', moves: [{ id: wolf.id, at: [11, 50] }] }), 'Wolf 1').at[0]).toBe(12.5);
  expect([0, 4, 7].map((amount) => seen(hit(begun, 'Wolf 1', amount), 'Wolf 1').health)).toEqual([
    'well',
    'bloodied',
    'down',
  ]);
  const over = then(begun, { type: 'endFight' });
  expect(labels(over)).toEqual(['Foe 1', 'Foe 2', 'Ida']);
  const slain = then(over, { type: 'damage', creature: { id: wolf.creature, name: 'Wolf 1', written: 7 }, amount: 7 });
  expect(seen(slain, 'Wolf 1').health).toBe('down');
});

test('one that fled leaves the map, and a wanderer’s corpse is not the next wanderer', () => {
  expect(labels(then(begun, { type: 'setFled', ids: [named(begun, 'Wolf 2').creature], on: true }))).toEqual([
    'Foe 1',
    'Ida',
  ]);
  const bats = [
    { type: 'endFight' },
    { type: 'startFight', from: { name: 'Bat', monster: null, count: 1, hp: 3 } },
    place('1'),
  ];
  const again = then(hit(then(begun, ...bats), 'Bat 1', 3), ...bats);
  expect(again.tokens.filter(({ kind }) => kind === 'Bat').map(({ health }) => health)).toEqual(['down', 'well']);
  expect(labels(again)).toEqual(['Foe 1', 'Foe 1′', 'Foe 1′′', 'Foe 2', 'Ida']);
});

test('a foe’s name and portrait reach the players only once it is named as what it is', () => {
  const ids = begun.fight.foes.map(({ id }) => id);
  const told = then(begun, { type: 'nameFoes', ids });
  expect([labels(told), mediaIn(viewOf(told))]).toEqual([
    ['Ida', 'Wolf 1', 'Wolf 2'],
    ['players.png', 'wolf.png'],
  ]);
  expect(mediaIn(viewOf(then(begun, { type: 'nameFoes', ids, name: 'Shadow' })))).toEqual(['players.png']);
});

test('a hidden foe is not in the order that the players see', () => {
  const view = viewOf(
    then(begun, { type: 'showFight', on: true }, { type: 'hideTokens', ids: [named(begun, 'Wolf 2').id], on: true }),
  );
  expect(JSON.stringify(view.board)).toMatch('Foe 1');
  expect(JSON.stringify(view)).not.toMatch('Foe 2');
});

test('tokens follow their creatures through a rebuild that renumbers the room and changes their HP', async () => {
  const rebuilt = await adventureOf(
    TEXT.replace('1. Gate', '4. Gate').replace('1: 20', '4: 20').replace('HP 7, 5', 'HP 6, 5'),
    MORE,
  );
  const outline = makeOutline(adventure);
  const saved = savedGame(then(hit(begun, 'Wolf 1', 3), { type: 'endFight' }), { play: outline, preparation: outline });
  const { session } = resumeGame(saved, makeOutline(rebuilt), { ...contextAt(1), adventure: rebuilt });
  expect(named(session, 'Wolf 1')).toMatchObject({
    creature: '4/wolf/1',
    at: named(begun, 'Wolf 1').at,
    health: 'bloodied',
  });
});

describe('the laws of tokens', () => {
  const point = fc.tuple(fc.integer({ min: -5, max: 105 }), fc.integer({ min: -5, max: 105 }));
  const id = fc.constantFrom('/Cart', ...begun.tokens.map((token) => token.id));
  const { paintFog, toggleShown, enterArea, placeTokens, placeMarker, setCamera, drawGrid } = ACTS;
  const own = {
    ...{ paintFog, toggleShown, enterArea, placeTokens, placeMarker, setCamera, drawGrid },
    moveTokens: { moves: fc.array(fc.record({ id, at: point }), { maxLength: 3 }) },
    hideTokens: { ids: fc.array(id, { maxLength: 2 }), on: fc.boolean() },
  };
  const anyOf = (acts) =>
    fc.oneof(...Object.entries(acts).map(([type, details]) => fc.record({ type: fc.constant(type), ...details })));
  const neverNamed = { ...FIGHT_ACTS, nameFoes: { ...FIGHT_ACTS.nameFoes, name: fc.constantFrom('Shadow', null) } };
  const run = fc.array(fc.oneof(anyOf(own), anyOf(neverNamed)), { maxLength: 25, size: 'max' });

  test('no view or recap has a hidden or covered token, a real name or HP, and no two labels are alike', () =>
    holds(run, (actions) => {
      let session = begun;
      for (const [i, action] of actions.entries()) {
        session = update(session, action, contextAt(i));
        const view = viewOf(session);
        const told = JSON.stringify([view, recapOf({ adventure, rules }, session, i)]);
        expect(told).not.toMatch(/wolf|crow|\brat\b|newt|SECRET|"(hp|max|written|damage)"/i);
        expect(v.parse(playerViewSchema, view)).toEqual(view);
        const isSeen = ({ isHidden, at }) => !isHidden && !!view.map && isUncovered(view.map.fog, view.map.aspect, at);
        const visible = session.tokens.filter((token) => isSeen(token) && token.health !== 'fled');
        const tokens = view.map?.tokens ?? [];
        expect(tokens.map((token) => token.id).sort()).toEqual(visible.map((token) => token.id).sort());
        expect(new Set(tokens.map(({ label }) => label)).size).toBe(tokens.length);
        // The map is just as it would be if the others did not exist.
        const without = { ...session, tokens: visible, markers: session.markers.filter(isSeen) };
        expect(viewOf(without).map).toEqual(view.map);
      }
      const { prep, ...played } = session;
      expect(formats.preparation.read(formats.preparation.write(prep))).toEqual({ data: prep });
      expect(formats.play.read(formats.play.write(played))).toEqual({ data: played });
    }));
});

test.each([
  ['circle', [2, 0], ['origin', 'ahead', 'beside', 'behind']],
  ['cone', [4, 0], ['ahead', 'wide', 'ogre']],
  ['line', [4, 0], ['ahead', 'ogre']],
])('a %s picks those under it', (shape, reach, expected) => {
  const from = squares.snap([30, 50]);
  const places = {
    origin: [0, 0],
    ahead: [2, 0],
    beside: [0, 2],
    behind: [-1, 1],
    wide: [4, 2],
    far: [5, 0],
    ogre: [4.5, -0.5],
  };
  const { points } = layTemplate(shape, from, squares.shift(from, reach), squares);
  const under = Object.keys(places).filter((name) =>
    isUnder(points, { at: squares.shift(from, places[name]), wide: name === 'ogre' ? 2 : 1 }, squares),
  );
  expect(under).toEqual(expected);
});

test('initials differ wherever names do, and a caption goes only where it covers nothing', () => {
  const names = ['Bandit 1', 'Bandit 12', 'Bat 1', 'Bandit captain', 'Ida', 'Foe 2′', 'Marta', 'Mara', 'Fay'];
  expect(initialsOf(names)).toEqual(['Ban1', 'Ban12', 'Bat1', 'BC', 'I', 'F2′', 'Ma.', 'Mb.', 'F']);
  const taken = [0, 40, 80].map((x) => ({ middle: [x, 0], width: 40, height: 40 }));
  const lines = [...taken].map((token) => placeCaption('Bandit captain', token, [1, -1], 12, taken)?.middle[1]);
  expect(lines.map(Math.sign)).toEqual([1, -1, NaN]);
});
