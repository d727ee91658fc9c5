import { expect, onTestFinished, test } from 'vitest';
import { FROM_DISK } from '../site/visit.js';
import { launch } from '../support/firefox.js';

const press = (page, label) => page.locator(`::-p-xpath(//button[normalize-space()="${label}"])`).click();

async function windowOpenedBy(page, label) {
  const before = await page.browser().pages();
  const opened = async () => (await page.browser().pages()).find((other) => !before.includes(other));
  await press(page, label);
  await expect.poll(opened).toBeDefined();
  return opened();
}

// A window that is still loading has no document to ask.
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent).catch(() => '');

test('Play now, from disk, keeps its game and reaches the players', async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const home = await browser.newPage();
  await home.goto(FROM_DISK);
  await press(home, 'Try the example');
  const game = await windowOpenedBy(home, 'Play now');
  const turn = () => textOf(game, '[aria-label="Turn"]');
  await expect.poll(turn).toBe('0');
  await press(game, 'Next turn');
  await expect.poll(turn).toBe('1');
  await game.reload();
  await expect.poll(turn).toBe('1');

  const players = await windowOpenedBy(game, 'players');
  const title = await textOf(home, '[aria-label="Your page"] h2');
  await expect.poll(() => textOf(players, '#castellan')).toContain(title);
  expect(await textOf(players, '#castellan')).not.toContain('Next turn');
});
