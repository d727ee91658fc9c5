import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { KEEP, keep } from '../support/keep.js';
import { coloursOn, paint } from '../support/pixels.js';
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
  await button(page, 'Pin 2').hover();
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

/** On each floor two rooms share a wall at 50%. Upstairs the green one has a magenta trap. */
const floors = buildPage({
  ...keep(`${KEEP}\n### 4. Vault\n\n\`\`\`map\nname: Cellar\nimage: cellar.png\n3: 40, 50\n4: 55, 50\n\`\`\`\n`),
  'players.png': paint((x, y) => (Math.hypot(x - 30, y - 35) < 2 ? 'magenta' : x < 50 ? 'green' : 'blue')),
  'cellar.png': paint((x) => (x < 50 ? 'cyan' : 'blue')),
});

async function drag(page, from, to) {
  await page.mouse.move(...(await onMap(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onMap(page, ...to)), { steps: 2 });
  await page.mouse.up();
}

async function takeTool(page, name) {
  await press(page, 'map tools');
  await press(page, name);
}

test('a drawn room leaves its neighbour covered on either map, and a patch hides until it is lifted', async () => {
  const page = await sit(floors);
  const players = await openPlayers(page);
  await takeTool(page, 'room shapes');
  await drag(page, [10, 20], [49, 80]);
  await takeTool(page, 'patches');
  await drag(page, [26, 31], [34, 39]);
  await press(page, 'open areas');
  await press(page, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await press(page, 'Patch 1. The party found it');
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'magenta']);

  const corner = async () => (await onMap(page, 0, 0)).map(Math.round);
  const fitted = await corner();
  await press(page, 'zoom in');
  await expect.poll(corner).not.toEqual(fitted);
  const zoomed = await corner();
  await press(page, '3 Well');
  await takeTool(page, 'room shapes');
  await press(page, 'polygon');
  for (const x of [
    [10, 20],
    [49, 20],
    [49, 80],
    [10, 20],
  ])
    await page.mouse.click(...(await onMap(page, ...x)));
  await drag(page, [49, 80], [60, 80]);
  await drag(page, [60, 80], [49, 90]);
  await press(page, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['cyan']);
  await press(page, 'open areas');
  await press(page, '1 Gate');
  await expect.poll(corner).toEqual(zoomed);
});

test('on a tablet each tap pins the next area, and the toolbar keeps to one row', async () => {
  const page = await sit(buildPage(keep(KEEP.replace(/```map[^`]*```/, ''))), {
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
  });
  await button(page, 'place pins').tap();
  for (const x of [20, 50, 80]) await page.touchscreen.tap(...(await onMap(page, x, 50)));
  await page.getByText('Every area has a pin').waitFor();
  const box = (name) => button(page, name).boundingBox();
  for (const [key, x] of [20, 50, 80].entries()) {
    const pin = await box(`Pin ${key + 1}`);
    expect(Math.abs(pin.x + pin.width / 2 - (await onMap(page, x, 50))[0])).toBeLessThan(2);
  }
  expect((await box('copy pins')).y).toBe((await box('open areas')).y);
});

test('a pinch zooms about the fingers, even with the brush in hand, and paints nothing', async () => {
  const page = await sit(address, { hasTouch: true });
  await press(page, 'paint fog');
  const [x, y] = await onMap(page, 40, 50);
  const width = async () => (await onMap(page, 100, 0))[0] - (await onMap(page, 0, 0))[0];
  const before = await width();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: offsets.map((by, id) => ({ id, x: x + by, y })) });
  await touch('touchStart', -30, 30);
  await touch('touchMove', -60, 60);
  await touch('touchEnd');
  await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1);
  expect(Math.abs((await onMap(page, 40, 50))[0] - x)).toBeLessThan(2);
  const players = await openPlayers(page);
  // Words show that the window has its view. Ground that was painted would stand beside them.
  await press(page, 'to players');
  await players.getByText('Salt crusts').waitFor();
  expect(await coloursOn(players)).toEqual([]);
});
