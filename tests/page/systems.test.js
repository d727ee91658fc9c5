import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { button, hp, logText, openPlayers, press, reload, turn, useTable, wound } from '../support/table.js';
import { WYRM } from '../support/wyrm.js';

const sit = useTable();
const mere = buildPage({
  'mere.md': `---\ntitle: The Mere\nsystem: 5e\nrest_every: 1\n---\n\n### 1. Den\n\nThe **silt wyrm** is fed by three **mud priests**.\n\n## Monsters\n\n${WYRM}`,
});

test('a 5e fight: uses, named rolls, names with no stats, and what outlasts it', async () => {
  const page = await sit(`${mere}#at/1`, { hasTouch: true });
  const fight = page.getByRole('region', { name: 'Fight', exact: true });
  const expectLog = (text) => expect.poll(() => logText(page)).toMatch(text);
  await button(page, 'Turns').waitFor();
  expect(await button(page, 'Next turn').count()).toBe(0);
  await press(page, 'more');
  await press(page, 'the party');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ana, Bo');
  await page.getByRole('textbox', { name: 'HP', exact: true }).fill('5/12');
  await press(page, 'done');
  await expect.poll(() => button(page, 'Bo HP').textContent()).toBe('5/12');

  await press(page, 'fight');
  // Before the priests join: if one outrolled the leader, the turn would no longer follow a typed number.
  await fight.getByLabel('Silt Wyrm 1 initiative').fill('30');
  await page.keyboard.press('Enter');
  await press(fight, '+ 3 × Mud priest');
  await fight.getByLabel('HP of each Mud priest').fill('4');
  await press(fight, 'set');
  await expect.poll(() => hp(fight, 'Mud priest 3')).toBe(4);
  await press(fight, 'Silt Wyrm 1 Shrug');
  await expectLog('Silt Wyrm 1: 2 → 1 Shrug');

  // Its attack is in sight without scrolling, and the players see the number alone.
  const bite = button(page.getByRole('region', { name: 'Silt Wyrm stat block' }), '+8');
  const box = await bite.boundingBox();
  expect(box.y + box.height).toBeLessThan(768);
  const players = await openPlayers(page);
  await bite.click();
  await page.keyboard.press('Shift+D');
  await expectLog(/Silt Wyrm 1: Bite \+8 → \d+/);
  await players.getByText('Rolled').waitFor();
  expect(await players.locator('body').innerText()).not.toMatch(/Wyrm|Bite/);

  // The second blow lands on the next who stands.
  await fight.getByLabel('pick Mud priest 1').check();
  for (const fallen of [1, 2]) {
    await fight.getByLabel('amount').fill('9');
    await press(fight, 'hit');
    await expectLog(`Mud priest ${fallen} is down`);
  }
  await fight.getByLabel('pick Ana').check();
  await press(fight, 'condition');
  await press(page, 'poisoned');
  await press(page, 'end the fight');
  await wound(page, 'Ana', '=14');
  await reload(page);
  await button(page, 'end poisoned on Ana').waitFor();
  expect(await button(page, 'Ana HP').textContent()).toBe('12/12 +2');
  await page.setViewportSize({ width: 390, height: 800 });
  const size = await page
    .getByText('/12')
    .first()
    .evaluate((small) => parseFloat(getComputedStyle(small).fontSize));
  expect(size).toBeGreaterThanOrEqual(12);
  await page.setViewportSize({ width: 1366, height: 768 });

  await press(page, 'more');
  await press(page, 'game system');
  await press(page, 'old-school');
  await press(page, 'done');
  await press(page, 'Next turn');
  await press(page, 'Next turn');
  await expect.poll(() => turn(page)).toBe('2');
  await button(page, 'rest').waitFor();
  expect(await page.getByText(/rest in/).count()).toBe(0);

  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('Ana');
  await page.getByRole('option', { name: /Ana character/ }).click();
  await page.getByRole('dialog', { name: 'The party' }).waitFor();
});
