// What an earlier version stored must open whole. These files are never edited: a new version adds its own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { keep } from '../support/keep.js';
import { button, hp, isPressed, logText, turn, useTable } from '../support/table.js';

const sit = useTable();
const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');

test('a game stored as version 1 opens whole', async () => {
  const stored = ['play', 'preparation', 'preferences'].map((kind) => [
    `castellan:${kind}:The Salt Keep`,
    fixture(`${kind}-1`),
  ]);
  const page = await sit(buildPage(keep()));
  await page.evaluate((records) => records.forEach(([key, text]) => localStorage.setItem(key, text)), stored);
  await page.reload();

  expect([await turn(page), await hp(page, 'Wolf 2'), await button(page, 'Pin 3').count()]).toEqual(['2', 2, 1]);
  for (const mark of ['visited', 'cleared', 'show players']) expect(await isPressed(page, mark)).toBe(true);
  expect(await logText(page)).toMatch('The lever is stuck.');
  expect(await page.locator('html').getAttribute('data-look')).toBe('ledger');
  expect(await page.getByRole('alert').count()).toBe(0);
});
