import { expect, test } from 'vitest';
import { forPlayers } from '../../runtime/contract/player-text';
import { plainText, walk } from '../../runtime/contract/prose';
import { runsIn } from '../../runtime/contract/runs';
import { withAdditions } from '../../runtime/core/additions';
import { additionsMarkdown } from '../../runtime/features/additions/markdown';
import { creaturesIn, hitPoints } from '../../runtime/features/monsters/trackers';
import { Table } from '../rebuild/table.js';
import { rules } from './rules.js';

const MILL = `### 1. Yard

> The wheel is still. <span hidden>It is a mimic.</span>

**2 rats** (HP 3, 2) gnaw a sack of 2d6 coins. See area 2.

### 2. Loft

Flour lies deep on every beam of the loft.
`;
const PIT = { key: '3', name: 'Pit', readAloud: 'A black hole.', text: '> A SECRET fall of 2d6 feet.' };
const EEL = { name: 'Eel', count: 2, hp: 5, armour: '12', morale: '', text: 'Bites for 1d4.' };

const played = (table) => withAdditions(table.adventure, table.session, rules);
const entry = (table, name) => played(table).entries.find((one) => one.name === name);
const nodes = ({ prose }, type) => walk(prose).filter((node) => node.type === type);
const sendable = (one) => plainText(nodes(one, 'readAloud').flatMap(({ children }) => forPlayers(children)));
const creatures = (table, name) => creaturesIn(entry(table, name), played(table), table.session);
const hp = (table, name) => creatures(table, name).map((creature) => hitPoints(table.session, creature).hp);

function correct(table, area, start, now) {
  const run = runsIn(table.entry(area).prose).find(({ was }) => was.startsWith(start));
  return table.act('correct', { area, runs: [{ ...run, now }] });
}

async function withPit() {
  const table = (await Table.open(MILL)).act('addEntry', { added: PIT });
  const area = entry(table, 'Pit').id;
  table.act('addMonster', { added: { ...EEL, entry: area } }).act('enterArea', { area });
  return table.act('damage', { creature: creatures(table, 'Pit')[1], amount: 2 });
}

test('an added room has dice, creatures that fight, and only its boxed words to send', async () => {
  const table = await withPit();
  const pit = entry(table, 'Pit');
  expect(nodes(pit, 'dice').map(({ notation }) => notation)).toEqual(['2d6']);
  expect(sendable(pit)).toBe('A black hole.');
  expect(table.act('startFight', { from: { area: pit.id } }).session.fight.foes).toHaveLength(2);
  expect(hp(table.act('reset'), 'Pit')).toEqual([5, 5]);
});

test("an added room is not taken for the author's new room of that key", async () => {
  const table = await withPit();
  await table.rebuild(`${MILL}\n### 3. Sluice\n\nWater roars through a gate of black oak.\n`);
  expect(played(table).entries.map(({ name }) => name)).toEqual(['Yard', 'Loft', 'Sluice', 'Pit']);
  expect(table.session.visited).toEqual([entry(table, 'Pit').id]);
  expect(hp(table, 'Pit')).toEqual([5, 3]);
});

test('additions that are pasted into the file are not doubled, and keep their play', async () => {
  const table = await withPit();
  table.act('addEntry', { added: { key: null, name: 'Odo', readAloud: '', text: 'Owes *everyone*.' } });
  const text = `${MILL}\n${additionsMarkdown(played(table), table.session.prep)}`;
  await table.rebuild(text);
  expect(played(table)).toBe(table.adventure);
  expect(table.session).toMatchObject({ here: '3', visited: ['3'] });
  expect(hp(table, 'Pit')).toEqual([5, 3]);
  expect(sendable(entry(table, 'Pit'))).toBe('A black hole.');
  await table.rebuild(text.replace('3. Pit', '3. Shaft'));
  expect(played(table)).toBe(table.adventure);
});

test("the GM's words are kept when the file brings other words for an added room", async () => {
  const table = await withPit();
  await table.rebuild(`${MILL}\n### 3. Pit\n\n> A black hole.\n\nIt is dry.\n`);
  expect(table.session.prep.corrections).toMatchObject([{ entry: '3', now: PIT.text }]);
  expect(hp(table, 'Pit')).toEqual([5, 3]);
});

test("an added creature is not doubled when the file's stat block of that name becomes its own", async () => {
  const block = (stats) => `\n\`\`\`statblock\nname: Eel\n${stats}\n\`\`\`\n`;
  const table = (await Table.open(MILL + block('HP: 30'))).act('addMonster', { added: { ...EEL, entry: '2' } });
  expect(hp(await table.rebuild(MILL + block('HP: 31')), 'Loft')).toEqual([5, 5]);
  await table.rebuild(`${MILL}\n**2 Eel** (HP 5)\n${block('HP: 5\nAC: 12\n- Bites for 1d4.')}`);
  expect(hp(table, 'Loft')).toEqual([5, 5]);
});

test('a correction changes its own words, and no tracker, link or secret', async () => {
  const table = correct(await Table.open(MILL), '1', 'gnaw', '> guard 3d8 rags and 2d6 coins. See');
  correct(table, '1', 'The wheel', 'The wheel turns.');
  const yard = entry(table, 'Yard');
  expect(plainText(yard.prose)).toContain('2 rats (HP 3, 2) > guard 3d8 rags and 2d6 coins. See area 2.');
  expect(nodes(yard, 'dice').map(({ text }) => text)).toContain('3d8');
  expect(nodes(yard, 'element').filter(({ amount }) => amount)).toHaveLength(1);
  expect(nodes(yard, 'link')).toHaveLength(1);
  expect(sendable(yard)).toBe('The wheel turns.');
});

test.each([
  ['changes those words', (text) => text.replace('deep', 'thick')],
  ['boxes them', (text) => text.replace('Flour', '> Flour')],
])('a correction follows a renumbering, and is set aside when the author %s', async (_, edit) => {
  const table = correct(await Table.open(MILL), '2', 'Flour', 'A SECRET hatch.');
  const renumbered = MILL.replace('### 2.', '### 5.');
  expect(plainText(entry(await table.rebuild(renumbered), 'Loft').prose)).toBe('A SECRET hatch.');
  await table.rebuild(edit(renumbered));
  expect(plainText(entry(table, 'Loft').prose)).toMatch(/^Flour lies/);
  expect(table.session.prep.corrections).toMatchObject([{ entry: '5', now: 'A SECRET hatch.' }]);
});
