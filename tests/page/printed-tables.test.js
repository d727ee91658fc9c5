import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { isPressed, logText, press, useTable } from '../support/table.js';

const sit = useTable();
const TEXT = `# Cellar

### 1. Stair

Listen for [[Noises]].

1. Knock
2. Wait

### 2. Vault

**Noises**

| d2 | Noise |
|---|---|
| 1 | Drip |
| 2 | Hum |
`;

test('a printed table is reached by its link, lights its row, and draws without repeats across a reload', async () => {
  const page = await sit(buildPage({ 'adventure.md': TEXT }));
  const lit = () => page.getByRole('main').locator('article [aria-current]').last().textContent();
  await press(page, 'roll d2 on this list');
  expect(await lit()).toMatch(/^(Knock|Wait)$/);

  await page.getByRole('link', { name: 'Noises' }).click();
  await press(page, 'no repeats');
  await press(page, 'Roll d2');
  const first = await lit();
  expect(await logText(page)).toContain(first);

  await page.reload();
  expect(await isPressed(page, 'no repeats')).toBe(true);
  await press(page, 'Roll d2');
  expect([first, await lit()].sort()).toEqual(['Drip', 'Hum']);
}, 30_000);
