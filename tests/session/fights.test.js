import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walk } from '../../runtime/contract/prose';
import { settle } from '../../runtime/core/update';
import { seeded } from '../../runtime/dice/random';
import { bandsIn } from '../../runtime/features/fight/joining';
import { actingPlace, orderOf } from '../../runtime/features/fight/order';
import { fightForPlayers } from '../../runtime/features/fight/player-view';
import { moraleOf } from '../../runtime/features/fight/scores';
import { fighters } from '../../runtime/features/fight/state';
import { creaturesOf, hitPoints, talliesOf } from '../../runtime/features/monsters/trackers';
import { rules } from './rules.js';
import { adventureOf, FIGHT_ACTS, holds, play } from './runs.js';

const block = (name, ...lines) => ['```statblock', `name: ${name}`, ...lines, '```'].join('\n');
const TEXT = `---
title: The Sluice
wandering: Meetings
---

### 1. Weir

**2 eels** (HP 7, 5) and **3 herons**. The **eels** are cross.

### 2. Mill

An **eel** (HP 9) keeps the miller company.

${block('Miller', 'hp: 12', 'STR: 14', '- Flour cloud (2/day): blinds.', '- Shout: three times a night.')}

### 3. Race

${block('Pike', 'hp: 3')}

Here swim **2 pikes**.

## Notes

\`\`\`perhaps
title
  Meetings
output
  2d4 drowned rats, squabbling.
\`\`\`

${block('Eel', 'hd: 1', 'morale: 12')}

${block('Heron', 'ac: 12')}

${block('Drowned rat', 'hd: 2', 'ML: 1')}
`;
const sluice = await adventureOf(TEXT);
const after = (...actions) => play(actions, sluice).at(-1);
const start = (from) => ({ type: 'startFight', from });
const names = (session) => fighters(session).map(({ name }) => name);
const named = (session, name) => fighters(session).find((one) => one.name === name);
const hp = (session, name) => hitPoints(session, named(session, name).creature).hp;
const eels = creaturesOf(
  [...walk(sluice.entries.find(({ id }) => id === '1').prose)].find(({ type }) => type === 'mention'),
);
const [first, second] = eels.map(({ id }) => id);
const party = { type: 'addCharacters', characters: ['Ida', 'Bo'].map((name) => ({ name, hp: 6, ac: '12' })) };
const pass = { type: 'passTurn' };

test.each([
  ['1', ['Eel 1', 'Eel 2', 'Heron 1', 'Heron 2', 'Heron 3']],
  ['2', ['Eel 1', 'Miller 1']],
  ['3', ['Pike 1', 'Pike 2']],
])('area %s brings each of its monsters once, however often it is asked', (area, expected) => {
  expect(names(after(start({ area }), start({ area })))).toEqual(expected);
});

test('the HP are the trackers of the text, before, during and after', () => {
  const wound = { type: 'damage', creature: eels[0], amount: 2 };
  const acts = [
    wound,
    start({ area: '2' }),
    start({ area: '1' }),
    { type: 'strike', ids: [first, second], how: 'hit', amount: 5 },
  ];
  expect(hp(after(...acts.slice(0, 3)), 'Eel 1 (1)')).toBe(5);
  const over = after(...acts, { type: 'endFight' });
  expect(eels.map((eel) => hitPoints(over, eel).hp)).toEqual([0, 0]);
  expect(names(after(...acts, { type: 'endFight' }, start({ area: '1' })))).toEqual(['Heron 1', 'Heron 2', 'Heron 3']);
});

test('a rebuild that changes HP reaches a running fight', async () => {
  const adventure = await adventureOf(TEXT.replace('HP 7, 5', 'HP 17, 5'));
  expect(hp(settle(after(start({ area: '1' })), { adventure, rules, random: seeded(1), now: 0 }), 'Eel 1')).toBe(17);
});

test('a table result brings the rolled count, each with HP of its own that go when the fight ends', () => {
  const acts = [{ type: 'rollTable', table: sluice.tables[0].id }, start({ table: sluice.tables[0].id })];
  const session = after(...acts);
  const points = names(session).map((name) => hp(session, name));
  expect(points).toHaveLength(Number(/(\d) drowned/.exec(session.log[0].text)[1]));
  expect(points.every((value) => value >= 2 && value <= 16) && new Set(points).size > 1).toBe(true);
  expect(after(...acts, { type: 'endFight' }).trackers).toEqual(after().trackers);
});

test.each([
  ['Meetings', '3 very cross eels and a heron. The eels bite.', '3 Eel, 1 Heron'],
  ['Meetings', 'Eels (4), with 12 gp', '4 Eel'],
  ['Meetings', 'Two drowned rats carrying 3 candles', '2 Drowned rat'],
  ['Meetings', "A heron's nest, 30 feet up", ''],
  ['Meetings', '5 river pirates rowing hard, led by 1 heron', '1 Heron, 5 River pirate'],
  ['Meetings', 'The water rises for 3 turns.', ''],
  ['Meetings', 'You hear 4 otters', '4 Otter'],
  ['Meetings', '2 wolves, 3 zombies, 2 harpies and 4 leeches', '2 Wolf, 3 Zombie, 2 Harpy, 4 Leech'],
  ['Flotsam', '6 bog lurkers', '6 Bog lurker'],
  ['Flotsam', '6 candles', ''],
  ['Meetings', '2 rusty keys, 3 bone golems and 4 torches', '3 Bone golem'],
  ['Flotsam', '3 strips of hide', ''],
  ['Flotsam', '40 silver pieces and 2 spoons', ''],
  ['Flotsam', 'A steel kneeler', ''],
])('in %s, "%s" holds: %s', (table, words, expected) => {
  const id = table === 'Meetings' ? sluice.tables[0].id : table;
  const bands = bandsIn({ ...after(), results: [{ id, parts: [words] }] }, id, sluice);
  expect(bands.map(({ count, name }) => `${count} ${name}`).join(', ')).toBe(expected);
});

test('one with no HP adds up its damage until it is given some', () => {
  const strike = (how, amount) => ({ type: 'strike', ids: ['(fight)/1'], how, amount });
  const acts = [start({ name: 'Thing', monster: null, count: 1 }), strike('hit', 4), strike('half', 5)];
  expect(named(after(...acts), 'Thing 1')).toMatchObject({ taken: 6, isOut: false });
  expect(hp(after(...acts, strike('set', 8), strike('hit', 1)), 'Thing 1')).toBe(7);
});

const oneByOne = [
  party,
  { type: 'setInitiativeRule', bySide: false },
  start({ area: '1' }),
  {
    type: 'removeFoes',
    ids: fighters(after(start({ area: '1' })))
      .slice(2)
      .map(({ id }) => id),
  },
  ...[first, '(party)/1', second, '(party)/2'].map((id, i) => ({ type: 'setInitiative', id, value: 40 - i })),
];
const turns = (...actions) =>
  play([...oneByOne, ...actions], sluice)
    .slice(oneByOne.length)
    .map((session) => `${session.fight.round} ${actingPlace(session).name}`);

test('turns follow initiative, pass over the fallen, and survive the one who is acting', () => {
  expect(turns(pass, pass, pass, pass)).toEqual(['1 Eel 1', '1 Ida', '1 Eel 2', '1 Bo', '2 Eel 1']);
  const fell = { type: 'damage', creature: eels[0], amount: 9 };
  expect(turns(fell, pass, pass, pass, pass)).toEqual(['1 Eel 1', '1 Eel 1', '1 Ida', '1 Eel 2', '1 Bo', '2 Ida']);
  expect(turns(pass, pass, { type: 'removeFoes', ids: [second] }).at(-1)).toBe('1 Bo');
  expect(turns(pass, pass, pass, pass, { type: 'setInitiative', id: second, value: 50 }).at(-1)).toBe('2 Eel 2');
});

test('a condition lasts through as many of its bearer’s turns as it has rounds', () => {
  const stun = { type: 'addCondition', ids: [first, second], name: 'stunned', rounds: 1 };
  const stunned = play([...oneByOne, stun, pass, pass, pass, pass, pass], sluice)
    .slice(-6)
    .map((session) => fighters(session).filter(({ conditions }) => conditions.length).length);
  expect(stunned).toEqual([2, 2, 2, 1, 1, 0]);
});

test('morale breaks above the score', () => {
  const roll = (name) =>
    after(start({ area: '1' }), { type: 'rollMorale', monster: sluice.monsters.find((one) => one.name === name).id });
  expect(['Eel', 'Drowned rat'].map((name) => /holds|breaks/.exec(roll(name).fight.news)[0])).toEqual([
    'holds',
    'breaks',
  ]);
  expect(moraleOf(sluice.monsters.find(({ name }) => name === 'Heron'))).toBeNull();
  expect(
    ['14', '+3', 'NA'].map((value) => moraleOf({ fields: [{ label: 'ML', role: 'morale', value: [value] }] })?.dice),
  ).toEqual(['2d10', undefined, undefined]);
});

test('other numbers of a stat block are offered, and tracked for each creature', () => {
  expect(sluice.monsters.find(({ name }) => name === 'Miller').facts.numbers).toEqual([
    { label: 'Flour cloud', max: 2, renews: 'rest' },
    { label: 'Shout', max: 3, renews: 'rest' },
    { label: 'STR', max: 14 },
  ]);
  const track = { type: 'trackNumber', owners: [first, second], label: 'STR', max: 14 };
  const session = after(track, { type: 'damage', creature: talliesOf(after(track), eels[0])[0], amount: 3 });
  expect(eels.map((eel) => [eel, ...talliesOf(session, eel)].map((one) => hitPoints(session, one).hp))).toEqual([
    [7, 11],
    [5, 14],
  ]);
});

test('the players see the order only when shown it, and names only when told them', () => {
  const seen = (...actions) => fightForPlayers(after(...oneByOne, ...actions))?.order.map(({ name }) => name);
  const show = { type: 'showFight', on: true };
  expect(seen()).toBeUndefined();
  expect(seen(show)).toEqual(['Foe 1', 'Ida', 'Foe 2', 'Bo']);
  expect(seen(show, { type: 'nameFoes', ids: [second] })).toEqual(['Foe 1', 'Ida', 'Eel 2', 'Bo']);
});

test('the party outlives a reset, in order and healed', () => {
  const hurt = [party, start(), { type: 'strike', ids: ['(party)/1'], how: 'hit', amount: 4 }];
  const session = after(...hurt, { type: 'moveCharacter', id: 2, by: -1 }, { type: 'reset' }, start());
  expect([hp(after(...hurt), 'Ida'), hp(session, 'Ida'), ...names(session)]).toEqual([2, 6, 'Bo', 'Ida']);
});

const fightAct = fc.oneof(
  ...Object.entries(FIGHT_ACTS).map(([type, details]) => fc.record({ type: fc.constant(type), ...details })),
);

test('in any fight someone is acting, no two share a name, and the players learn nothing else', () =>
  holds(fc.array(fightAct, { maxLength: 40, size: 'max' }), (actions) => {
    for (const session of play([start({ area: '2' }), { type: 'showFight', on: true }, ...actions])) {
      if (!session.fight) continue;
      expect(orderOf(session).map(({ id }) => id)).toContain(actingPlace(session).id);
      expect(new Set(session.fight.foes.map(({ name }) => name)).size).toBe(session.fight.foes.length);
      expect(JSON.stringify(fightForPlayers(session))).not.toMatch(/SECRET|wolf|crow|rat|newt|hp/i);
    }
  }));

test.each([
  ['- Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2).', '1d20+4 1d6+2'],
  ['- Claw. *Melee Attack Roll:* +7, reach 5 ft.', '1d20+7'],
  ['attacks: Bite (+1, 1d6) or kick (−1, 1d4)', '1d20+1 1d6 1d20-1 1d4'],
  ['ATK: 2 claw +3 (1d6) and 1 tail +0', '1d20+3 1d6 1d20'],
  ['THAC0: 17 [+2]', '1d20+2'],
  ['attacks: 1-2 blows of a +1 sword, +2 damage', ''],
  ['DEX: 14 (+2)', ''],
  ['- Gets +2 on saves.', ''],
])('"%s" rolls: %s', async (line, expected) => {
  const [{ fields, abilities }] = (await adventureOf(`### 1. Den\n\n${block('Beast', line)}`)).monsters;
  const nodes = [...walk([...fields.flatMap(({ value }) => value), ...abilities.flat()])];
  expect(nodes.flatMap(({ notation }) => notation ?? []).join(' ')).toBe(expected);
});
