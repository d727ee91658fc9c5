import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { keep } from '../support/keep.js';
import { coloursOn } from '../support/pixels.js';
import { button, heading, onMap, openPlayers, press, useTable } from '../support/table.js';

const sit = useTable();
const address = buildPage(keep());

test('the brush uncovers, and Shift covers again without a trace', async () => {
  const page = await sit(address);
  const players = await openPlayers(page);
  await press(page, 'paint fog');
  await page.mouse.click(...(await onMap(page, 30, 20)));
  await page.mouse.click(...(await onMap(page, 70, 20)));
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'blue']);
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await onMap(page, 30, 20)));
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
});

test('an area with no pin offers to place one, and "copy pins" has it', async () => {
  const page = await sit(address, { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, '3 Well');
  await press(page, 'show players');
  await press(page, 'place its pin');
  await page.mouse.click(...(await onMap(page, 40, 25)));
  await press(page, 'copy pins');
  await page.getByText('Copied').waitFor();
  const block = await page.evaluate(() => navigator.clipboard.readText());
  const [, x, y] = /^```map\s+1: 20, 50\s+2: 80, 50\s+3: ([\d.]+), ([\d.]+)\s+```\s*$/.exec(block);
  expect([Math.round(x), Math.round(y)]).toEqual([40, 25]);
});

test('the wheel zooms, and a drag from a pin pans without opening it', async () => {
  const page = await sit(address);
  const pin = () => button(page, 'Pin 2').boundingBox();
  const start = await pin();
  await page.mouse.move(start.x + 8, start.y + 8);
  await page.mouse.down();
  await page.mouse.move(start.x - 52, start.y + 8, { steps: 4 });
  await page.mouse.up();
  const middle = ({ x, width }) => Math.round(x + width / 2);
  await expect.poll(async () => middle(start) - middle(await pin())).toBe(60);
  expect(await heading(page)).toBe('1 Gate');
  const width = async () => (await onMap(page, 100, 0))[0] - (await onMap(page, 0, 0))[0];
  const before = await width();
  await page.mouse.wheel(0, -300);
  await expect.poll(width).toBeGreaterThan(before * 1.1);
});
