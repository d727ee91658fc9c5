import { expect, test } from 'vitest';
import { settle, update } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { bandsIn } from '../../runtime/features/fight/joining';
import { orderOf } from '../../runtime/features/fight/order';
import { fighters } from '../../runtime/features/fight/state';
import { hitPoints, talliesOf } from '../../runtime/features/monsters/trackers';
import { isPutAway } from '../../runtime/features/system/rules';
import { areTurnsAway } from '../../runtime/features/turns/house-rules';
import { offersOwnWandering } from '../../runtime/features/turns/own-wandering';
import { withAdditions } from '../../runtime/core/additions';
import { WYRM } from '../support/wyrm.js';
import { newSession, rules } from './rules.js';
import { adventureOf, play } from './runs.js';

const EELS = '**3 eels** lurk.\n\n```statblock\nname: Eel\nHD: 1\nAC: 7 [12]\n```\n';
const written = (system, heading, body) =>
  adventureOf(
    `---\ntitle: Mere\n${system && `system: ${system}`}\nwandering_chance: 6\nwandering_every: 0\n---\n\n### ${heading}\n\n${body}\n\n### ${heading.replace('1', '2')}\n\nMud.`,
  );
const fifth = await written('5e', '1. Den', `The **silt wyrm** sleeps.\n\n${WYRM}`);
const old = await written('old-school', '1. Den', EELS);
const story = await written('story', '1. Den', 'Two **ferrymen** argue.');
const after = (adventure, ...actions) => play(actions, adventure).at(-1);
const context = (adventure, seed = 1) => ({ adventure, rules, random: seeded(seed), now: 0 });
const fight = { type: 'startFight', from: { area: '1' } };
const pass = { type: 'passTurn' };
const party = { type: 'addCharacters', characters: [{ name: 'Ida', hp: 8, ac: '', initiative: 30 }] };
const order = (session) => orderOf(session).map(({ name }) => name);

test('5e rolls a d20 and the bonus for each, old-school a d6 a side, and a story nothing', () => {
  const [ida, wyrm] = orderOf(after(fifth, party, fight));
  expect([ida.name, ida.initiative > 30, wyrm.name, wyrm.initiative < 20]).toEqual(['Ida', true, 'Silt Wyrm 1', true]);
  expect(order(after(old, party, fight)).sort()).toEqual(['Foes', 'Party']);
  expect(orderOf(after(story, party, fight)).map(({ name, initiative }) => [name, initiative])).toEqual([
    ['Party', null],
    ['Foes', null],
  ]);
});

test('5e tracks uses: legendary actions come back on their turn, a breath on a 5 or 6, and the rest wait', () => {
  const uses = (session) => talliesOf(session, fighters(session).at(-1));
  const left = (session) => uses(session).map((use) => `${use.unit} ${hitPoints(session, use).hp}`);
  const begun = after(fifth, party, fight);
  expect(left(begun)).toEqual(['Shrug 2', 'Silt Breath 1', 'Legendary actions 2']);
  const spent = after(
    fifth,
    party,
    fight,
    ...uses(begun).map((creature) => ({ type: 'setHitPoints', creature, hp: 0 })),
  );
  const rolls = Array.from({ length: 30 }, (_, seed) => {
    const session = update(spent, pass, context(fifth, seed));
    const { roll } = session.log.at(-1).values;
    expect(left(session)).toEqual(['Shrug 0', `Silt Breath ${Number(roll >= 5)}`, 'Legendary actions 2']);
    return roll >= 5;
  });
  expect(new Set(rolls).size).toBe(2);
});

test('tools that a system has no use for stay away until they are asked for', () => {
  expect([fifth, old, story].map((one) => areTurnsAway(after(one)))).toEqual([true, false, true]);
  for (const ask of [
    { type: 'nextTurn' },
    { type: 'addLight', name: 'Torch', turns: 6 },
    { type: 'askFor', tool: 'turns' },
  ])
    expect(areTurnsAway(after(story, ask))).toBe(false);
  expect([after(story), after(story, fight, { type: 'endFight' })].map((one) => isPutAway(one, 'fights'))).toEqual([
    true,
    false,
  ]);
});

test('an inferred system leaves turns in view where areas have keyed headings', async () => {
  const checks = 'A DC 13 Wisdom (Perception) check finds it. A DC 11 Dexterity saving throw avoids it.';
  const games = [after(await written('', '1. Den', checks)), after(await written('', 'Room 1: Den', checks))];
  expect(games.map((one) => [one.system.name, areTurnsAway(one)])).toEqual([
    ['5e', false],
    ['5e', true],
  ]);
});

test('old-school creatures have morale, and can be made a wandering table', () => {
  const morale = { type: 'rollMorale', monster: 'eel' };
  expect(after(old, fight, morale).fight.news).toMatch(/^Eel morale \w+: \d+ against 7$/);
  expect(after(old, { type: 'setSystem', name: '5e' }, fight, morale).fight.news).toBe('');
  const session = after(old, { type: 'checkWandering' }, { type: 'takeOwnWandering' });
  const played = withAdditions(old, session, rules);
  expect([offersOwnWandering(old, after(old)), offersOwnWandering(played, session)]).toEqual([true, false]);
  expect(bandsIn(session, session.notices[0].table, played)).toEqual([
    { monster: 'eel', name: 'Eel', count: expect.toBeOneOf([1, 2, 3]) },
  ]);
});

test('the GM changes the system in mid-fight, and it outlasts a reset', () => {
  const changed = [party, fight, { type: 'setSystem', name: '5e' }];
  expect(order(after(old, ...changed))).toHaveLength(4);
  expect(after(old, ...changed, { type: 'reset' })).toMatchObject({
    system: { name: '5e' },
    initiative: { bySide: false },
  });
});

test('a game that has been played keeps its system through a rebuild, and one that was only opened does not', () => {
  const rebuilt = (session) => settle(session, context(fifth));
  const note = { type: 'note', text: 'Begun' };
  expect(rebuilt(after(old, note))).toMatchObject({ system: { name: 'old-school' }, initiative: { bySide: true } });
  expect(rebuilt(after(old))).toMatchObject({ system: { name: '5e' }, initiative: { bySide: false } });
  // A released save has no such field.
  const released = rebuilt({ ...newSession(), turn: 3 });
  expect([released.system, released.initiative, areTurnsAway(released)]).toEqual([
    null,
    { bySide: true, eachRound: false },
    false,
  ]);
});
