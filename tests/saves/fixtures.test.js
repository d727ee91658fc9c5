// What each version stored opens whole. The files are never edited: a new version adds its own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { coloursOn } from '../support/pixels.js';
import { pageOf, releasedFile, releasedPageText, releasedText, sitAfterRelease } from '../support/release.js';
import { plantStorage } from '../support/storage.js';
import { button, hp, isPressed, logText, openPlayers, press, useTable } from '../support/table.js';
import { load, passTurns, reset, restore, restorePoints, turnIs } from './support.js';

const sit = useTable();
const address = buildPage(releasedFile('adventure'));
const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}.json`, import.meta.url), 'utf8');

async function expectSundaysGame(page) {
  const fight = page.getByRole('region', { name: 'Fight', exact: true });
  await fight.waitFor();
  await press(page, 'Turns');
  await turnIs(page, 3);
  await press(page, '4 Toll house');
  expect(await hp(page, 'Bailiff 1')).toBe(7);
  await press(page, '1 Lock gate');
  expect([await hp(fight, 'Eel 1'), await hp(fight, 'Eel 2')]).toEqual([7, 2]);
  expect([await isPressed(page, 'visited'), await isPressed(page, 'show players')]).toEqual([true, true]);
  expect(await page.getByPlaceholder('Your notes').inputValue()).toBe('The hatch is stiff.');
  expect(await button(page, 'Pin 3').count()).toBe(1);
  await press(page, 'earlier entries');
  expect((await logText(page)).match(/Entry \d+/g)).toHaveLength(130);

  const players = await openPlayers(page);
  await expect.poll(() => coloursOn(players)).toContain('cyan');
  await press(page, 'back to map');
  // The room and the stroke, without the magenta spot under the patch.
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'blue']);
  expect(await page.getByRole('alert').count()).toBe(0);
  return players;
}

async function expectWholeStorage(page, point) {
  const players = await expectSundaysGame(page);
  expect(await page.evaluate(() => ({ ...document.documentElement.dataset }))).toMatchObject({
    look: 'lamplight',
    theme: 'dark',
  });
  await press(page, 'screen');
  await press(page, 'one-inch squares');
  await expect.poll(() => page.getByLabel('diagonal').inputValue()).toBe('40');
  await page.keyboard.press('Escape');

  await press(page, 'Sunday');
  await press(page, 'play as First party');
  await turnIs(page, 1);
  await press(page, '2 Pump room');
  expect(await hp(page, 'Keeper 1')).toBe(8);
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
  await press(page, 'more');
  await press(page, 'use the last party');
  await page.getByText('Ida').first().waitFor();

  await restore(page, point);
  await turnIs(page, 5);
  expect(await logText(page)).toMatch('A false start.');
}

const measured = { screen: { width: 1280, height: 720 } };

test('the release’s storage: both parties, the game that was reset, and the GM’s preferences', async () => {
  await expectWholeStorage(await sitAfterRelease(sit, address, measured), 'before it was reset');
});

test('the restore point that is made at an upgrade brings back the game as the release left it', async () => {
  const page = await sitAfterRelease(sit, address);
  await reset(page);
  await restore(page, 'before the adventure was rebuilt');
  await expectSundaysGame(page);
});

test('storage with play of version 3, whose last act is only in an unload backup', async () => {
  const page = await sit(pageOf(''), measured);
  await plantStorage(page, fixture('storage-3'));
  await page.goto(address);
  await page.getByRole('log').getByText('The last act.').waitFor();
  await expectWholeStorage(page, 'before reset');
});

test.each([
  ['a session file', () => releasedText('session.castellan.json')],
  ['a saved page', releasedPageText],
  ['a session file of version 2', () => fixture('session-2')],
])('%s', async (_, text) => {
  const page = await sit(address);
  await load(page, text());
  await expectSundaysGame(page);
});

/** The release's own page, with no game inside it. */
const oldPage = pageOf(
  releasedPageText().replace(/<script type="application\/json" id="castellan-game">.*?<\/script>/s, ''),
);

async function passTurnsInFight(page, count) {
  await press(page, 'Turns');
  await passTurns(page, count);
}

test('a game that goes on in the release’s page is taken up again here', async () => {
  const page = await sitAfterRelease(sit, address);
  await passTurnsInFight(page, 0);
  await turnIs(page, 3);
  await page.goto(oldPage);
  await passTurnsInFight(page, 2);
  await page.goto(address);
  await passTurnsInFight(page, 0);
  await turnIs(page, 5);
});

test('where it has gone on in both pages, both games are kept', async () => {
  const page = await sitAfterRelease(sit, address);
  await passTurnsInFight(page, 1);
  await page.goto(oldPage);
  await passTurnsInFight(page, 0);
  await page.goto(address);
  expect((await restorePoints(page)).join()).not.toMatch('older page');

  await page.goto(oldPage);
  await passTurnsInFight(page, 3);
  await page.goto(address);
  await page.getByText('An older copy of this page has been played on too').waitFor();
  await passTurnsInFight(page, 0);
  await turnIs(page, 4);
  await restore(page, 'as an older page left it');
  await turnIs(page, 6);
});

test('a draft', async () => {
  const page = await sit(pageOf(''));
  await plantStorage(page, releasedText('draft.json'));
  await page.goto(new URL('../../dist/site/index.html#draft=1wa2e2yb1ffcx', import.meta.url).href);
  await page.getByRole('textbox', { name: 'Adventure text' }).press('ControlOrMeta+End');
  await page.getByRole('textbox', { name: 'Adventure text' }).getByText('The miller knows the way.').waitFor();
  const map = page.frameLocator('iframe').locator('.map-panel img').first();
  await expect.poll(() => map.evaluate((picture) => picture.naturalWidth)).toBe(400);
});
