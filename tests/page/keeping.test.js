import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fromMenu, load, restore, turnIs } from '../saves/support.js';
import { buildPage } from '../support/browser.js';
import { downloaded } from '../support/download.js';
import { KEEP, keep } from '../support/keep.js';
import { coloursOn, paint } from '../support/pixels.js';
import { storedTexts } from '../support/storage.js';
import { button, hp, logText, onMap, openPlayers, press, turn, useTable, wound } from '../support/table.js';

const sit = useTable();
const address = buildPage(keep());

const drop = (page, bytes, type) =>
  page.evaluate(
    ([bytes, type]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped', { type }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [[...bytes], type],
  );

test('a session file carries the game to another browser, and undo takes back loading and reset', async () => {
  const home = await sit(address);
  await wound(home, 'Wolf 2', '3');
  await press(home, 'Next turn');
  await drop(
    home,
    paint(() => 'cyan'),
    'image/png',
  );
  await press(home, 'show this picture');
  const text = readFileSync(await downloaded(home, () => press(home, 'save session')), 'utf8');

  const away = await sit(address);
  for (const [bad, why] of [
    [text.slice(0, 200), 'damaged'],
    [text.replace(/"version":\d+/, '"version":99'), 'newer'],
    [text.replaceAll('The Salt Keep', 'The Mill'), 'another adventure, “The Mill”'],
  ]) {
    await load(away, bad);
    await away.getByRole('alert').getByText(why).waitFor();
  }
  expect(await turn(away)).toBe('0');
  await load(away, text);
  await turnIs(away, 1);
  await away.keyboard.press('Control+z');
  await away.getByText('Undid load session').waitFor();
  expect([await turn(away), await hp(away, 'Wolf 2')]).toEqual(['0', 5]);
  await drop(away, Buffer.from(text), 'application/json');
  await turnIs(away, 1);
  await away.reload();
  expect(await hp(away, 'Wolf 2')).toBe(2);
  const players = await openPlayers(away);
  await expect.poll(() => coloursOn(players)).toEqual(['cyan']);

  await press(away, 'reset');
  await press(away, 'yes, reset');
  await press(away, 'undo');
  await away.getByLabel('Note', { exact: true }).pressSequentially('typo');
  await away.keyboard.press('Control+z');
  expect(await turn(away)).toBe('1');
  await press(away, 'redo');
  await away.reload();
  await turnIs(away, 0);
  await restore(away, 'before reset');
  await turnIs(away, 1);
});

test('a saved page carries the game, can be saved again, and never costs a browser its own game', async () => {
  async function savePage(page) {
    const file = await downloaded(page, () => fromMenu(page, 'save page'));
    return pathToFileURL(file).href;
  }
  const home = await sit(address);
  await home.getByLabel('Note', { exact: true }).fill('</script><!-- SECRET note');
  await home.keyboard.press('Enter');
  await press(home, 'show players');
  const away = await sit(await savePage(home));
  await away.getByRole('log').getByText('</script><!-- SECRET note').waitFor();
  await press(away, 'Next turn');
  await away.reload();
  const players = await openPlayers(away);
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  expect(await players.content()).not.toMatch('SECRET');
  expect([await turn(away), await away.getByRole('alert').count()]).toEqual(['1', 0]);

  const again = await savePage(away);
  await home.getByLabel('load session').setInputFiles(fileURLToPath(again));
  await turnIs(home, 1);
  await press(home, 'undo');
  await home.goto(again);
  await press(home, 'use the page’s game');
  await turnIs(home, 1);
  await press(home, 'First party');
  await press(home, 'play as First party (this browser)');
  await turnIs(home, 0);
  expect(await logText(home)).toMatch('SECRET note');
});

test('parties keep their own games and share pins, and a stroke outlasts a reload', async () => {
  const page = await sit(address);
  await press(page, 'Next turn');
  const unprepared = readFileSync(await downloaded(page, () => press(page, 'save session')), 'utf8');
  await press(page, '3 Well');
  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 50, 20)));
  await load(page, unprepared);
  await page.getByText('Loaded the game').waitFor();
  await fromMenu(page, 'switch party');
  await page.keyboard.type('Sunday\n');
  await press(page, 'paint fog');
  await page.mouse.move(...(await onMap(page, 70, 80)));
  await page.mouse.down();
  await page.mouse.move(...(await onMap(page, 90, 80)));
  await page.mouse.up();
  await page.reload();
  expect([await turn(page), await button(page, 'Pin 3').count()]).toEqual(['0', 1]);
  const players = await openPlayers(page);
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
  await press(page, 'Sunday');
  await press(page, 'play as First party');
  await turnIs(page, 1);
  await expect.poll(() => coloursOn(players)).toEqual([]);

  // Behind a frozen or blank screen, another game arrives unseen.
  const preview = page.getByRole('complementary', { name: 'Tools' });
  await page.keyboard.press('f');
  await press(page, 'First party');
  await press(page, 'play as Sunday');
  await preview.getByText(/^blank/i).waitFor();
  await page.keyboard.press('b');
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
});

test('a second tab reads along until it takes over, and only the live tab feeds the players', async () => {
  const first = await sit(address);
  const players = await openPlayers(first);
  const second = await first.context().newPage();
  await second.goto(address);
  await button(second, 'take over').waitFor();
  await press(second, 'show players');
  await second.getByText('Nothing was changed').waitFor();
  await second.getByPlaceholder('Your notes').pressSequentially('lost');
  await second.getByLabel('Note', { exact: true }).pressSequentially('lost');
  expect(await second.getByRole('textbox').evaluateAll((fields) => fields.map(({ value }) => value))).toEqual(['', '']);
  await press(second, 'search');
  await second.keyboard.type('wolf');
  expect(await second.getByRole('combobox').inputValue()).toBe('wolf');
  await second.keyboard.press('Escape');
  await press(first, 'Next turn');
  await turnIs(second, 1);

  await press(second, 'take over');
  await button(first, 'take over').waitFor();
  await press(first, 'Next turn');
  await press(second, 'Next turn');
  await press(second, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await second.close();
  await button(first, 'take over').waitFor({ state: 'detached' });
  await press(first, 'Next turn');
  await turnIs(first, 3);
});

test('a rebuild is told forwards in the new tab, and not backwards in the old one', async () => {
  const old = await sit(address);
  await press(old, 'Next turn');
  const rebuilt = await old.context().newPage();
  await rebuilt.goto(buildPage(keep(KEEP.replace('3. Well', '4. Well'))));
  await press(rebuilt, 'take over');
  await rebuilt.getByText('area 3 is now area 4').waitFor();
  await press(rebuilt, 'Next turn');
  await turnIs(old, 2);
  await rebuilt.close();
  const notice = old.getByRole('status').filter({ hasText: 'The adventure has changed' });
  expect(await notice.textContent()).toMatch(/changed: another tab has played a different build[^;]*$/);
});

test('what a rebuild left in doubt is told at each opening, until it is dismissed', async () => {
  const page = await sit(address);
  await wound(page, 'Wolf 2', '3');
  await page.goto(buildPage(keep(KEEP.replace(/\*\*2 wolves\*\* \(HP 7, 5\)/, '**1 wolf** (HP 7)'))));
  const doubt = page.getByText(/in area 1 reduced in number, wounds kept/);
  await doubt.waitFor();
  await page.reload();
  await doubt.waitFor();
  await press(page.getByRole('status').filter({ has: doubt }), 'dismiss');
  await page.reload();
  await turnIs(page, 0);
  expect(await doubt.count()).toBe(0);
});

test('without Web Locks the newest tab plays, and the older offers to take over', async () => {
  const first = await sit(address, {
    before: (context) => context.addInitScript(() => delete Navigator.prototype.locks),
  });
  await press(first, 'Next turn');
  const second = await first.context().newPage();
  await second.goto(address);
  await press(second, 'Next turn');
  await turnIs(first, 2);
  await press(first, 'take over');
  await button(second, 'take over').waitFor();
  await press(first, 'Next turn');
  await turnIs(second, 3);
});

test('an act made before the lock answers is kept', async () => {
  function slowLocks() {
    if (!navigator.locks) return;
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...how) => new Promise((go) => (window.answer = go)).then(() => request(...how));
  }
  const page = await sit(address, { before: (context) => context.addInitScript(slowLocks) });
  await press(page, 'Next turn');
  await page.reload();
  await press(page, 'Next turn');
  await page.evaluate(() => window.answer());
  await expect.poll(async () => (await storedTexts(page)).join()).toMatch('"turn":2');
});

test('the timer counts 25 minutes of sleep, and a crash offers the game as a file, and a way back', async () => {
  const page = await sit(address, { before: (context) => context.clock.install() });
  await press(page, 'Start session');
  await page.clock.fastForward('25:00');
  await expect.poll(() => page.getByRole('timer').textContent()).toMatch(/^25:/);
  expect(await page.locator('[aria-current=time]').textContent()).toMatch('Reach the yard');
  await press(page, 'Next turn');
  await page.evaluate(() => {
    const { createElementNS } = document;
    document.createElementNS = () => {
      document.createElementNS = createElementNS;
      throw new Error('Out of elements');
    };
  });
  await press(page, '2d6+1');
  await page.getByText('The page has crashed').waitFor();
  expect(readFileSync(await downloaded(page, () => press(page, 'save session')), 'utf8')).toMatch('2d6+1');
  await press(page, 'try again');
  await turnIs(page, 1);
});
