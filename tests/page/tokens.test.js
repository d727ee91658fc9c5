import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { coloursOn, paint } from '../support/pixels.js';
import { button, expectFocus, hp, onMap, openPlayers, press, reload, useTable } from '../support/table.js';

const sit = useTable();

const FERRY = `---
title: The Ferry House
map: house.png
---

### 1. Taproom

Coins are being counted. **Smuggler** (HP 8, 8, 8).

### 2. Cellar

Barrels.

\`\`\`map
grid: 20
1: 30, 50 | 10,20 50,20 50,80 10,80
2: 85, 50
\`\`\`
`;
const ferry = (text = FERRY) => ({ 'ferry.md': text, 'house.png': paint(() => 'green') });

const token = (page, name) => page.getByLabel(`${name} token`, { exact: true });
const tokensOn = (page) =>
  page.getByLabel(/ token$/).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).sort());

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to, beforeLettingGo) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await beforeLettingGo?.();
  await page.mouse.up();
}

async function choose(page, menu, item) {
  await press(page, menu);
  await press(page, item);
}

test('three presses put a fight on both screens, where it is played with the tokens', async () => {
  const page = await sit(buildPage(ferry()));
  const players = await openPlayers(page);
  await press(page, 'dismiss');
  for (const name of ['enter', 'fight', 'place on map']) await press(page, name);
  await expect.poll(() => tokensOn(players)).toEqual(['Foe 1 token', 'Foe 2 token', 'Foe 3 token', 'The party token']);
  expect(await players.locator('#castellan').innerHTML()).not.toMatch(/smuggler/i);

  const second = button(page, 'Smuggler 2 token');
  await second.click();
  await expect.poll(() => page.getByLabel('pick Smuggler 2').isChecked()).toBe(true);
  await page.keyboard.type('5\n');
  await expect.poll(() => token(players, 'Foe 2').getAttribute('data-health')).toBe('bloodied');
  // The next blow or condition is for the same creature.
  await expectFocus(page.getByLabel('pick Smuggler 2'));

  await press(page, 'fit');
  await button(page, 'fit').waitFor({ state: 'detached' });
  const square = (await onMap(page, 5, 0))[0] - (await onMap(page, 0, 0))[0];
  const first = button(page, 'Smuggler 1 token');
  const [left, top] = await middleOf(first);
  await drag(page, [left, top], [left - 0.8 * square, top + 2.2 * square], () => page.getByText('2 squares').waitFor());
  await expect
    .poll(() => middleOf(first))
    .toEqual([expect.closeTo(left - square, 0), expect.closeTo(top + 2 * square, 0)]);

  // Two that are picked walk off together into the dark.
  await second.click();
  await button(page, 'Smuggler 3 token').click({ modifiers: ['Shift'] });
  const from = await middleOf(second);
  await drag(page, from, [from[0] + 9.2 * square, from[1]], () => page.getByText('9 squares').waitFor());
  await expect.poll(() => tokensOn(players)).toEqual(['Foe 1 token', 'The party token']);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await middleOf(second))[0]).toBeCloseTo(from[0] + 8 * square, 0);

  await press(page, 'circle');
  const [x, y] = await middleOf(second);
  await drag(page, [x, y], [x + 3 * square, y]);
  await expectFocus(page.getByLabel('amount'));
  await page.keyboard.type('3\n');
  await expect.poll(() => Promise.all([1, 2, 3].map((n) => hp(page, `Smuggler ${n}`)))).toEqual([8, 0, 5]);

  await press(page, 'name the foes');
  await token(players, 'Smuggler 1').waitFor();
  await first.click();
  await press(page, 'hide');
  await expect.poll(() => tokensOn(players)).toEqual(['The party token']);

  await press(page, 'end the fight');
  await reload(page);
  await expect.poll(() => second.getAttribute('data-health')).toBe('down');
  expect(await page.getByText('No player map').count()).toBe(0);
});

test('a pasted map and a drawn grid are kept through a rebuild, and travel in a session file', async () => {
  const file = `${makeFolder()}/ferry.html`;
  const page = await sit(buildPage(ferry(), file));
  const players = await openPlayers(page);
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'cave.png', { type: 'image/png' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [...paint((x) => (x < 50 ? 'blue' : 'magenta'))],
  );
  await press(page, 'use as a map');
  await page.getByRole('group', { name: 'Map: Map 1' }).waitFor();
  await page.mouse.click(...(await onMap(page, 20, 50)));
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);

  await choose(page, 'more', 'add a blank grid');
  await page.getByRole('group', { name: 'Map: Grid 2' }).waitFor();
  const shadeAtMiddle = () =>
    players
      .getByLabel('Map')
      .evaluate(
        (canvas) => canvas.getContext('2d').getImageData(canvas.width / 2 + 9, canvas.height / 2, 1, 1).data[0],
      );
  await expect.poll(shadeAtMiddle).toBeGreaterThan(100);
  await drag(page, await onMap(page, 20, 50), await onMap(page, 80, 50));
  await expect.poll(shadeAtMiddle).toBeLessThan(100);

  buildPage(ferry(FERRY.replace('Barrels', 'Casks')), file);
  await reload(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'save session')]);
  const elsewhere = await sit(page.url());
  const buffer = readFileSync(await download.path());
  await elsewhere.getByLabel('load session').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  for (const gm of [page, elsewhere]) {
    await gm.getByLabel('Which map').selectOption('Grid 2');
    await gm.locator('.outline-ink').waitFor({ state: 'attached' });
    await gm.getByLabel('Which map').selectOption('Map 1');
    await expect.poll(() => coloursOn(gm.getByRole('group', { name: 'Map: Map 1' }))).toEqual(['blue']);
  }
});
