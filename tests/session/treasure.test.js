import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText, walk } from '../../runtime/contract/prose';
import { logMarkdown } from '../../runtime/features/export/log-markdown';
import { treasureTotals } from '../../runtime/features/treasure/totals';
import { compileText } from '../support/cases.js';
import { play } from './runs.js';

const roomWith = async (text) => (await compileText(`# Vault\n\n### 1. Hoard\n\n${text}\n`)).adventure;
const proseOf = ({ entries }) => entries.find(({ id }) => id === '1').prose;
const amountsIn = (adventure) => walk(proseOf(adventure)).filter(({ amount }) => amount);

test.each([
  ['A ring worth 500gp, and 1,250 sp.', ['500gp: 500 gp', '1,250 sp: 1250 sp']],
  ['It holds 3d6 × 10 sp and 2d4gp.', ['3d6 × 10 sp: 3d6*10 sp', '2d4gp: 2d4 gp']],
  ['**80 gold pieces**, 12 GP, 5 silver each.', ['80 gold pieces: 80 gp', '12 GP: 12 gp', '5 silver: 5 sp']],
  ['A purse of 10-60 cp, $20 and 4 crowns.', ['10-60 cp: 1d51+9 cp', '$20: 20 $', '4 crowns: 4 crowns']],
  ['Award 100 XP.', ['100 XP: 100 XP']],
  ['Darin 1.500 GM und 2W6 Goldmünzen, 3 km weit.', ['1.500 GM: 1500 gm', '2W6 Goldmünzen: 2d6 gm']],
  ['Il y a 1 200 po et 30 pièces d’argent.', ['1 200 po: 1200 po', '30 pièces d’argent: 30 pa']],
  ['Hay 40 monedas de oro.', ['40 monedas de oro: 40 po']],
  ['В сундуке 25 зм.', ['25 зм: 25 зм']],
  ['There are 3 gold rings, 2 silver-hilted knives, 4 spiders and 2 gnolls.', []],
  ['With 1 GM and 4 PCs, roll 1d6 spears; see `5 gp`.', []],
])('the amounts in "%s"', async (text, expected) => {
  const found = amountsIn(await roomWith(text));
  expect(found.map(({ amount, children }) => `${plainText(children)}: ${amount.count} ${amount.unit}`)).toEqual(
    expected,
  );
});

test('finding amounts changes no word', async () => {
  const word = fc.constantFrom('5', '1,000', '2d6', '10-4', '$', '£3', 'gp', 'gold', 'İ', 'sp.', 'x', ' ', ' ');
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 12 }), async (words) => {
      const text = `Here ${words.join('')} lies`;
      expect(plainText(proseOf(await roomWith(text)))).toBe(text);
    }),
    { seed: 2026, numRuns: 60 },
  );
});

test('typed dice are rolled as money, and only before a coin', async () => {
  const typed = ['2d6 gp', 'd4 × 100 sp', '1d4 potions'].map((words) => ({ type: 'takeWords', words }));
  const [gold, silver, item] = play(typed, await roomWith('Bare.')).at(-1).treasure;
  expect([gold.name, gold.count >= 2 && gold.count <= 12]).toEqual(['gp', true]);
  expect([silver.name, silver.count % 100]).toEqual(['sp', 0]);
  expect(item).toEqual({ id: 3, name: '1d4 potions' });
});

test('an amount is rolled once, counts once, and is shared among the party', async () => {
  const adventure = await roomWith('500 gp, 500 gp and 3d6 × 10 sp.');
  const [first, second, rolled] = amountsIn(adventure).map(({ amount }) => ({ type: 'takeAmount', amount }));
  const characters = ['Ana', 'Bo', 'Cy'].map((name) => ({ name, hp: null, ac: '' }));
  const typed = ['-100 GP', '2 potions', 'a *black* idol', '90 xp'].map((words) => ({ type: 'takeWords', words }));
  const acts = [{ type: 'addCharacters', characters }, first, second, rolled, second, ...typed];
  const session = play([...acts, { type: 'note', text: 'They owe the smith' }], adventure).at(-1);
  const silver = session.treasure.find(({ name }) => name === 'sp').count;
  expect(silver % 10).toBe(0);
  expect(silver).toBeGreaterThanOrEqual(30);
  expect(Object.fromEntries(treasureTotals(session))).toEqual({
    Treasure: `400 gp, ${silver} sp, 90 XP`,
    'Each share': expect.stringContaining(`133 gp, ${Math.floor(silver / 3)} sp, 30 XP (3 ways, 1 gp`),
    Items: '2 potions; a *black* idol',
  });
  const log = logMarkdown(adventure, session);
  expect(log).toContain(`Took ${silver} sp (3d6\\*10) in 1. Hoard`);
  expect(log).toContain(`- **Treasure:** 400 gp, ${silver} sp, 90 XP\n- **Each share:** 133 gp`);
  expect(log).toContain('- **Latest notes:** They owe the smith');
});
