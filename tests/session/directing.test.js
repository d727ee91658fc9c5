import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mediaIn } from '../../runtime/contract/player-view';
import { playerView, waitingView } from '../../runtime/features/screen/player-view';
import { middleOf } from '../../runtime/geometry/ground';
import { KEEP } from '../support/keep.js';
import { paint } from '../support/pixels.js';
import { action, adventure, adventureOf, holds, nodes, play, run } from './runs.js';
import { formats, rules } from './rules.js';

const viewOf = (session, on = adventure) => playerView({ adventure: on, rules }, session, 'zine');
const after = (...actions) => viewOf(play(actions).at(-1));
const asSent = (view) => JSON.parse(JSON.stringify(view));
const show = (area) => ({ type: 'toggleShown', area });
const camera = (mode) => ({ type: 'setCamera', mode });
const look = (left, top, size) => ({
  type: 'followView',
  map: 'main',
  box: { left, top, right: left + size, bottom: top + size },
});
const send = (media) => ({ type: 'sendImage', image: nodes('image').find((image) => image.media === media) });
const FREEZE = { type: 'toggleFrozen' };
const GRID = { type: 'setGrid', map: 'main', size: 20, offset: [0, 0] };

test('a frozen screen keeps what it had through any preparation and a save, then shows what waited', () => {
  const preparing = action.filter(({ type }) => !/^(toggleFrozen|toggleBlank|reset|\w+Clip|setVolume)$/.test(type));
  holds(fc.array(preparing, { minLength: 10 }), fc.array(preparing, { minLength: 10 }), (before, during) => {
    const [frozen, thawed] = play([show('1'), ...before, FREEZE, ...during, FREEZE]).slice(-2);
    const reloaded = { ...formats.play.read(formats.play.write(frozen)).data, prep: frozen.prep };
    expect(asSent(viewOf(reloaded))).toEqual(asSent(after(show('1'), ...before)));
    expect(viewOf(thawed)).toEqual(waitingView({ adventure, rules }, frozen, 'zine'));
  });
});

test('a blank screen is sent no picture and no words', () =>
  holds(run, (actions) => {
    for (const session of play(actions).filter(({ screen }) => screen.blank))
      expect(viewOf(session)).toMatchObject({ map: null, image: null, text: null, blank: true });
  }));

test("a rebuild that gives the players their own map takes the GM's off a frozen screen", async () => {
  const earlier = await adventureOf(KEEP.replace('player_map: players.png\n', ''));
  const session = play([show('1'), FREEZE], earlier).at(-1);
  expect([mediaIn(viewOf(session, earlier)), mediaIn(viewOf(session))]).toEqual([['gm.png'], []]);
});

test('a marker reaches the players only on uncovered ground', () => {
  const square = {
    kind: 'polygon',
    points: [
      [40, 10],
      [60, 10],
      [60, 30],
      [40, 30],
    ],
  };
  const paintFog = (cover, ground) => ({ type: 'paintFog', map: 'main', cover, ground });
  const seen = (...actions) => after(show('1'), ...actions).map.markers;
  const cart = { type: 'placeMarker', marker: ' Cart ', map: 'main', at: [50, 20] };
  expect(seen(cart, { type: 'moveParty', area: '2' })).toEqual([]);
  expect(seen({ type: 'moveParty', area: '1' }, { type: 'moveParty', area: '3' })).toEqual([
    { label: '', at: [20, 50] },
  ]);
  expect(seen(cart, paintFog(false, square))).toEqual([{ label: 'Cart', at: [50, 20] }]);
  expect(
    seen(
      cart,
      paintFog(false, square),
      paintFog(true, {
        kind: 'stroke',
        points: [
          [0, 21],
          [99, 21],
        ],
        radius: 1,
      }),
    ),
  ).toEqual([]);
});

test('hold stays put, and follow stays within what is revealed', () => {
  const { box } = after(show('1')).map;
  expect(after(show('1'), show('2')).map.box).not.toEqual(box);
  expect(after(show('1'), camera('hold'), show('2')).map.box).toEqual(box);
  expect(after(camera('hold'), show('1'), show('2')).map.box).toEqual(box);
  const following = (...looks) => after(show('1'), camera('follow'), ...looks).map.box;
  expect(following(look(15, 45, 10))).toEqual(look(15, 45, 10).box);
  expect(following(look(15, 45, 10), look(75, 45, 10))).toEqual(look(15, 45, 10).box);
  expect(following(look(25, 45, 20)).right).toBeCloseTo(box.right);
});

test('one-inch scale pans by whole squares as the screen is turned, and waits behind a handout', () => {
  const middle = (...actions) =>
    middleOf(after(GRID, show('1'), camera('inch'), ...actions).map.box).map((at) => +at.toFixed(2));
  const right = { type: 'panSquares', by: [1, 0] };
  expect(middle(right)).toEqual([25, 50]);
  expect(middle({ type: 'turnScreen' }, right)).toEqual([20, 43.33]);
  expect(middle({ type: 'panTo', at: [81, 52] })).toEqual([80, 50]);
  expect(middle(right, send('idol.png'), show('2'), { type: 'backToMap' })).toEqual([25, 50]);
});

test("the players' map changes with a reveal, and goes back only to a map already revealed", async () => {
  const text = `${KEEP}\n\`\`\`map\nname: Cellar\nimage: cellar.png\n3: 50, 50\n\`\`\`\n`;
  const keep = await adventureOf(text, { 'cellar.png': paint(() => 'blue') });
  const [main, cellar] = keep.maps.map(({ id }) => ({ type: 'showMap', map: id }));
  const shown = play([show('1'), cellar, show('3'), main], keep).map((session) => viewOf(session, keep).map?.media);
  expect(shown).toEqual([undefined, 'players.png', 'players.png', 'cellar.png', 'players.png']);
});

test('a sound plays on behind a picture, and can be stopped on a frozen screen', () => {
  const playing = [send('drip.wav'), send('idol.png'), FREEZE];
  expect(mediaIn(after(...playing))).toEqual(['idol.png', 'drip.wav']);
  const stop = { type: 'stopClip', started: after(...playing).clip.started };
  expect([after(...playing, stop).clip, after(...playing, stop, FREEZE).clip]).toEqual([null, null]);
});
