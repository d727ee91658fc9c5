import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { downloaded } from '../support/download.js';
import { KEEP, keep } from '../support/keep.js';
import { coloursOn } from '../support/pixels.js';
import { button, hp, isPressed, logText, onMap, openPlayers, press, turn, useTable, wound } from '../support/table.js';

const sit = useTable();
const address = buildPage(keep());
const PLAY = 'castellan:play:The Salt Keep';

/** Leaves room for this many characters. */
const fillStorage = (page, room) =>
  page.evaluate((room) => {
    if (room) localStorage.setItem('room', 'x'.repeat(room));
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem('room');
  }, room);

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

test('one bad value costs only itself, and blanks the screen in case it hid something', async () => {
  const page = await sit(address);
  await press(page, 'Next turn');
  await press(page, 'show players');
  await page.evaluate((key) => (localStorage[key] = localStorage[key].replace('"fog":[', '"fog":[{"map":1},')), PLAY);
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch('all that could be read');
  expect([await turn(page), await isPressed(page, 'show players')]).toEqual(['1', true]);
  expect(await button(page, 'unblank').count()).toBe(1);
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

test('with storage full the warning offers a file, the last save stays whole, and saving resumes when there is room again', async () => {
  const page = await sit(address);
  await press(page, 'Next turn');
  await fillStorage(page, 0);
  await press(page, '2d6+1');
  expect(await page.getByRole('alert').first().textContent()).toMatch('not being saved');
  const file = await downloaded(page, () => press(page.getByRole('alert'), 'save session'));
  expect(readFileSync(file, 'utf8')).toMatch('2d6+1');
  expect(JSON.parse(await page.evaluate((key) => localStorage[key], PLAY)).data).toMatchObject({ turn: 1, log: [] });
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await press(page, 'Next turn');
  await expect.poll(() => page.getByText('not being saved').count()).toBe(0);
  await page.reload();
  expect(await logText(page)).toMatch('2d6+1');
});

test('a rebuild says what changed, and a new title offers the old game', async () => {
  const file = join(makeFolder(), 'keep.html');
  const page = await sit(buildPage(keep(), file));
  await wound(page, 'Wolf 2', '3');
  buildPage(keep(KEEP.replace('Salt Keep', 'Salt Fort').replace('1. Gate', '7. Gate')), file);
  await page.reload();
  await press(page, 'bring it over');
  await page.getByText('area 1 is now area 7, progress kept').waitFor();
  await page.reload();
  await press(page, '7 Gate');
  expect([await hp(page, 'Wolf 2'), await page.getByText('progress kept').count()]).toEqual([2, 0]);
});

test('an act rewrites little of a long log, and a log that nears the limit says so', async () => {
  const page = await sit(address);
  const log = Array.from({ length: 5000 }, (_, at) => ({ kind: 'note', text: `Entry ${at}`, turn: 0, at }));
  const stored = JSON.stringify({ format: 'castellan-play', version: 1, data: { log } });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PLAY, stored]);
  await page.reload();
  await press(page, 'Next turn');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.written = 0;
    Storage.prototype.setItem = function (key, text) {
      window.written += text.length;
      setItem.call(this, key, text);
    };
  });
  await press(page, '2d6+1');
  expect(await page.evaluate(() => window.written)).toBeLessThan(5000);

  await fillStorage(page, 100_000);
  await page.reload();
  await page.getByRole('alert').getByText('nearly full').waitFor();
  const file = await downloaded(page, () => press(page, 'download and shorten the log'));
  expect(JSON.parse(readFileSync(file, 'utf8')).data.play.state.log.slice(0, 5000)).toEqual(log);
  await page.getByRole('alert').waitFor({ state: 'detached' });
});
