import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildPage, launch } from '../support/firefox.js';
import { keep } from '../support/keep.js';
import { coloursOn } from '../support/pixels.js';

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

test('the two windows play from disk, through a reload of each', async () => {
  const page = await browser.newPage();
  const press = async (name) =>
    (await page.waitForSelector(`::-p-xpath(//button[normalize-space()="${name}"])`)).click();
  await page.goto(buildPage(keep()));
  const before = await browser.pages();
  const opened = async () => (await browser.pages()).find((other) => !before.includes(other));
  await press('players');
  await expect.poll(opened).toBeDefined();
  const players = await opened();
  const words = () => players.evaluate(() => document.body.innerText);
  await expect.poll(words).toMatch(/Salt Keep/i);
  expect(await coloursOn(players)).toEqual([]);

  await press('show players');
  await press('Next turn');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await page.reload();
  await press('to players');
  await expect.poll(words).toMatch('Salt crusts');
  await players.reload();
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  expect(await page.$eval('[aria-label=Turn]', (counter) => counter.textContent)).toBe('1');
});
