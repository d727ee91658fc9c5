// Takes the pictures in shots/ from the example, played in a real browser.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPage, launch } from './support/browser.js';
import { ROOT } from './support/command.js';
import { buildUntracedPage } from './support/library-page.js';

const browser = await launch();
const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
// Fixed dice and a fixed clock, so that the pictures change only when the product does.
await context.addInitScript(() => {
  let state = 20;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
});
await context.clock.setFixedTime(1e12);
const page = await context.newPage();
await page.goto(buildPage(join(ROOT, 'example')));

async function press(...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}
async function shoot(name, target) {
  await page.mouse.move(700, 10);
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForTimeout(400);
  await target.screenshot({ path: join(ROOT, 'shots', `${name}.png`) });
}

const [players] = await Promise.all([context.waitForEvent('page'), press('players')]);
await players.setViewportSize({ width: 1280, height: 720 });
await press('Start session', '+ torch', 'Pin 2', 'visited', 'show players', 'Pin 1', 'visited', 'show players');
await context.clock.setFixedTime(1e12 + 1_307_000);
await press('to players', 'Next turn', 'Next turn', 'Next turn', 'The moon waxes 2 of 6', 'Rind brother 2 HP');
await page.keyboard.type('3\n');

await shoot('area', page.getByRole('main'));
await shoot('player-screen', players);
await shoot('map', page.locator('.map-panel'));
await shoot('turns', page.locator('.panel', { has: page.getByLabel('Turn', { exact: true }) }));
await press('3 rind brothers');
await shoot('statblock', page.locator('.tray'));
await shoot('layout', page);

await page.keyboard.press('Escape');
await press('more', 'the party');
for (const [name, hp, ac] of [
  ['Fighter', 9, 15],
  ['Thief', 5, 12],
  ['Cleric', 7, 14],
]) {
  for (const typed of [name, hp]) {
    await page.keyboard.type(String(typed));
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type(`${ac}\n`);
}
await press('done', 'fight', 'place on map', 'Thief HP');
await page.keyboard.type('2\n');
await shoot('fight', page);

// The example's rooms have their shapes already, so a copy is left with only its pins.
const files = readdirSync(join(ROOT, 'example'), { recursive: true })
  .filter((path) => path.includes('.'))
  .map((path) => [path, readFileSync(join(ROOT, 'example', path), 'utf8').replace(/^(\d+: [\d., ]+) \|.*/gm, '$1')]);
await players.close();
await press('reset', 'yes, reset');
await page.goto(await buildUntracedPage(Object.fromEntries(files)));
await press('map tools', 'trace all', 'large');
await page
  .getByText(/\d+ traced/)
  .first()
  .waitFor();
await shoot('traced', page.locator('.map-panel'));

await page.goto(new URL('../dist/site/index.html', import.meta.url).href);
await press('Try the example', 'Edit');
await page.frameLocator('iframe').getByRole('button', { name: 'next', exact: true }).click();
await shoot('editor', page);
await browser.close();
