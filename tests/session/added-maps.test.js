import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextFor } from '../../runtime/core/additions';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { seeded } from '../../runtime/dice/random';
import { recapOf } from '../../runtime/features/export/recap-page';
import { playerView } from '../../runtime/features/screen/player-view';
import { isUncovered } from '../../runtime/geometry/ground';
import { KEEP } from '../support/keep.js';
import { rules } from './rules.js';
import { ACTS, adventure, adventureOf, holds, play } from './runs.js';

const picture = { name: 'SECRET cave', media: '/pasted/keep/1.map', type: 'image/png', width: 900, height: 600 };
/** The id that the first act of a run gives it. */
const map = '+1000';
const add = (isBlank) => ({ type: 'addMap', picture, grid: { size: 30, offset: [0, 0] }, isBlank });
const draw = (y) => ({
  type: 'drawInk',
  map,
  points: [
    [10, y],
    [50, y],
    [90, y],
  ],
});
const viewOf = (session, on = adventure) => playerView(contextFor(session, { adventure: on, rules }), session, 'zine');
const after = (...actions) => play(actions).at(-1);

test('a pasted map starts covered and a blank one open, and only ink that is touched is erased', () => {
  expect(viewOf(after(add(false), draw(20))).map).toBe(null);
  const erased = after(add(true), draw(20), draw(60), { type: 'eraseInk', map, points: [[30, 61]], reach: 1 });
  expect(viewOf(erased).map).toMatchObject({
    media: picture.media,
    ink: [
      [
        [10, 20],
        [90, 20],
      ],
    ],
  });
  expect(erased.prep.ink).toHaveLength(1);
});

test('no view or recap has ink that lies on covered ground', () => {
  const acts = ['paintFog', 'toggleShown', 'drawInk'].map((type) =>
    fc.record({ type: fc.constant(type), ...ACTS[type] }),
  );
  holds(fc.array(fc.oneof(...acts), { maxLength: 8, size: 'max' }), (actions) => {
    const session = after(...actions);
    const shown = [viewOf(session).map ?? [], recapOf({ adventure, rules }, session, 0).maps].flat();
    for (const { ink = [], fog, aspect } of shown)
      expect(ink.flat().filter((at) => !isUncovered(fog, aspect, at))).toEqual([]);
  });
});

test('an added map keeps its pins, fog, ink and tokens through a rebuild, and takes them along when it is removed', async () => {
  const actions = [
    add(false),
    draw(50),
    { type: 'placePin', map, area: '2', at: [50, 50] },
    { type: 'enterArea', area: '2' },
    { type: 'startFight', from: { area: '2' } },
    { type: 'placeTokens', map, area: '2', at: [50, 50] },
  ];
  const before = after(...actions);
  const rebuilt = await adventureOf(KEEP.replace('Deep, and', 'Dark, and'));
  const outline = makeOutline(adventure);
  const saved = savedGame(before, { play: outline, preparation: outline });
  const { session } = resumeGame(saved, makeOutline(rebuilt), { adventure: rebuilt, rules, random: seeded(1), now: 0 });
  expect(viewOf(before).map).toMatchObject({ ink: [expect.anything()], tokens: { length: 5 } });
  expect(viewOf(session, rebuilt)).toEqual(viewOf(before));
  expect(JSON.stringify(after(...actions, { type: 'removeMap', map }))).not.toMatch(map);
});
