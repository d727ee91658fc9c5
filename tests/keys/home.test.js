import { expect, test } from 'vitest';
import { button, chooseFolder, hosted, settled, visitor } from '../site/visit.js';
import { fence, titled } from '../support/case-parts.js';
import { makeFolder } from '../support/command.js';
import { AREAS, drawMap, HEIGHT, ROOMS, WIDTH } from './draw.js';

const visit = visitor();

test('from disk, the home page reads the keys, and remembers the GM’s fixes', async () => {
  const folder = makeFolder({
    'a.md': titled(`![](a.png)\n\n${AREAS}`),
    'a.png': drawMap({ keys: ['1', '2', '4', '5', '12'] }),
  });
  const page = await visit();
  await chooseFolder(page, folder);
  const maps = page.getByRole('region', { name: 'Maps' });
  await maps.getByText('Click where 3 Chamber is.').waitFor();
  const ground = maps.getByRole('button', { name: 'Place the pin' });
  const { width, height } = await ground.boundingBox();
  await ground.click({ position: { x: (ROOMS[3][0] / WIDTH) * width, y: (ROOMS[3][1] / HEIGHT) * height } });
  await expect.poll(() => maps.locator('polygon').count()).toBe(6);
  await button(page, 'Pin of 5 Chamber').click();
  await button(page, 'Take the pin away').click();
  await settled(page);

  await page.reload();
  await chooseFolder(page, folder);
  await maps.getByText('Click where 5 Chamber is.').waitFor();
  expect(await maps.getByRole('button', { name: /^Pin of/ }).allTextContents()).toEqual(['1', '2', '3', '4', '12']);
  await maps.getByText('Keep these fixes').click();
  expect(await page.getByLabel('Map blocks to paste').textContent()).toMatch(/image: a\.png\n3: 76\.\d, (?:19|20)/);

  await button(page, 'Forget my choices').click();
  await maps.getByText('Click where 3 Chamber is.').waitFor();
  expect(await maps.getByRole('button', { name: /^Pin of/ }).allTextContents()).toEqual(['1', '2', '4', '5', '12']);
});

test('“Skip reading keys” builds the page with no pins', async () => {
  // The reader is held back, so that the step lasts until it is skipped.
  const page = await visit(await hosted(), undefined, { serviceWorkers: 'block' });
  const held = new Promise((resolve) => page.route(/key-networks/, resolve));
  await chooseFolder(
    page,
    makeFolder({ 'a.md': titled(AREAS, 'map: a.png'), 'a.png': drawMap({ keys: ['1', '2', '4', '5', '12'] }) }),
  );
  await button(page, 'Skip reading keys').click();
  await (await held).continue();
  await settled(page);
  const maps = page.getByRole('region', { name: 'Maps' });
  await maps.getByText('Click where 1 Chamber is.').waitFor();
  expect(await maps.getByRole('button', { name: /^Pin of/ }).count()).toBe(0);
});

test('an area whose Leaflet marker lies off the picture can be pinned by hand', async () => {
  const markers = ['marker: , 300, 90, [[1. Chamber]]', 'marker: , 900, 270, [[2. Chamber]]'];
  const block = fence('leaflet', 'image: a.png', `bounds: [[0, 0], [${HEIGHT}, ${WIDTH}]]`, ...markers);
  const page = await visit();
  await chooseFolder(page, makeFolder({ 'a.md': titled(AREAS + block), 'a.png': drawMap({ keys: [] }) }));
  const maps = page.getByRole('region', { name: 'Maps' });
  await maps.getByText('Click where 2 Chamber is.').waitFor();
  await maps.getByRole('button', { name: 'Place the pin' }).click();
  await settled(page);
  await expect.poll(() => maps.getByRole('button', { name: /^Pin of/ }).allTextContents()).toEqual(['1', '2']);
});
