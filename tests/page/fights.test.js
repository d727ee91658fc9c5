import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { keep } from '../support/keep.js';
import { button, expectFocus, hp, logText, press, reload, useTable } from '../support/table.js';

const sit = useTable();
const example = buildPage('example');
const fightIn = (page) => page.getByRole('region', { name: 'Fight', exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

/** Types, then waits for the focus to come back to the fight. */
async function keys(page, ...presses) {
  for (const key of presses) await (/^[A-Z]\w/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
  await expect.poll(() => focused(page)).toMatch(/^pick /);
}

async function gather(page) {
  await press(page, 'more');
  await press(page, 'the party');
  await expectFocus(page.getByRole('dialog').getByRole('textbox').first());
  await page.keyboard.type('Ida, Bo, Merrow\nKit');
  await page.keyboard.press('Tab');
  await page.keyboard.type('6\n');
  await press(page, 'done');
}

/** What has to be scrolled in the tools column, in each look. */
const scrolling = (page) =>
  page.getByRole('complementary', { name: 'Tools' }).evaluate(async (column) => {
    const found = [];
    for (const look of ['ledger', 'lamplight', 'zine']) {
      document.documentElement.dataset.look = look;
      column.getBoundingClientRect();
      await document.fonts.ready;
      const boxes = [column, ...column.querySelectorAll('.tools, .roster')];
      found.push(
        ...boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => `${look} ${box.className}`),
      );
    }
    return found;
  });

test('a turn and a fight fit a laptop, and the fight is run by keyboard alone', async () => {
  const page = await sit(`${example}#at/8`);
  await gather(page);
  await press(page, '+ torch');
  await button(page, 'Torch').waitFor();
  expect(await scrolling(page)).toEqual([]);

  await keys(page, 'x');
  await page.keyboard.press('j');
  await page.getByRole('dialog').waitFor();
  await keys(page, 'rind brothers', 'Tab', '2', 'Enter');
  await keys(page, '3', 'Enter');
  await keys(page, 'ArrowDown', 'Space', 'ArrowDown', 'Space', '4', 'Enter');
  const mites = (scope) => Promise.all([1, 2, 3, 4].map((n) => hp(scope, `Cheese mite ${n}`)));
  await expect.poll(() => mites(fightIn(page))).toEqual([4, 1, 0, 4]);
  await expect.poll(() => mites(page.getByRole('article'))).toEqual([4, 1, 0, 4]);

  // The cursor has left the mite that fell.
  await expect.poll(() => focused(page)).toBe('pick Cheese mite 4');
  await page.keyboard.press('c');
  await expectFocus(page.getByRole('textbox', { name: 'condition' }));
  await keys(page, 'dazed 2', 'Enter');
  await keys(page, 'm');
  await expect.poll(() => logText(page)).toMatch(/Cheese mite morale (holds|breaks)/);
  expect(await scrolling(page)).toEqual([]);

  await keys(page, 'aa');
  await expect.poll(() => page.getByLabel('Round', { exact: true }).textContent()).toBe('2');
  await reload(page);
  await expect.poll(() => page.getByLabel('Round', { exact: true }).textContent()).toBe('2');
  await expect.poll(() => button(page, 'end dazed on Cheese mite 4').count()).toBe(1);
  await page.keyboard.press('Shift+X');
  await button(page, 'Next turn').waitFor();
  expect(await fightIn(page).count()).toBe(0);

  // With no fight to end, Shift+X is not X.
  const turn = page.getByLabel('Turn', { exact: true });
  const before = await turn.textContent();
  await page.keyboard.press('Shift+X');
  await page.keyboard.press('t');
  await expect.poll(() => turn.textContent()).not.toBe(before);
  expect(await fightIn(page).count()).toBe(0);
});

test('by touch, the last party comes to a new adventure and fights in it', async () => {
  const first = await sit(example, { hasTouch: true, viewport: { width: 1024, height: 768 } });
  await gather(first);
  const page = await first.context().newPage();
  await page.goto(`${buildPage(keep())}#at/1`);
  const tap = (scope, name) => button(scope, name).first().tap();
  // Nothing on the first page says when it has stored the party.
  async function offersParty() {
    await page.reload();
    await tap(page, 'more');
    await button(page, 'the party').waitFor();
    return button(page, 'use the last party').isVisible();
  }
  await expect.poll(offersParty).toBe(true);
  await tap(page, 'use the last party');
  await tap(page, 'fight');
  await tap(page, 'pick all: Foes');
  await page.getByRole('checkbox', { name: 'pick Kit' }).tap();
  await page.getByRole('textbox', { name: 'amount' }).fill('5');
  await tap(page, 'half');
  await expect
    .poll(() => Promise.all(['Wolf 1', 'Wolf 2', 'Kit'].map((name) => hp(fightIn(page), name))))
    .toEqual([5, 3, 4]);
});
