import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { coloursOn } from '../support/pixels.js';
import { button, heading, onMap, openPlayers, press, useTable } from '../support/table.js';

// Two rooms with a doorway between them, and a corridor below. Each holds one colour, far from its pin.
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600">
<rect width="800" height="600" fill="#fff"/>
<path d="M400 180V60H60V360H740V60H400M400 220V360M200 460H600V510H200Z" fill="none" stroke="#000" stroke-width="6"/>
<circle cx="365" cy="325" r="9" fill="#0f0"/><circle cx="430" cy="200" r="9" fill="#00f"/>
<circle cx="560" cy="485" r="7" fill="#0ff"/></svg>`;
const TEXT = `---\nmap: map.svg\n---\n\n## 1 Gate\n\nCold.\n\n## 2 Hall\n\nDamp.\n\n## 3 Yard\n\nWet.\n\n\`\`\`map\n2: 80, 30\n3: 10, 90\n\`\`\`\n`;
const TRACED = /"tracedShapes":(.*?\]\]\]\})(,"unsure":\[\])?/;

const sit = useTable();
const address = buildPage({ 'inn.md': TEXT, 'map.svg': MAP });

test('rooms and corridors trace themselves, and only what is accepted and shown reaches the players', async () => {
  const page = await sit(address);
  const players = await openPlayers(page);
  const bar = page.getByRole('group', { name: 'Traced outlines' });

  await press(page, '1 Gate');
  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 15, 20)));
  await bar.getByText('Traced: 1. Gate').waitFor();
  await press(bar, 'drop');
  await expect.poll(() => button(bar, 'accept').isDisabled()).toBe(true);

  await press(page, 'map tools');
  await press(page, 'trace all');
  // The hall was traced when the page was built.
  await bar.getByText('1 of 2 traced').waitFor();
  await press(bar, 'accept all');
  await bar.getByText('No walls found: 3. Yard').waitFor();
  expect(await coloursOn(players)).toEqual([]);

  await press(page, 'Pin 2');
  await expect.poll(() => heading(page)).toMatch(/Hall/);
  await press(page, '1 Gate');
  await press(page, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);

  await press(page, 'map tools');
  await press(page, 'uncover corridor');
  await page.mouse.click(...(await onMap(page, 35, 81)));
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'cyan']);

  await press(bar, 'draw it');
  await button(bar, 'back to outlines').waitFor();
  expect(await button(bar, 'accept').count()).toBe(0);
  await press(bar, 'back to outlines');
  await bar.getByText('No walls found: 3. Yard').waitFor();

  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 35, 45)));
  await page.getByText('That pin is inside the shape of 1. Gate').first().waitFor();
});

test('an outline that waits is used by "show players"', async () => {
  const page = await sit(address);
  const players = await openPlayers(page);
  await press(page, '1 Gate');
  await press(page, 'place pins');
  await page.mouse.click(...(await onMap(page, 15, 20)));
  await page.getByText('Traced: 1. Gate').waitFor();
  await press(page, '1 Gate');
  await press(page, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
});

test('a doubtful outline is shown only once the GM has agreed', async () => {
  const file = new URL(buildPage({ 'inn.md': TEXT, 'map.svg': MAP }));
  writeFileSync(file, readFileSync(file, 'utf8').replace(TRACED, '"tracedShapes":$1,"unsure":["2"]'));
  const page = await sit(file.href);
  const players = await openPlayers(page);
  await press(page, '2 Hall');
  await press(page, 'enter');
  await button(page, 'show the outline').waitFor();
  expect(await coloursOn(players)).toEqual([]);
  await press(page, 'show the outline');
  await expect.poll(() => coloursOn(players)).toEqual(['blue']);
});

test('the party enters the outline that was agreed, though its pin stands beside it', async () => {
  const file = new URL(buildPage({ 'inn.md': TEXT, 'map.svg': MAP }));
  const beside = '"tracedShapes":{"2":[[[52,45],[70,45],[70,58],[52,58]]]},"unsure":["2"]';
  writeFileSync(file, readFileSync(file, 'utf8').replace(TRACED, beside));
  const page = await sit(file.href);
  const players = await openPlayers(page);
  await press(page, '2 Hall');
  await press(page, 'enter');
  await press(page, 'show the outline');
  await players.getByLabel('The party token').waitFor();
  expect(await players.getByLabel(/ token$/).count()).toBe(1);
});
