// The page opens quietly, and says what to do first.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { ROOT } from '../support/command.js';
import { button, openPlayers, press, reload, useTable } from '../support/table.js';

const sit = useTable();
const example = buildPage(join(ROOT, 'example'));

/** Those round the text: the adventure's own words, contents, pins and clock boxes are left out. */
const controlsOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, input, select, textarea, a[href], summary')]
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .filter((one) => !one.closest('.prose, nav, .clock-boxes, [aria-label^="Pin "], [type=file]'))
      .map((one) => one.ariaLabel ?? one.textContent),
  );

test('the example opens with at most 44 controls, the brief’s among them, and a plainer adventure with fewer', async () => {
  const page = await sit(example);
  await button(page, 'Pin 1').waitFor();
  const controls = await controlsOn(page);
  expect(controls, controls.join(', ')).toSatisfy(({ length }) => length <= 44);
  const brief = 'players,look,theme,reset,prev,next,open areas,paint fog,place pins,fog all,copy pins,back to map';
  const more = 'clear text,Next turn,check wandering,turn -1,+ torch,Start session,save session';
  expect(controls).toEqual(expect.arrayContaining(`${brief},${more}`.split(',')));
  expect(await page.getByLabel('load session').count()).toBe(1);

  const plain = await sit(buildPage({ 'hut.md': '# Hut\n\nOld.\n\n### 1. Door\n\nShut.\n' }));
  expect((await controlsOn(plain)).length).toBeLessThan(30);
});

test('the first opening gives three hints, which are ticked off and never come back', async () => {
  const page = await sit(example);
  const hints = page.getByRole('region', { name: 'First steps' });
  expect(await hints.getByRole('listitem').count()).toBe(3);
  await openPlayers(page);
  await press(page, 'Pin 1');
  await expect.poll(() => hints.locator('[data-done=true]').count()).toBe(2);
  await press(page, 'enter');
  await hints.waitFor({ state: 'detached' });
  await press(page, 'reset');
  await press(page, 'yes, reset');
  await reload(page);
  await press(page, 'shortcuts');
  await page.getByRole('dialog').getByText('The party walks in').waitFor();
  expect(await hints.count()).toBe(0);
});

test('on a tablet the party is in view beside the tools and beside the map', async () => {
  const page = await sit(example, { viewport: { width: 820, height: 1180 } });
  for (const name of ['more', 'the party']) await press(page, name);
  await page.keyboard.type('Ana, Bo\n');
  await press(page, 'done');
  for (const side of ['tools', 'map']) {
    await press(page, side);
    await page.getByRole('list', { name: 'Marching order' }).getByText('Ana').waitFor();
  }
});
