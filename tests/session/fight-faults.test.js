import { expect, test } from 'vitest';
import { update } from '../../runtime/core/update';
import { resultText } from '../../runtime/dice/perhaps';
import { seeded } from '../../runtime/dice/random';
import { withSingulars } from '../../runtime/dice/singular';
import { canJoin, strangersOf } from '../../runtime/features/fight/present';
import { fighters } from '../../runtime/features/fight/state';
import { hitPoints, tempHp } from '../../runtime/features/monsters/trackers';
import { characterCreature } from '../../runtime/features/party/rules';
import { readParty } from '../../runtime/features/party/typed-party';
import { playerView } from '../../runtime/features/screen/player-view';
import { inParty } from '../../runtime/features/search/findable';
import { elapsed } from '../../runtime/features/timer/rules';
import { rules } from './rules.js';
import { adventureOf, play } from './runs.js';

const ford = await adventureOf(`---
title: The Ford
wandering: Meetings
wandering_chance: 6
wandering_every: 2
rest_every: 2
---

### 1. Bank

**2 orcs** and **wolves** (HP 4, 3) wait, with three **porters** and two **statues**.

### 2. Island

\`\`\`statblock
name: Orcs
hp: 5
XP: 10
\`\`\`

### 3. Reeds

A **marsh hag** and four **cultists** kneel by a **secret door** and **3 torches**.

### 4. Hut

Here sleep **2 cultists**.

\`\`\`perhaps
title
  Meetings
output
  1d20 pilgrim moths, hungry
\`\`\`
`);
const after = (...actions) => play(actions, ford).at(-1);
const area = (id) => ford.entries.find((entry) => entry.id === id);
const start = (from) => ({ type: 'startFight', from });
const end = { type: 'endFight' };
const names = (session) => fighters(session).map(({ name }) => name);
const idsIn = (id) => fighters(after(start({ area: id }))).map((one) => one.id);
const party = (...typed) => ({ type: 'addCharacters', characters: readParty(typed) });
const ida = party('Ida', '10');
const IDA = '(party)/1';
const strike = (ids, how, amount) => ({ type: 'strike', ids, how, amount });
const sheet = (session) =>
  session.characters.map((who) => {
    const creature = characterCreature(who);
    const { hp, max } = hitPoints(session, creature);
    return `${who.name} ${hp}/${max}+${tempHp(session, creature.id)}`;
  });
const logged = ({ log }) => log.map(({ text }) => text);

test('each of a plural name goes by its singular', () => {
  expect(names(after(start({ area: '1' })))).toEqual(['Orc 1', 'Orc 2', 'wolf 1', 'wolf 2']);
});

test.each([
  ['1', [' pilgrim moths of the marshes'], '1 pilgrim moth of the marshes'],
  ['2', [' pilgrim moths'], '2 pilgrim moths'],
  ['1', [' ', { type: 'monster', monster: 'wolf', text: 'wolves' }, ' and rats'], '1 wolf and rats'],
  ['1', [' damage from spikes'], '1 damage from spikes'],
])('a count of %s before %j reads "%s"', (total, rest, text) => {
  const count = { type: 'rolled', from: { type: 'dice', notation: '1d4' }, parts: [total] };
  expect(resultText(withSingulars([count, ...rest], 'en'))).toBe(text);
});

test('names with no stats join with their count, and their HP and AC are typed once', () => {
  const cultists = idsIn('3');
  const typed = [
    start({ area: '3' }),
    strike([cultists[0]], 'hit', 2),
    { type: 'typeStats', kind: 'Cultist', hp: 9, ac: '12' },
  ];
  const hp = (session) => fighters(session).map(({ name, creature }) => `${name} ${hitPoints(session, creature).hp}`);
  expect(hp(after(...typed))).toEqual(['Cultist 1 7', 'Cultist 2 9', 'Cultist 3 9', 'Cultist 4 9']);
  expect(hp(after(...typed, end, start({ area: '4' })))).toEqual(['Cultist 1 9', 'Cultist 2 9']);
  expect(canJoin(after(...typed, strike(cultists, 'hit', 9), end), area('3'), ford)).toBe(false);
});

test('those that may be no creatures are offered, and furniture is not', () => {
  const offered = (id) => strangersOf(after(start({ area: id })), area(id), ford);
  expect(['1', '3'].map((id) => offered(id).map(({ name }) => name))).toEqual([['Porter'], ['Marsh hag']]);
  const session = after(start({ area: '1' }), start({ area: '1', stranger: offered('1')[0].id }));
  expect(names(session).slice(4)).toEqual(['Porter 1', 'Porter 2', 'Porter 3']);
});

test('HP set above a character’s maximum are temporary, and damage takes them first', () => {
  const raised = [ida, start(), strike([IDA], 'set', 14)];
  expect(sheet(after(...raised))).toEqual(['Ida 10/10+4']);
  expect(sheet(after(...raised, strike([IDA], 'hit', 6), strike([IDA], 'heal', 20)))).toEqual(['Ida 10/10+0']);
  expect(sheet(after(ida, start(), strike([IDA], 'hit', 3), strike([IDA], 'temp', 5)))).toEqual(['Ida 7/10+5']);
});

test('a lasting condition and a flight outlast the fight, until the GM ends them', () => {
  const [orc] = idsIn('1');
  const curse = (name, rounds) => ({ type: 'addCondition', ids: [IDA], name, rounds });
  const over = [
    ida,
    start({ area: '1' }),
    curse('poisoned', null),
    curse('held', 3),
    { type: 'setFled', ids: [orc], on: true },
    end,
  ];
  const again = after(...over, start({ area: '1' }));
  expect(names(again)).toEqual(['Ida', 'Orc 2', 'wolf 1', 'wolf 2']);
  expect(fighters(again)[0].conditions.map(({ name }) => name)).toEqual(['poisoned']);
  const lifted = [
    { type: 'endLasting', id: IDA, condition: 'poisoned' },
    { type: 'endLasting', id: orc },
  ];
  const fresh = after(...over, ...lifted, start({ area: '1' }));
  expect([names(fresh)[1], fighters(fresh)[0].conditions]).toEqual(['Orc 1', []]);
});

test('the log has initiative, typed damage, conditions, and the XP of the beaten', () => {
  const [orc] = idsIn('1');
  const session = after(
    start({ area: '1' }),
    strike([orc], 'hit', 2),
    { type: 'addCondition', ids: [orc], name: 'prone', rounds: 2 },
    strike([orc], 'hit', 4),
    end,
  );
  expect(logged(session).slice(1, -1)).toEqual([
    expect.stringMatching(/^Initiative: (Party|Foes) \(\d\), (Party|Foes) \(\d\)$/),
    'Orc 1: 2 damage, 5 → 3 HP',
    'Orc 1: prone (2)',
    'Orc 1: 4 damage, 3 → 0 HP',
    'Orc 1 is down',
  ]);
  expect(session.log.at(-1).values.xp).toBe(10);
});

test('a roll is shown without its label, until the next one', () => {
  const roll = { type: 'rollDice', notation: '1d20+4', label: 'Orc 1: SECRET' };
  const shown = after(roll, { type: 'toggleRollShown' });
  const { total, working } = shown.lastRoll;
  expect(playerView({ adventure: ford, rules }, shown, 'zine').board.roll).toEqual({ total, working });
  expect(
    playerView({ adventure: ford, rules }, after(roll, { type: 'toggleRollShown' }, roll), 'zine').board,
  ).toBeNull();
});

test('the party is read as typed, and search is given it', () => {
  expect(sheet(after(party('Ana, Bo, Cy', '8')))).toEqual(['Ana 8/8+0', 'Bo 8/8+0', 'Cy 8/8+0']);
  const session = after(party('Ana, Bo, Cy', '5/12, 1d8+2, 7', '14'));
  expect(sheet(session)).toEqual(['Ana 5/12+0', expect.stringMatching(/^Bo ([3-9]|10)\/\1\+0$/), 'Cy 7/7+0']);
  expect(inParty(session).map(({ title }) => title)).toEqual(['Ana', 'Bo', 'Cy']);
});

const twoTurns = [{ type: 'nextTurn' }, { type: 'nextTurn' }];
const encounterOf = ({ notices, results }) => results.find(({ id }) => id === notices.find(({ table }) => table).table);

test('an encounter joins once', () => {
  const join = start({ table: 'meetings' });
  expect(names(after(...twoTurns, join)).length).toBeGreaterThan(0);
  expect(names(after(...twoTurns, join, join))).toEqual(names(after(...twoTurns, join)));
});

test('rolling the wandering table by hand leaves the turn’s encounter as it was', () => {
  const byHand = { type: 'rollTable', table: 'meetings' };
  const session = after(...twoTurns, byHand, byHand);
  expect(encounterOf(session).parts).toEqual(encounterOf(after(...twoTurns)).parts);
  expect(names(after(...twoTurns, byHand, byHand, start({ table: encounterOf(session).id })))).toEqual(
    names(after(...twoTurns, start({ table: 'meetings' }))),
  );
});

test('an extra check keeps "A rest is due", and a step back clears the later turn’s notices', () => {
  expect(after(...twoTurns, { type: 'checkWandering' }).notices.map(({ kind }) => kind)).toEqual(['rest', 'encounter']);
  expect(after(...twoTurns, { type: 'turnBack' }).notices).toEqual([]);
});

test('a timer left running waits where play stopped, and goes on with the next turn', () => {
  const MINUTE = 60_000;
  const WEEK = 7 * 24 * 60;
  const at = (session, minute, action) =>
    update(session, action, { adventure: ford, rules, random: seeded(1), now: minute * MINUTE });
  const note = { type: 'note', text: 'x' };
  const left = at(at(after(), 0, { type: 'startTimer' }), 90, note);
  expect([100, WEEK].map((minute) => elapsed(left, minute * MINUTE) / MINUTE)).toEqual([100, 90]);
  expect(logged(at(at(left, WEEK, note), WEEK + 5, { type: 'endTimer' })).at(-1)).toBe('Session ended after 1:30:00');
  expect(elapsed(at(left, WEEK, { type: 'nextTurn' }), (WEEK + 5) * MINUTE) / MINUTE).toBe(95);
});

test('a new character inherits no tracked number from one who was removed', () => {
  const counted = [party('Ida, Bo', '10'), { type: 'trackNumber', owners: [IDA, '(party)/2'], label: 'STR', max: 12 }];
  const hurt = { type: 'damage', creature: { id: '(party)/2#STR', name: 'Bo', written: 12, unit: 'STR' }, amount: 3 };
  const session = after(...counted, hurt, { type: 'removeCharacter', id: 2 }, party('Cy', '10'));
  expect(session.tallies.map(({ owner }) => owner)).toEqual([IDA]);
  expect(session.trackers.filter(({ id }) => id.startsWith('(party)'))).toEqual([]);
});
