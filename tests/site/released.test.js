// All that the first release's home page stored opens whole, and what a later one stores is left alone.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeFolder } from '../support/command.js';
import { releasedFile, releasedText } from '../support/release.js';
import { dumpStorage, plantStorage } from '../support/storage.js';
import {
  button,
  chooseFolder,
  editorText,
  found,
  FROM_DISK,
  SITE,
  typeAtEnd,
  visitor,
  windowOpenedBy,
} from './visit.js';

const visit = visitor();

function withBlobs(_, value) {
  if (!value?.$file) return value;
  const bytes = readFileSync(releasedFile(value.$file));
  const $bytes = (value.$file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('base64');
  return { $blob: { $bytes }, type: value.type };
}

async function visitWith(stored, address = FROM_DISK) {
  const page = await visit(new URL('docs/guide.html', SITE).href);
  await plantStorage(page, JSON.stringify(stored));
  await page.goto(address);
  return page;
}

const released = () => JSON.parse(releasedText('site.json'), withBlobs);

test('a draft keeps its unload backup and its choices, even under a new title', async () => {
  const page = await visitWith(released());
  await page.getByRole('link', { name: 'Salt Mill' }).click();
  await editorText(page).getByText('And to the miller.').waitFor();
  await editorText(page).press('ControlOrMeta+Home');
  await page.keyboard.insertText('---\ntitle: Tide Mill\nmap: sketch.svg\n---\n');
  await button(page, 'Done').click();
  await page.getByRole('heading', { name: 'Tide Mill' }).waitFor();
  await expect.poll(() => found(page)).toEqual(['3 areas', '0 monsters', '0 tables', '1 map']);
  await expect.poll(() => button(page, 'Fold: Thanks').getAttribute('aria-pressed')).toBe('true');
});

test('a PDF’s draft keeps its PDF, before and after it is stored again', async () => {
  const page = await visitWith(released());
  await page.getByRole('link', { name: 'The Drowned Priory' }).click();
  await typeAtEnd(page, 'The tide is out.');
  await page.reload();
  await editorText(page).press('ControlOrMeta+End');
  await editorText(page).getByText('The tide is out.').waitFor();
  await button(page, 'PDF').click();
  await page.getByRole('img', { name: 'Page 2 of the PDF' }).waitFor();
});

test('a Play now page opens at its address, and a rebuild takes its place', async () => {
  const address = `${FROM_DISK}?play=The+Drowned+Sluice`;
  const page = await visitWith(released(), address);
  await page.getByLabel('Turn', { exact: true }).waitFor();
  await page.goto(FROM_DISK);
  await chooseFolder(page, releasedFile('adventure'));
  const game = await windowOpenedBy(button(page, 'Play now'));
  await game.waitForURL(address);
});

test.each([2, 3])('a list of Play now pages of version %i still leads to its game', async (version) => {
  const stored = released();
  const list = readFileSync(new URL(`../fixtures/play-pages/list-${version}.json`, import.meta.url), 'utf8');
  const [game, [listKey]] = stored.databases['castellan-site'].pages;
  stored.databases['castellan-site'].pages = [game, [listKey, JSON.parse(list)]];
  const page = await visitWith(stored);
  await page.goto(await page.getByRole('link', { name: 'The Drowned Sluice' }).evaluate(({ href }) => href));
  await page.getByLabel('Turn', { exact: true }).waitFor();
});

test('the drafts and choices of a later version are not written over', async () => {
  const later = (format) => ({ format, version: 99, data: 'unknown' });
  const choices = JSON.stringify(later('choices'));
  const heads = [['later', later('draft')]];
  const stored = {
    localStorage: { 'castellan-site:choices': choices },
    databases: { 'castellan-drafts': { heads, files: [], extras: [] } },
  };
  const page = await visitWith(stored, `${FROM_DISK}#draft=later`);
  await page.getByRole('alert').getByText('saved by a later version').waitFor();
  await page.getByText('can’t read one draft').waitFor();
  await chooseFolder(page, makeFolder({ 'a.md': '## Indoors\n\n### Loft\n\nSacks.\n\n### Pit\n\nWater.\n' }));
  await button(page, '2 headings under “Indoors”').click();
  await page.getByText('last only until this tab closes').waitFor();
  await expect.poll(() => found(page)).toContain('2 areas');

  const after = JSON.parse(await dumpStorage(page));
  expect(after.localStorage['castellan-site:choices']).toBe(choices);
  expect(after.databases['castellan-drafts'].heads).toEqual(heads);
});
