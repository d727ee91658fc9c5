import { expect, test } from 'vitest';
import { mediaIn, playerView } from '../../runtime/session/player-view';
import { playFormat, preparationFormat } from '../../runtime/session/save';
import { hitPoints } from '../../runtime/session/trackers';
import { KEEP } from '../support/keep.js';
import { adventure, adventureOf, creatures, holds, play, run } from './runs.js';

test('a save round-trips', () =>
  holds(run, (actions) => {
    const { prep, ...played } = play(actions).at(-1);
    expect(playFormat.read(playFormat.write(played))).toEqual({ data: played });
    expect(preparationFormat.read(preparationFormat.write(prep))).toEqual({ data: prep });
  }));

test('the same acts and dice give the same game', () =>
  holds(run, (actions) => {
    expect(play(actions).at(-1)).toEqual(play(actions).at(-1));
  }));

test("no player view holds the GM's text, HP, area names or map", () =>
  holds(run, (actions) => {
    for (const session of play(actions)) {
      const view = playerView(adventure, session, 'zine');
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
