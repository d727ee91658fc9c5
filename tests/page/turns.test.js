import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { KEEP, keep } from '../support/keep.js';
import { button, logText, openPlayers, press, reload, useTable } from '../support/table.js';

const sit = useTable();
const STEPS =
  '\n```procedure\nname: Delve\n- Move.\n- every 2: Lose 1d4 oil.\n```\n```procedure\neach: round\n- Declare spells.\n```\n';
const address = buildPage(keep(KEEP.replace('Lantern 24', 'Lantern 60m') + STEPS));
const MINUTE = 60_000;

async function fill(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

test('a real-time light and the timer keep time through sleep and reload, on both screens', async () => {
  const start = Date.now();
  const page = await sit(address, { before: (context) => context.clock.setFixedTime(start) });
  const wakeAfter = (minutes) => page.clock.setFixedTime(start + minutes * MINUTE);
  const players = await openPlayers(page);
  for (const name of ['Start session', '+ lantern', 'Lantern', 'show to players', 'Alarm', 'show to players'])
    await press(page, name);
  await expect.poll(() => players.getByRole('list').innerText()).toMatch(/^Lantern\s+(1:00|60):00\s+Alarm/);
  await wakeAfter(25);
  await reload(page);
  await expect.poll(() => page.getByRole('timer').textContent()).toBe('25:00');
  await expect.poll(() => players.getByRole('list').innerText()).toMatch(/^Lantern\s+35:00\s+Alarm\s+0\/4$/);

  await press(page, 'Turns');
  await wakeAfter(61);
  await page.getByRole('alert').getByText('Lantern burns out.').waitFor();
  await expect.poll(() => logText(page)).toMatch('burns out');
  expect((await logText(page)).match(/burns out/g)).toHaveLength(1);
  await page.keyboard.press('b');
  await players.getByRole('list').waitFor({ state: 'detached' });
});

test('the GM changes the rules, steps through a turn and a round, and nothing needs scrolling', async () => {
  const page = await sit(address);
  await press(page, 'options');
  await press(page, 'house rules');
  await fill(page, 'Torch lasts', '2');
  await press(page, 'done');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await reload(page);
  for (const name of ['+ torch', '+ torch', 'options', 'add effect']) await press(page, name);
  await fill(page, 'Name', 'Spell');
  await press(page, 'Spell');
  // Pressing elsewhere closes the menu, and keeps what was typed.
  await page.getByLabel('Name', { exact: true }).fill('Haste');
  for (const name of ['Next turn', 'Next turn', 'next step', 'roll reaction']) await press(page, name);
  await page.getByText('Torch burns out (×2).').waitFor();
  await button(page, 'remove Haste').waitFor();
  await expect
    .poll(() => page.getByRole('group', { name: 'Delve' }).innerText())
    .toMatch(/2\/2\s+Lose 1d4 → [1-4] oil/);
  const look = () => page.locator('html').getAttribute('data-look');
  for (let looks = 0; looks < 3; looks++) {
    const overflow = (next) => next.closest('.tools').scrollHeight - next.closest('.tools').clientHeight;
    expect(await button(page, 'Next turn').evaluate(overflow)).toBe(0);
    const before = await look();
    await press(page, 'look');
    await expect.poll(look).not.toBe(before);
  }
  await page.keyboard.press('x');
  await expect.poll(() => page.getByRole('group', { name: 'Each round' }).innerText()).toMatch(/Declare spells/);
});
