import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { found, pickFiles, visitor } from '../site/visit.js';
import { castellan, makeFolder } from '../support/command.js';
import { DUNGEON } from './exports.js';

const visit = visitor();
const exported = () => join(makeFolder({ 'a.json': JSON.stringify(DUNGEON) }), 'a.json');

test('the command writes a clean folder, and never over a file', () => {
  const [empty, used] = [makeFolder(), makeFolder({ 'maps/dungeon-players.svg': 'mine' })];
  expect(castellan(['import', exported(), '-o', empty]).status).toBe(0);
  expect(castellan(['check', empty, '--strict']).status).toBe(0);
  expect(castellan(['import', exported(), '-o', used]).status).toBe(1);
  expect(readdirSync(used, { recursive: true })).toHaveLength(2);
  expect(readFileSync(join(used, 'maps/dungeon-players.svg'), 'utf8')).toBe('mine');
  expect(castellan(['import', exported()]).status).toBe(2);
});

test('the home page builds an export, and gives its folder', async () => {
  const page = await visit();
  await pickFiles(page, exported());
  expect(await found(page)).toEqual(['3 areas', '0 monsters', '0 tables', '1 map']);
  const link = page.getByRole('link', { name: 'Save the folder as a zip' });
  const [saved] = await Promise.all([page.waitForEvent('download'), link.click()]);
  const zip = await JSZip.loadAsync(readFileSync(await saved.path()));
  expect(Object.keys(zip.files)).toEqual(expect.arrayContaining(['eel-vault.md', 'maps/dungeon.svg']));
});
