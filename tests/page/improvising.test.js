import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { castellan, makeFolder } from '../support/command.js';
import { downloaded } from '../support/download.js';
import { coloursOn, paint } from '../support/pixels.js';
import { button, hp, isPressed, onMap, openPlayers, press, reload, useTable, wound } from '../support/table.js';

const sit = useTable();

const MILL = `---
title: The Mill
---

<!-- The miller did it. -->

### 1. Yard

> The wheel is still.

A sack holds 500 gp. The cart has **one** wheel.
`;

async function choose(page, command) {
  await press(page, 'more');
  await press(page, command);
}

async function fill(page, command, fields) {
  await choose(page, command);
  const dialog = page.getByRole('dialog');
  for (const [name, text] of Object.entries(fields))
    await dialog.getByRole('textbox', { name, exact: true }).fill(text);
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run("dialog[open]")')).violations.map(({ id }) => id)).toEqual([]);
  await press(dialog, 'save');
}

const paste = (page, picture) =>
  page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'cave.png', { type: 'image/png' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...picture],
  );

test('what is made up in play comes back in the folder, and the rebuilt page goes on with the game', async () => {
  const file = join(makeFolder(), 'mill.html');
  const page = await sit(buildPage({ 'mill.md': MILL }, file));
  const article = page.getByRole('article');
  await press(page, 'take 500 gp');
  await fill(page, 'correct the words', { 'wheel.': 'wheel, and 1d4 flat spares.' });
  await button(article, /1d4/).waitFor();

  await fill(page, 'add a room', { Name: 'Eel pit', 'Read aloud': 'Black water.', 'For you alone': 'It is 2d6 deep.' });
  await fill(page, 'add a creature', { Name: 'Eel', HP: '7', 'Attacks and abilities': 'Bites for 1d6.' });
  await wound(page, 'Eel 1', '3');
  await paste(
    page,
    paint((x) => (x < 50 ? 'blue' : 'magenta')),
  );
  await press(page, 'use as a map');
  await page.getByRole('group', { name: 'Map: Map 1' }).waitFor();
  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 15, 50)));
  await press(page, '2 Eel pit');
  await press(page, 'enter');
  await choose(page, 'day and hour');
  await press(page, 'morning');
  await page.getByText('Day 2, 06:00').first().waitFor();

  const saved = await downloaded(page, () => choose(page, 'save page'));
  const folder = join(makeFolder(), 'mill');
  const { status, stderr } = castellan(['import', saved, '-o', folder]);
  // A slow import also writes its progress there.
  expect(stderr).not.toMatch(/: (error|warning|note): /);
  expect(status).toBe(0);
  const text = readFileSync(join(folder, 'mill.md'), 'utf8');
  expect(text).toContain(MILL.slice(MILL.indexOf('<!--')).replace('** wheel.', '** wheel, and 1d4 flat spares.'));
  expect(text).toMatch(/### 2\. Eel pit\n\n> Black water\.[^]*name: Eel[^]*\n2: 1[45]/);
  buildPage(folder, file);
  await reload(page);

  const elsewhere = await sit(pathToFileURL(file).href);
  await elsewhere.getByLabel('load session').setInputFiles(saved);
  for (const gm of [page, elsewhere]) {
    await expect.poll(() => hp(gm, 'Eel 1')).toBe(4);
    await gm.getByText('Day 2, 06:00').first().waitFor();
    expect(await gm.getByRole('navigation', { name: 'Contents' }).getByText('Eel pit').count()).toBe(1);
    expect(await button(gm, /^Pin 2/).count()).toBe(1);
    expect(await gm.getByLabel('Which map').count()).toBe(0);
    await press(gm, /^1 Yard/);
    await expect.poll(() => isPressed(gm, 'take 500 gp')).toBe(true);
    await gm.getByRole('article').getByText('flat spares').waitFor();
    expect(await gm.getByLabel('Your additions').count()).toBe(0);
  }
  const players = await openPlayers(page);
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
  expect(await players.locator('[data-source]').count()).toBe(0);
});

test('an added room may not take another’s key', async () => {
  const page = await sit(buildPage({ 'mill.md': MILL }));
  await fill(page, 'add a room', { Name: 'Eel pit', Key: '1' });
  const key = page.getByRole('textbox', { name: 'Key' });
  expect(await key.evaluate((input) => input.validationMessage)).toBe('“1. Yard” has that key.');
  await key.fill('1b');
  await press(page, 'save');
  await page.getByRole('heading', { name: /Eel pit/ }).waitFor();
});
