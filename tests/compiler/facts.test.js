import { expect, test } from 'vitest';
import { plainText, walk } from '../../runtime/contract/prose';
import { adventureOf } from '../session/runs.js';
import { WYRM } from '../support/wyrm.js';

const monsterOf = async (text) => (await adventureOf(`# Test\n\n### 1. Den\n\n${text}`)).monsters[0];
const block = (...lines) => ['```statblock', ...lines, '```'].join('\n');
const rollsIn = (prose) =>
  walk(prose).flatMap(({ type, purpose, notation }) => (type === 'dice' ? `${purpose} ${notation}` : []));

test('a 5e block gives its size, initiative, XP, uses and first action', async () => {
  const { facts, abilities } = await monsterOf(WYRM);
  expect(facts).toMatchObject({ size: 3, initiative: -1, xp: 2300 });
  expect(facts.numbers.filter(({ renews }) => renews)).toEqual([
    { label: 'Shrug', max: 2, renews: 'rest' },
    { label: 'Silt Breath', max: 1, renews: 5 },
    { label: 'Legendary actions', max: 2, renews: 'turn' },
  ]);
  expect(plainText(abilities[facts.firstAction])).toBe('Actions');
});

test('a second count for the lair is no ability of its own', async () => {
  const { facts } = await monsterOf(WYRM.replace('2/Day', '3/Day, or 4/Day in Lair'));
  expect(facts.numbers.filter(({ renews }) => renews === 'rest')).toEqual([{ label: 'Shrug', max: 3, renews: 'rest' }]);
});

test('spell lists on one line, and a variant, give their uses by name', async () => {
  const abilities =
    '***Magic.*** It casts these. At will: light 3/day each: fly, sleep 1/day: geas\n>\n> ***Variant: Call Kin (1/Day).***';
  const { facts } = await monsterOf(WYRM.replace('***Shrug (2/Day).***', abilities));
  const uses = facts.numbers.flatMap(({ label, max, renews }) => (renews === 'rest' ? `${max} ${label}` : []));
  expect(uses).toEqual(['3 fly', '3 sleep', '1 geas', '1 Call Kin']);
});

test('its modifiers, saves, skills and attacks roll, each under its name', async () => {
  const { fields, abilities } = await monsterOf(WYRM);
  expect(rollsIn(fields.flatMap(({ value, role }) => (role ? [] : value)))).toEqual([
    ...['STR 1d20+5', 'DEX 1d20-1', 'CON 1d20+1', 'INT 1d20', 'WIS 1d20+1', 'CHA 1d20+2'],
    ...['Con save 1d20+4', 'Wis save 1d20+4', 'Animal Handling 1d20+4', 'Stealth 1d20+2'],
  ]);
  expect(rollsIn(abilities.flat())).toEqual(['Bite 1d20+8', 'Bite 2d10+5', 'Silt Breath 6d6']);
});

test('bare scores give their modifiers, and a challenge rating its XP', async () => {
  const { facts, fields } = await monsterOf(
    block('name: Imp', 'size: Tiny', 'stats: [6, 17, 13, 11, 12, 14]', 'cr: 1/2', 'saves:', '  - dexterity: 5'),
  );
  expect(facts).toMatchObject({ size: 0.5, initiative: 3, xp: 100 });
  const rolls = rollsIn(fields.flatMap(({ value }) => value));
  expect(rolls).toEqual(expect.arrayContaining(['STR 1d20-2', 'dexterity save 1d20+5']));
});

test('scores that are rolled under add nothing, and old-school XP is read', async () => {
  const { facts, fields } = await monsterOf(block('name: Hound', 'hp: 4', 'STR: 12', 'DEX: 16', 'XP: 1,250'));
  expect([facts.initiative, facts.xp, rollsIn(fields.flatMap(({ value }) => value))]).toEqual([undefined, 1250, []]);
});

test.each([
  ['Orcs', 'Orc'],
  ['Dire wolves', 'Dire wolf'],
  ['Men-at-arms', 'Man-at-arms'],
  ['Swarm of rats', undefined],
  ['Cyclops', undefined],
  ['Abbess', undefined],
])('one of "%s" is %s', async (name, one) => {
  expect((await monsterOf(block(`name: ${name}`, 'hp: 4'))).facts.singular).toBe(one);
});
