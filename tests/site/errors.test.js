import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../support/command.js';
import { button, chooseFolder, download, drop, FROM_DISK, hosted, KILN, pickFiles, visitor } from './visit.js';

const visit = visitor();
const alertOn = (page) => page.getByRole('alert').textContent();

/** Runs in the page: the first worker gets `code` in place of the compiler. */
const firstWorkerRuns = (code) => `{
  const Real = Worker;
  window.Worker = function () {
    window.Worker = Real;
    return new Real(URL.createObjectURL(new Blob([${JSON.stringify(code)}])));
  };
}`;
const BLOCK_STORAGE = `indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }`;

test('an empty folder says what to put in it, dropped or chosen', async () => {
  const page = await visit();
  await drop(page, [makeFolder()]);
  await expect.poll(() => alertOn(page)).toMatch(/empty.*Markdown/);
  await page.reload();
  await chooseFolder(page, makeFolder());
  await expect.poll(() => alertOn(page)).toMatch(/empty.*Markdown/);
  await page.reload();
  await page.getByLabel('Choose folder').dispatchEvent('cancel');
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/empty.*Markdown/);
});

test('a folder with no Markdown says so, and offers no page', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder({ 'plan.svg': KILN['art/plan.svg'] }));
  await expect.poll(() => alertOn(page)).toMatch(/no Markdown.*\.md/);
  expect(await download(page).count()).toBe(0);
  await pickFiles(page, { name: 'plan.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(KILN['art/plan.svg']) });
  await download(page).waitFor();
});

test('a broken zip says so', async () => {
  const page = await visit();
  await pickFiles(page, join(makeFolder({ 'kiln.zip': 'PK\x03\x04 cut short' }), 'kiln.zip'));
  await expect.poll(() => alertOn(page)).toMatch(/damaged.*again/);
});

test('a worker that dies is reported, and the next build works', async () => {
  const page = await visit(
    FROM_DISK,
    firstWorkerRuns('onmessage = ({ data }) => { if (data.job) throw new RangeError("out of memory"); }'),
  );
  await chooseFolder(page, makeFolder(KILN));
  await expect.poll(() => alertOn(page)).toMatch(/Pick them again.*out of memory/);
  await chooseFolder(page, makeFolder(KILN));
  await download(page).waitFor();
});

test('a build that never ends can be cancelled', async () => {
  const page = await visit(FROM_DISK, firstWorkerRuns(''));
  await chooseFolder(page, makeFolder(KILN));
  await page.getByRole('progressbar').waitFor();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.getByRole('progressbar').count()).toBe(0);
});

test('a lost connection is reported, and a second try works', async () => {
  const page = await visit(await hosted());
  await page.context().setOffline(true);
  await button(page, 'Try the example').click();
  await expect.poll(() => alertOn(page)).toContain('Check your connection');
  await page.context().setOffline(false);
  await button(page, 'Try the example').click();
  await download(page).waitFor();
});

test('the address of a page that is gone leads back home', async () => {
  const page = await visit(`${FROM_DISK}?play=Lost`);
  await expect.poll(() => alertOn(page)).toContain('not in this browser');
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await button(page, 'Try the example').waitFor();
});

test('with storage blocked, Play now points to the file', async () => {
  const page = await visit(FROM_DISK, BLOCK_STORAGE);
  await chooseFolder(page, makeFolder(KILN));
  await button(page, 'Play now').click();
  await expect.poll(() => alertOn(page)).toMatch(/blocked or full.*Download/);
  await page.goto(`${FROM_DISK}?play=Any`);
  await expect.poll(() => alertOn(page)).toContain('blocking storage');
});
