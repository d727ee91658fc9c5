import { spawn } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, makeFolder } from '../support/command.js';
import { button, chooseFolder, download, hosted, KILN, visitor } from './visit.js';

const visit = visitor();
const text = (page) => page.locator('.cm-content');

async function typeAtStart(page, words) {
  await text(page).click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type(words);
}

test('an edited folder outlasts a reload, keeps its line ends, and is listed until it is removed', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder({ 'a.md': 'Damp.\r\n\r\n### 1. Hall\r\nBare.\r\n' }));
  await button(page, 'Edit').click();
  await typeAtStart(page, 'Cold. ');
  await page.reload();
  await text(page).getByText('Cold. Damp.').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a zip').click()]);
  const zip = await JSZip.loadAsync(readFileSync(await file.path()));
  expect(await zip.file('a.md').async('string')).toBe('Cold. Damp.\r\n\r\n### 1. Hall\r\nBare.\r\n');
  await button(page, 'Done').click();
  await download(page).waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: /^Remove / }).click();
  await page.getByRole('region', { name: 'Recent adventures' }).waitFor({ state: 'hidden' });
});

test('after one visit a new adventure is written offline, and a newer file in its folder is not overwritten', async () => {
  const page = await visit(await hosted(), 'window.showDirectoryPicker = () => navigator.storage.getDirectory()');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await button(page, 'New adventure').click();
  await button(page, 'Save to folder').click();
  await page.getByText('Wrote 2 files').waitFor();
  const writeOutside = (words) =>
    page.evaluate(async (words) => {
      const file = await (await navigator.storage.getDirectory()).getFileHandle('adventure.md');
      const stream = await file.createWritable();
      await stream.write(`### 1. Hall\n${words}`);
      await stream.close();
    }, words);
  await writeOutside('From outside.');
  await text(page).getByText('From outside.').waitFor();
  await typeAtStart(page, 'Mine ');
  await writeOutside('Newer still.');
  await button(page, 'Save to folder').click();
  await page.getByText('Wrote 0 files').waitFor();
  await button(page, 'Take the folder’s').click();
  await text(page).getByText('Newer still.').waitFor();
});

test('a large page is offered smaller pictures', async () => {
  const png = new PNG({ width: 1300, height: 1000 });
  png.data.forEach((_, i) => (png.data[i] = i % 4 === 3 ? 255 : i % 251));
  const page = await visit();
  const folder = { 'a.md': '### 1. Hall\n![Hall](hall.png)', 'hall.png': PNG.sync.write(png, { deflateLevel: 0 }) };
  await chooseFolder(page, makeFolder(folder));
  await button(page, 'Shrink the pictures').click();
  await page.getByText(/Down from 7\.\d MB/).waitFor();
});

test('build --watch keeps the last good page while a note is empty, and follows a rename over it', async () => {
  const folder = makeFolder(KILN);
  const child = spawn(process.execPath, [COMMAND, 'build', '.', '--watch'], { cwd: folder });
  onTestFinished(() => void child.kill());
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (said += piece));
  const hears = (words) => expect.poll(() => said, { timeout: 20_000 }).toMatch(words);
  const built = () => readFileSync(join(folder, 'the-cold-kiln.html'), 'utf8');
  await hears(/Wrote/);
  writeFileSync(join(folder, 'kiln.md'), '');
  await hears(/Waiting for a change/);
  expect(built()).toContain('under the trough');
  writeFileSync(join(folder, 'kiln.tmp'), KILN['kiln.md'].replace('trough', 'barrow'));
  renameSync(join(folder, 'kiln.tmp'), join(folder, 'kiln.md'));
  await hears(/Wrote[^]*Wrote/);
  expect(built()).toContain('under the barrow');
});
