import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open5e } from '../support/bestiaries.js';
import { castellan, makeFolder } from '../support/command.js';
import { button, chooseFolder, found, settled, visitor, windowOpenedBy } from './visit.js';

const visit = visitor();
const FEN = {
  'fen.md': `# The Fen

### 1. Causeway

A DC 13 Wisdom (Perception) check spots a **mage** and two **bog herons**. Whoever falls in is poisoned.
`,
};
const expectMonsters = (page, count) =>
  expect.poll(() => found(page)).toContainEqual(expect.stringMatching(`^${count} monster`));

test('the home page keeps a bestiary, and the page opens its monsters and spells', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder(FEN));
  await expectMonsters(page, 1);
  const statless = page.getByRole('group', { name: 'Names with no stats' });
  await statless.getByText('Bog heron').waitFor();
  await page.getByText('Bestiary', { exact: true }).click();
  await page.getByLabel('Bestiary folder').setInputFiles(makeFolder(open5e()));
  await statless.waitFor({ state: 'detached' });
  await page.getByLabel('Another monster').fill('Owlbear');
  await button(page, 'Embed').click();
  await expectMonsters(page, 3);
  await page.getByText('Change how it was read').click();
  await page.getByLabel('System', { exact: true }).selectOption('story');
  await expectMonsters(page, 0);
  await page.getByLabel('System', { exact: true }).selectOption('5e');
  await expectMonsters(page, 3);

  await page.reload();
  await chooseFolder(page, makeFolder(FEN));
  await expectMonsters(page, 3);
  await button(page, 'Edit').click();
  await button(page.frameLocator('iframe[title=Preview]'), 'bog herons').waitFor();
  await button(page, 'Done').click();
  await settled(page);
  const game = await windowOpenedBy(button(page, 'Play now'));

  await button(game, 'poisoned').hover();
  await game.getByRole('tooltip').getByText('disadvantage on attack rolls').waitFor();
  await button(game, 'mage').click();
  const block = game.getByRole('region', { name: 'Mage stat block' });
  await block.getByText('SRD 5.1, CC BY 4.0').waitFor();
  await button(block, 'fireball').press('Enter');
  await game.getByRole('dialog', { name: 'Fireball' }).getByRole('button', { name: '8d6' }).waitFor();
  await game.keyboard.press('Escape');
  await button(game, 'search').click();
  await game.keyboard.type('misty step');
  await game.getByRole('option', { name: /^Misty Step spell/ }).click();
  await game.getByRole('dialog', { name: 'Misty Step' }).waitFor();
});

test('a bestiary that was kept in version 1 is used', async () => {
  const page = await visit();
  const stored = JSON.parse(readFileSync(new URL('../fixtures/bestiary/bestiary-1.json', import.meta.url), 'utf8'));
  await page.evaluate(async (record) => {
    for (const file of record.data.files) file.bytes = new TextEncoder().encode(file.bytes).buffer;
    const opening = indexedDB.open('castellan-bestiary', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('bestiary');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('bestiary', 'readwrite');
    transaction.objectStore('bestiary').put(record, 'kept');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, stored);
  await page.reload();
  await chooseFolder(page, makeFolder(FEN));
  await expectMonsters(page, 2);
  await page.getByText('Bestiary: fen').click();
  await button(page, 'Forget fen').click();
  await expectMonsters(page, 1);
});

test('the command takes a bestiary by its path', () => {
  const check = (path) => castellan(['check', makeFolder(FEN), '--bestiary', path]);
  const folder = makeFolder(open5e());
  expect(check(folder).stdout).toContain('Monsters: Mage; Bog Heron');
  expect(check(join(folder, 'gone'))).toMatchObject({ status: 1, stderr: expect.stringContaining('Check the path') });
});
