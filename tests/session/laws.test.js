import { expect, test } from 'vitest';
import { mediaIn } from '../../runtime/contract/player-view';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { applyAction, applyWithoutStep, redo, startHistory, undo } from '../../runtime/core/history';
import { seeded } from '../../runtime/dice/random';
import { hitPoints } from '../../runtime/features/monsters/trackers';
import { playerView } from '../../runtime/features/screen/player-view';
import { KEEP } from '../support/keep.js';
import { ACTS, adventure, adventureOf, creatures, holds, nodes, play, run } from './runs.js';
import { formats, rules } from './rules.js';

test('the laws are run over every act of every feature', () => {
  expect(Object.keys(ACTS).sort()).toEqual(Object.keys(rules.acts).sort());
});

test.each(['acts', 'play', 'preparation'])('no two features give the same name to their %s', (part) => {
  const names = rules.features.flatMap((feature) => Object.keys(feature[part] ?? {}));
  expect(names).toEqual([...new Set(names)]);
});

test('a save round-trips', () =>
  holds(run, (actions) => {
    const { prep, ...played } = play(actions).at(-1);
    expect(formats.play.read(formats.play.write(played))).toEqual({ data: played });
    expect(formats.preparation.read(formats.preparation.write(prep))).toEqual({ data: prep });
  }));

test('the same acts and dice give the same game', () =>
  holds(run, (actions) => {
    expect(play(actions).at(-1)).toEqual(play(actions).at(-1));
  }));

test("no player view holds the GM's text, HP, area names or map", () =>
  holds(run, (actions) => {
    for (const session of play(actions)) {
      const view = playerView({ adventure, rules }, session, 'zine');
      expect(JSON.stringify(view)).not.toMatch(/SECRET|HP|Gate|Yard/);
      expect(mediaIn(view)).not.toContain('gm.png');
    }
  }));

test('HP stay between 0 and the maximum', () =>
  holds(run, (actions) => {
    const session = play(actions).at(-1);
    for (const { hp, max } of creatures.map((creature) => hitPoints(session, creature))) {
      expect(hp >= 0 && hp <= max).toBe(true);
    }
  }));

test('reset clears play and keeps preparation', () =>
  holds(run, (actions) => {
    const [before, after] = play([...actions, { type: 'reset' }]).slice(-2);
    expect(after).toMatchObject({ prep: before.prep, turn: 0, fog: [], log: [], visited: [], lights: [], timer: null });
  }));

test('with no wandering setting a turn makes no check', async () => {
  const quiet = await adventureOf(KEEP.replace(/^wandering.*\n/gm, ''));
  const { log } = play([{ type: 'nextTurn' }, { type: 'nextTurn' }, { type: 'checkWandering' }], quiet).at(-1);
  expect(log.map(({ text }) => text)).toEqual([expect.stringMatching(/^Wandering check/)]);
});

const at = (i) => ({ adventure, rules, random: seeded(i), now: i * 1000 });
const fresh = () => startHistory(play([])[0]);
const after = (actions, from = fresh()) =>
  actions.reduce((history, next, i) => applyAction(history, next, at(i + 1)), from);
const isStep = ({ type }) => !rules.acts[type].isNoStep;

test('undo restores each game along the way, and redo brings each back without a new roll', () =>
  holds(run, (actions) => {
    let history = fresh();
    const games = [history.session];
    for (const [i, next] of actions.filter(isStep).entries()) {
      history = applyAction(history, next, at(i));
      games[history.past.length] = history.session;
    }
    for (const game of games.toReversed().slice(1)) expect((history = undo(history, rules)).session).toEqual(game);
    expect(undo(history, rules)).toBe(history);
    for (const game of games.slice(1)) expect((history = redo(history, rules)).session).toEqual(game);
    expect(redo(history, rules)).toBe(history);
  }));

test('undo goes more than 100 deep, names each act, and a new act ends redo', () => {
  let history = after([...Array(150).fill({ type: 'nextTurn' }), { type: 'toggleVisited', area: '3' }]);
  expect(history.past.slice(-2).map(({ name }) => name)).toEqual(['next turn (to 150)', 'visited (3. Well)']);
  while (history.past.length) history = undo(history, rules);
  expect(history.session.turn).toBe(0);
  expect(after([{ type: 'rest' }], history).future).toEqual([]);
});

test('undo neither restarts a sound that has ended, nor changes its volume, nor moves a following camera', () => {
  const sound = nodes('image').find(({ media }) => media === 'drip.wav');
  const box = { left: 10, top: 40, right: 40, bottom: 60 };
  const history = after([
    { type: 'sendImage', image: sound },
    { type: 'toggleShown', area: '1' },
    { type: 'setCamera', mode: 'follow' },
    { type: 'nextTurn' },
    { type: 'setVolume', started: 1000, volume: 0.2 },
    { type: 'followView', map: 'main', box },
  ]);
  expect(undo(history, rules).session).toMatchObject({
    turn: 0,
    screen: { clip: { volume: 0.2 } },
    camera: { places: [{ box }] },
  });
  const ended = applyWithoutStep(history, { type: 'stopClip', started: 1000 }, at(9));
  expect(undo(ended, rules).session).toMatchObject({ turn: 0, screen: { clip: null } });
});

test('a session file round-trips', () =>
  holds(run, (actions) => {
    const [session, outline] = [play(actions).at(-1), makeOutline(adventure)];
    const game = savedGame(session, { play: outline, preparation: outline });
    const text = formats.session.write({ adventure: 'a', title: 'A', party: 'B', savedAt: 1, pictures: [], ...game });
    expect(resumeGame(formats.session.read(text).data, outline, at(99))).toMatchObject({ session, news: '' });
    expect(formats.session.read(text.slice(0, -2))).toEqual({ fault: 'damaged' });
  }));
