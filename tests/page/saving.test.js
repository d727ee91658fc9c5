import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { KEEP, keep } from '../support/keep.js';
import { coloursOn } from '../support/pixels.js';
import { button, hp, isPressed, logText, onMap, openPlayers, press, turn, useTable, wound } from '../support/table.js';

const sit = useTable();
const address = buildPage(keep());
const PLAY = 'castellan:play:The Salt Keep';

test('damage, fog and visits stay put when a room and a monster are inserted above them', async () => {
  const file = join(makeFolder(), 'keep.html');
  const page = await sit(buildPage(keep(), file));
  await wound(page, 'Wolf 2', '3');
  await press(page, 'visited');
  await press(page, 'show players');

  const edited = KEEP.replace(
    '### 1. Gate',
    '### 0. Road\n\n**2 wolves** (HP 7, 5)\n\n### 1. Gate\n\nA **rat** (HP 8).',
  );
  buildPage(keep(edited), file);
  await page.reload();
  await press(page, '1 Gate');
  expect([await hp(page, 'Rat 1'), await hp(page, 'Wolf 1'), await hp(page, 'Wolf 2')]).toEqual([8, 7, 2]);
  expect([await isPressed(page, 'visited'), await isPressed(page, 'show players')]).toEqual([true, true]);
  await press(page, '0 Road');
  expect([await hp(page, 'Wolf 2'), await isPressed(page, 'visited')]).toEqual([5, false]);
  const players = await openPlayers(page);
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
});

test('HP given as dice are rolled once', async () => {
  const page = await sit(buildPage(keep(KEEP.replace('1d6+10', '1d100000+10'))));
  await press(page, 'next');
  const rolled = await hp(page, 'Rat 1');
  await page.reload();
  expect(rolled).toBeGreaterThan(10);
  expect(await hp(page, 'Rat 1')).toBe(rolled);
});

test('reset asks first, clears play and keeps placed pins', async () => {
  const page = await sit(address);
  await press(page, 'Next turn');
  await press(page, '3 Well');
  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 50, 20)));
  await press(page, 'reset');
  await press(page, 'cancel');
  expect(await turn(page)).toBe('1');
  await press(page, 'reset');
  await press(page, 'yes, reset');
  await page.reload();
  expect([await turn(page), await logText(page), await button(page, 'Pin 3').count()]).toEqual(['0', '', 1]);
});

test.each([
  ['damaged', '{"format":"castellan-play","version":1,"data":{"turn":"ten"'],
  ['damaged', '{"format":"castellan-play","version":1,"data":{"turn":"ten"}}'],
  ['newer', '{"format":"castellan-play","version":99,"data":{}}'],
])('a %s save is set aside and the page says so', async (fault, text) => {
  const page = await sit(address);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [PLAY, text]);
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch(fault);
  await press(page, 'Next turn');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  await page.reload();
  expect(await turn(page)).toBe('1');
});

test('with storage blocked the game goes on under a warning', async () => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const page = await sit(address, { before: (context) => context.addInitScript(block) });
  await press(page, 'Next turn');
  expect(await turn(page)).toBe('1');
  expect(await page.getByRole('alert').textContent()).toMatch('not being saved');
});

test('with storage full the warning shows, and goes when there is room again', async () => {
  const page = await sit(address);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(page, '2d6+1');
  expect(await page.getByRole('alert').first().textContent()).toMatch('not being saved');
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await press(page, 'Next turn');
  await expect.poll(() => page.getByText('not being saved').count()).toBe(0);
  await page.reload();
  expect(await logText(page)).toMatch('2d6+1');
});
