import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { battleMap } from '../import/exports.js';
import { makeFolder } from '../support/command.js';
import { dumpStorage } from '../support/storage.js';
import { button, chooseFolder, editorText, KILN, visitor, windowOpenedBy } from './visit.js';

const visit = visitor();
const previewOf = (page) => page.frameLocator('iframe[title=Preview]');
const shows = (page, text) => editorText(page).getByText(text).waitFor();

async function addLine(page, text) {
  await editorText(page).press('Control+End');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText(text);
}

test('a new adventure is mended, pinned, reloaded, downloaded and played', async () => {
  const page = await visit();
  await button(page, 'New adventure').click();
  const preview = previewOf(page);
  await page.getByText('No problems').waitFor();
  await addLine(page, 'Laundry. **2 coat theives** (HP 5, 2) boil sheets.');
  await button(page, 'Area').click();
  await preview.getByRole('heading', { name: '4 Laundry' }).waitFor();
  await button(page, 'Change to “coat thieves”').click();
  await button(preview, 'Coat thief 2 HP').waitFor();

  await button(preview, 'map').click();
  await button(preview, 'place pins').click();
  await preview.getByRole('group', { name: /^Map:/ }).click({ position: { x: 340, y: 60 } });
  await shows(page, /^4: [\d.]+, [\d.]+$/);
  await button(page, 'Undo').click();
  await button(preview, 'Pin 4').waitFor({ state: 'detached' });
  await button(page, 'Redo').click();
  await button(preview, 'Pin 4').waitFor();
  await page.getByText('No problems').waitFor();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ iframes: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
  // The preview's game has left nothing where a real one would look.
  const stored = JSON.parse(await dumpStorage(page));
  expect(Object.keys(stored.localStorage).filter((key) => key.includes('New adventure'))).toEqual([]);
  expect(JSON.stringify(stored.databases['castellan-games'] ?? {})).not.toContain('New adventure');

  await page.reload();
  await preview.getByRole('heading', { name: 'New adventure' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const file = join(makeFolder(), download.suggestedFilename());
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await button(page, 'Pin 4').click();
  await expect.poll(() => button(page, 'Coat thief 2 HP').textContent()).toMatch(/^2/);
});

test('notes, completion, snippets and pictures reach the preview and the game', async () => {
  const page = await visit();
  const kiln = `${KILN['kiln.md']}\nSee [[Shed]].\n`;
  await chooseFolder(page, makeFolder({ ...KILN, 'kiln.md': kiln, 'Shed.md': '### 3. Shed\n\nStraw.\n' }));
  await button(page, 'Edit').click();
  const preview = previewOf(page);
  await preview.getByText('One of the jars').waitFor();
  await page.getByLabel('Note', { exact: true }).selectOption('Shed.md');
  await addLine(page, 'A rope creaks.');
  await button(page, 'Read-aloud').click();
  await button(preview, 'to players').waitFor();
  await preview.getByText('A rope creaks.').waitFor();

  await addLine(page, 'A ');
  await page.keyboard.type('**bri');
  await page.getByRole('option', { name: /Brine crab/ }).click();
  await shows(page, 'A **Brine crab**');
  await page.keyboard.type('\n/clo');
  await page.getByRole('option', { name: 'Clock' }).click();
  await page.keyboard.type('Fire spreads');
  await shows(page, 'name: Fire spreads');
  await shows(page, 'segments: 6');
  await preview.getByRole('article').getByText('Fire spreads').waitFor();

  await editorText(page).evaluate((text, svg) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([svg.replace('80', '90')], 'old loom.svg', { type: 'image/svg+xml' }));
    text.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, KILN['art/plan.svg']);
  await shows(page, '![old loom](art/old-loom.svg)');
  await preview.getByRole('img', { name: 'old loom' }).waitFor();

  const game = await windowOpenedBy(button(page, 'Play now'));
  await button(game, '3 Shed').click();
  await game.getByRole('img', { name: 'old loom' }).waitFor();
  await expect.poll(() => game.getByRole('article').textContent()).toContain('A rope creaks.');
});

test('keys, settings and pins reach the preview, also when typed faster than they compile', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder(KILN));
  await button(page, 'Edit').click();
  const preview = previewOf(page);
  await preview.getByText('One of the jars').waitFor();
  async function typeAfter(line, left, text) {
    await editorText(page).getByText(line).click();
    await page.keyboard.press('End');
    for (let i = 0; i < left; i++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(text);
  }
  await typeAfter('The Cold Kiln', 0, ' of Marrow');
  await preview.getByRole('heading', { name: 'The Cold Kiln of Marrow' }).waitFor();
  await typeAfter('Firebox', '. Firebox'.length, '5');
  await preview.getByRole('heading', { name: '25 Firebox' }).waitFor();
  await typeAfter('2: 80, 50', ': 80, 50'.length, '5');
  await button(preview, 'Pin 25').waitFor();
  await page.getByText('No problems').waitFor();
});

test("a first map replaces the template's, a stray file is removed, and the game is among the recent ones", async () => {
  const page = await visit();
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'New adventure').click();
  const preview = previewOf(page);
  async function insertMap(name, text) {
    await page.getByText('Insert', { exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Map…').click()]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  }
  await insertMap('book.pdf', '%PDF');
  await page.getByText('book.pdf was not added').waitFor();
  await insertMap('mine.df2vtt', JSON.stringify(battleMap([])));
  await shows(page, 'map: art/mine.df2vtt');
  await button(preview, 'map').click();
  await button(preview, 'place pins').click();
  await button(preview, '3 Cellar').click();
  await preview.getByText('Click to pin 3. Cellar.').waitFor();

  await insertMap('map.svg', KILN['art/plan.svg']);
  await editorText(page).fill('# The Deep Mine\n\n### 1. Adit\n\n![](art/mpa.svg)\n');
  await page.getByRole('heading', { level: 1, name: 'The Deep Mine' }).waitFor();
  await button(page, 'Change to “art/map.svg”').click();
  await page.getByText('Files', { exact: true }).click();
  await button(page, 'Remove art/mine.df2vtt').click();
  await expect
    .poll(() => page.locator('.editor-files span').allTextContents())
    .toEqual(['adventure.md', 'art/map.svg']);

  await (await windowOpenedBy(button(page, 'Play now'))).close();
  await button(page, 'Done').click();
  const game = await windowOpenedBy(page.getByRole('link', { name: 'Play The Deep Mine' }));
  await game.getByRole('heading', { name: '1 Adit' }).waitFor();
});
