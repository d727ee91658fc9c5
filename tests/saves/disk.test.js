// Play reaches the disk, or the page says that it doesn't.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { downloaded } from '../support/download.js';
import { chromiumPath } from '../support/installed-browsers.js';
import { KEEP, keep } from '../support/keep.js';
import { plantStorage, rewriteRecord, storedTexts, untilOnDisk } from '../support/storage.js';
import { button, isPressed, logText, press, turn, useTable } from '../support/table.js';
import { fromMenu, passTurns, reset, restore, restorePoints, turnIs } from './support.js';

const sit = useTable();
const address = buildPage(keep());
const withScript = (script) => ({ before: (context) => context.addInitScript(script) });

/** A browser with a profile on disk, in a process group of its own. */
async function startBrowser(profile) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const child = spawn(chromiumPath(), flags, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'exit');
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await ended;
  }
  onTestFinished(kill);
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\S+\s/);
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0]);
  const page = await browser.contexts()[0].newPage();
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(address);
  return { page, kill };
}

test.skipIf(process.platform === 'win32')('a browser that is killed has the last act', async () => {
  const profile = makeFolder();
  const first = await startBrowser(profile);
  await passTurns(first.page, 12);
  await untilOnDisk(first.page);
  await first.kill();
  const { page } = await startBrowser(profile);
  expect(await turn(page)).toBe('12');
  expect(await page.getByRole('alert').count()).toBe(0);
});

/** Runs in the page: from now on no write to the database ever ends. */
function stallWrites() {
  IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => new Promise(() => {}) }) });
}

test.each([
  ['localStorage', () => {}],
  [
    'a full localStorage',
    () => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  ],
])('a reload that outruns the database loses no act and no restore point, with %s', async (_, prepare) => {
  const page = await sit(address);
  await passTurns(page, 1);
  await untilOnDisk(page);
  await page.evaluate(prepare);
  await page.evaluate(stallWrites);
  await passTurns(page, 2);
  await reset(page);
  await passTurns(page, 1);
  await page.reload();
  expect(await turn(page)).toBe('1');
  await untilOnDisk(page);
  await restore(page, 'before reset');
  await turnIs(page, 3);
});

test('keys that are pressed while the save is loading count', async () => {
  const page = await sit(address);
  await passTurns(page, 2);
  await untilOnDisk(page);
  // A read waits behind another page's write.
  const other = await page.context().newPage();
  await other.goto(`${address}#player`);
  await other.evaluate(async () => {
    const opening = indexedDB.open('castellan-games');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => window.isDone || (store.count().onsuccess = hold);
    hold();
  });
  await page.reload();
  await page.keyboard.type('tnthe lever');
  expect(await button(page, 'Next turn').count()).toBe(0);
  await other.evaluate(() => (window.isDone = true));
  await turnIs(page, 3);
  await expect.poll(() => page.getByPlaceholder('Your notes').inputValue()).toBe('the lever');
});

test('it asks for persistent storage once there is play, and does not wait for the answer', async () => {
  const neverAnswer = () =>
    isSecureContext && (navigator.storage.persist = () => new Promise(() => (window.isAsked = true)));
  const page = await sit(address, withScript(neverAnswer));
  await turnIs(page, 0);
  expect(await page.evaluate(() => window.isAsked)).toBeUndefined();
  await passTurns(page, 1);
  expect(await page.evaluate(() => window.isAsked)).toBe(true);
  await page.reload();
  await turnIs(page, 1);
});

test('an act writes little of a long log, which can be downloaded and shortened', async () => {
  const page = await sit(address);
  const log = Array.from({ length: 5000 }, (_, at) => ({ kind: 'note', text: `Entry ${at}`, turn: 0, at }));
  const stored = JSON.stringify({ format: 'castellan-play', version: 1, data: { log } });
  await plantStorage(page, JSON.stringify({ localStorage: { 'castellan:play:The Salt Keep': stored } }));
  await page.reload();
  await passTurns(page, 1);
  await untilOnDisk(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = 0;
    IDBObjectStore.prototype.put = function (text, key) {
      window.written += text.length;
      return put.call(this, text, key);
    };
  });
  await press(page, '2d6+1');
  await untilOnDisk(page);
  expect(await page.evaluate(() => window.written)).toSatisfy((size) => size > 0 && size < 8000);

  await fromMenu(page, 'storage');
  const file = await downloaded(page, () => press(page, 'download and shorten the log'));
  expect(JSON.parse(readFileSync(file, 'utf8')).data.play.state.log.slice(0, 5000)).toMatchObject(log);
  await expect.poll(async () => (await storedTexts(page)).filter((text) => /castellan-log/.test(text))).toHaveLength(2);
});

test('with storage blocked the game goes on, under a warning that offers a file', async () => {
  function block() {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
    IDBFactory.prototype.open = deny;
  }
  const page = await sit(address, withScript(block));
  await passTurns(page, 1);
  expect(await turn(page)).toBe('1');
  expect(await page.getByRole('alert').textContent()).toMatch(/not being saved.*blocking storage/);
  const file = await downloaded(page, () => press(page.getByRole('alert'), 'save session'));
  expect(readFileSync(file, 'utf8')).toMatch('"turn":1');
});

test('play that began while the database could not be read never replaces the stored game', async () => {
  function failAtWill() {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...what) {
      if (sessionStorage.isFailing) throw new DOMException('Lost', 'UnknownError');
      return open.apply(this, what);
    };
  }
  const page = await sit(address, withScript(failAtWill));
  await passTurns(page, 5);
  await untilOnDisk(page);
  await page.evaluate(() => (sessionStorage.isFailing = 'yes'));
  await page.reload();
  await page.getByText('not being saved').waitFor();
  await passTurns(page, 1);
  await page.evaluate(() => sessionStorage.removeItem('isFailing'));
  await passTurns(page, 1);
  await turnIs(page, 5);
  await page.getByText('kept among the restore points').waitFor();
  expect(await restorePoints(page)).toEqual(['Turn 2, play that could not be saved at the time']);
});

test('when the browser’s data is cleared under an open page, the next act stores the whole game again', async () => {
  const page = await sit(address);
  await fromMenu(page, 'switch party');
  await page.keyboard.type('Sunday\n');
  await passTurns(page, 1);
  await untilOnDisk(page);
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('castellan-games').onsuccess = done)));
  await passTurns(page, 1);
  await untilOnDisk(page);
  await page.reload();
  await turnIs(page, 2);
  await button(page, 'Sunday').waitFor();
});

test('a store that is nearly full says so while it still saves', async () => {
  const nearlyFull = () =>
    isSecureContext && (navigator.storage.estimate = async () => ({ quota: 1e9, usage: 1e9 - 1e5 }));
  const page = await sit(address, withScript(nearlyFull));
  await page.getByText(/nearly full.*still being saved.*other pages’ data/).waitFor();
  await passTurns(page, 1);
  await page.reload();
  await turnIs(page, 1);
});

test('a full store names what fills it, and saving goes on once that is removed', async () => {
  const page = await sit(
    buildPage(keep(KEEP.replace('The Salt Keep', 'The Mill').replace(/###[^]*/, '### 1. Race\nEels.'))),
  );
  await passTurns(page, 1);
  await page.getByLabel('Note', { exact: true }).fill(crypto.getRandomValues(new Uint32Array(16_000)).join(' '));
  await page.keyboard.press('Enter');
  await untilOnDisk(page);
  // While the other adventure is there, every write fails as it does on a full disk.
  await page.addInitScript(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let isFull = !localStorage.isFreed;
    IDBObjectStore.prototype.put = function (...what) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, what);
    };
    IDBObjectStore.prototype.delete = function (key) {
      if (key[0] === 'The Mill') isFull = !(localStorage.isFreed = true);
      return remove.call(this, key);
    };
  });
  await page.goto(address);
  await press(page, '2d6+1');
  await page.getByText(/storage is full.*the games of “The Mill” \(1\d\d KB\)/).waitFor();
  await press(page, 'free some room');
  const file = await downloaded(page, () => press(page, 'download the games of The Mill'));
  expect(JSON.parse(readFileSync(file, 'utf8')).data).toMatchObject({
    adventure: 'The Mill',
    play: { state: { turn: 1 } },
  });
  await press(page, 'remove the games of The Mill');
  await press(page, 'yes, remove the games of The Mill');
  await page.getByText('not being saved').waitFor({ state: 'detached' });
  await untilOnDisk(page);
  await page.reload();
  expect(await logText(page)).toMatch('2d6+1');
});

test.each([
  ['cut short', '{"format":"castellan-play","version":1,"data":{"turn":"ten"'],
  ['with a bad value', '{"format":"castellan-play","version":1,"data":{"turn":"ten"}}'],
])('a save that is %s is set aside, and the page says so', async (_, text) => {
  const page = await sit(address);
  await passTurns(page, 3);
  await rewriteRecord(page, '/play', () => text);
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch('damaged');
  await passTurns(page, 1);
  expect(await storedTexts(page)).toContain(text);
  await page.reload();
  expect(await turn(page)).toBe('1');
});

test('one bad value costs only itself, and blanks the screen in case it hid something', async () => {
  const page = await sit(address);
  await passTurns(page, 1);
  await press(page, 'show players');
  await rewriteRecord(page, '/play', (text) => text.replace('"fog":[', '"fog":[{"map":1},'));
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch('all that could be read');
  expect([await turn(page), await isPressed(page, 'show players')]).toEqual(['1', true]);
  expect(await button(page, 'unblank').count()).toBe(1);
});

test('a newer Castellan’s save stays in its place, and this page keeps a game beside it', async () => {
  const page = await sit(address);
  await passTurns(page, 3);
  let stored;
  await rewriteRecord(page, '/play', (text) => (stored = text).replace(/"version":\d+/, '"version":99'));
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch('newer Castellan');
  await passTurns(page, 1);
  await page.reload();
  expect(await turn(page)).toBe('1');
  expect(await storedTexts(page)).toContain(stored.replace(/"version":\d+/, '"version":99'));
});

test('a field that this page does not know is saved again, and goes into a session file', async () => {
  const page = await sit(address);
  await passTurns(page, 1);
  await rewriteRecord(page, '/play', (text) => text.replace('"data":{', '"data":{"weather":"sleet",'));
  await page.reload();
  await passTurns(page, 1);
  await page.reload();
  const file = await downloaded(page, () => press(page, 'save session'));
  expect(JSON.parse(readFileSync(file, 'utf8')).data.play.state).toMatchObject({ turn: 2, weather: 'sleet' });
});
