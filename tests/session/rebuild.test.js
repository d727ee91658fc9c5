import { expect, test } from 'vitest';
import { seeded } from '../../runtime/dice/random';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { KEEP } from '../support/keep.js';
import { adventureOf, creatures, holds, play, run } from './runs.js';
import { rules } from './rules.js';

const keep = await adventureOf(KEEP);
const outlines = { play: makeOutline(keep), preparation: makeOutline(keep) };

/** The game after each rebuild in turn. */
const rebuilt = (session, ...adventures) =>
  adventures.reduce(
    (game, adventure) =>
      resumeGame(savedGame(game.session, game.outlines), makeOutline(adventure), {
        adventure,
        rules,
        random: seeded(1),
        now: 0,
      }),
    { session, outlines },
  );

const played = play(
  [
    { type: 'enterArea', area: '1' },
    { type: 'toggleCleared', area: '3' },
    { type: 'placePin', map: 'main', area: '3', at: [5, 5] },
    { type: 'damage', creature: creatures[1], amount: 3 },
  ],
  keep,
).at(-1);

const renumbered = KEEP.replace('3. Well', '4. Well')
  .replace('2. Yard', '3. Yard')
  .replace('1. Gate', '1. Road\n\nMud.\n\n### 2. Gate');
const gateless = KEEP.replace(/### 1\. Gate[^]*### 2\. Yard/, '### 1. Yard');
/** Those two leave the `map` block as it was. */
const STRAY_PINS = '; pins on “Map” have not followed the new numbers, so check them before you show a room';

test.each([
  [KEEP, ''],
  [
    KEEP.replace('3. Well', '3. Cistern').replace('2d6+1 damage.', '2d6+1 damage.**a bat** (HP 2)'),
    'area 3 renamed, progress kept; 1 monster added',
  ],
  [KEEP.replace('3. Well\n\nDeep', '3. Cistern\n\nDry'), 'area 3 renamed, progress kept'],
  [KEEP.replace('Deep', 'Dry'), 'area 3 edited'],
  [KEEP.replace('3. Well', '9. Cistern'), 'area 3 is now area 9, progress kept'],
  [
    renumbered,
    'area 1 is now area 2, area 2 is now area 3, area 3 is now area 4, progress kept; area 1 added' + STRAY_PINS,
  ],
  [gateless, 'area 2 is now area 1, progress kept; area 1 removed, progress kept in case it returns' + STRAY_PINS],
  [KEEP.replace('name: Alarm', 'name: Flood'), '1 clock added; 1 clock removed'],
])('rebuild %# explains itself', async (text, news) => {
  expect(rebuilt(played, await adventureOf(text)).news).toBe(news);
});

test('progress follows a renumbered area', async () => {
  const { session } = rebuilt(played, await adventureOf(renumbered));
  expect(session).toMatchObject({ visited: ['2'], here: '2', cleared: ['4'], prep: { pins: [{ area: '4' }] } });
  expect(session.fog.map(({ area }) => area)).toEqual(['2']);
  expect(session.trackers.filter(({ damage }) => damage).map(({ id }) => id)).toEqual([
    creatures[1].id.replace('1', '2'),
  ]);
});

test('an area that takes a removed one’s number inherits nothing', async () => {
  expect(rebuilt(played, await adventureOf(gateless)).session.visited).not.toContain('1');
});

test('whatever was played comes back when the text does', async () => {
  const detours = await Promise.all([renumbered, gateless, '# Nothing\n\nAt all.'].map((text) => adventureOf(text)));
  holds(run, (actions) => {
    const session = play(actions, keep).at(-1);
    expect(rebuilt(session, ...detours, keep).session).toEqual(session);
  });
  // The last detour has another system, whose kind of initiative must not replace the GM's.
  const chosen = play([{ type: 'setInitiativeRule', bySide: false }], keep).at(-1);
  expect(rebuilt(chosen, ...detours, keep).session).toEqual(chosen);
});

test('no field keeps an old id, as one would whose schema didn’t say that it holds one', async () => {
  const named = KEEP.replace('map: gm.png\nplayer_map: players.png\n', '').replace(
    '```map',
    '```map\nname: Keep\nimage: gm.png\nplayer_image: players.png',
  );
  const moved = await adventureOf(named.replace(/^(### |)([123])(?=[.:] )/gm, '$17$2'));
  holds(run, (actions) => {
    const { session } = rebuilt(play(actions, keep).at(-1), moved);
    // A number that a table rolled is no id.
    expect(JSON.stringify(session)).not.toMatch(/(?<!"parts":\[)"(?:[123]|[123]\/[a-z][^"]*|main)"/);
  });
});
