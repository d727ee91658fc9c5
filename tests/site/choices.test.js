import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../support/command.js';
import {
  button,
  chooseFolder,
  editorText,
  found,
  FROM_DISK,
  KILN,
  pickFiles,
  settled,
  typeAtEnd,
  visitor,
  windowOpenedBy,
} from './visit.js';

const visit = visitor();

const MILL = {
  'mill.md': `# Salt Mill

## Indoors

### Loft

Sacks hang from the beams.

### Wheel

The water is black.

### Counter

A ledger lies open.

## Jetty

A boat knocks against it.

## Thanks

To all who played.

\`\`\`perhaps
title
  Callers

output
  a tax collector
  a wet dog
\`\`\`
`,
  'sketch.svg': KILN['art/plan.svg'],
};
const TWO = { ...KILN, 'quarry.md': '---\ntitle: Quarry\n---\n\n### 1. Ramp\n\nSteep.\n' };

const heading = (page) => page.getByRole('heading', { level: 2 }).textContent();
const expectAreas = (page, count) => expect.poll(async () => parseInt((await found(page))[0])).toBe(count);
const toPaste = (page) => page.getByRole('group', { name: 'Front matter to paste' });

test('guesses are corrected, remembered, and mean the same when pasted', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder(MILL));
  await button(page, '3 headings under “Indoors”').click();
  await settled(page);
  await button(page, 'Make area: Jetty').click();
  await button(page, 'Fold: Thanks').click();
  await page.getByLabel('Wandering table').selectOption('Callers');
  await page.getByRole('button', { name: 'sketch.svg' }).click();
  await settled(page);
  const counts = ['4 areas', '0 monsters', '1 table', '1 map'];
  await expect.poll(() => found(page)).toEqual(counts);
  const pasted =
    '---\nareas_under: Indoors\nextra_areas: [Jetty]\nfold: [Thanks]\nwandering: Callers\nmap: sketch.svg\n---\n';
  await expect.poll(() => toPaste(page).textContent()).toBe(pasted);
  const game = await windowOpenedBy(button(page, 'Play now'));
  await game.getByText('Wheel', { exact: true }).first().waitFor();
  await game.close();

  await page.reload();
  await chooseFolder(page, makeFolder(MILL));
  await expect.poll(() => found(page)).toEqual(counts);
  await button(page, 'Forget my choices').click();
  await settled(page);
  await expectAreas(page, 0);

  await page.reload();
  await chooseFolder(page, makeFolder({ ...MILL, 'mill.md': pasted + MILL['mill.md'] }));
  await expect.poll(() => found(page)).toEqual(counts);
  await page.getByText('Nothing to fix.').waitFor();
});

test('a file that says everything is asked nothing, and a folder of two is asked which', async () => {
  const page = await visit();
  await chooseFolder(page, makeFolder(KILN));
  await settled(page);
  expect(await page.getByRole('combobox').count()).toBe(0);
  await chooseFolder(page, makeFolder(TWO));
  await page.getByLabel('Adventure to build').selectOption('quarry.md');
  await settled(page);
  await expect.poll(() => heading(page)).toBe('Quarry');
});

test('choices saved by version 1 still apply', async () => {
  const saved = readFileSync(new URL('../fixtures/choices/choices-1.json', import.meta.url), 'utf8');
  const page = await visit(FROM_DISK, `localStorage.setItem('castellan-site:choices', ${JSON.stringify(saved)})`);
  await chooseFolder(page, makeFolder(MILL));
  await expect.poll(() => found(page)).toEqual(['3 areas', '0 monsters', '1 table', '1 map']);
  await expect.poll(() => button(page, 'Fold: Thanks').getAttribute('aria-pressed')).toBe('true');
  await page.reload();
  await chooseFolder(page, makeFolder(TWO));
  await settled(page);
  await expect.poll(() => heading(page)).toBe('Quarry');
});

const INDOORS = '3 headings under “Indoors”';
const earlierChoices = (page) => page.getByRole('group', { name: 'Earlier choices' });

test('choices stay with a folder and with its draft when the title changes, and each then has its own', async () => {
  const folder = makeFolder(MILL);
  const page = await visit();
  await chooseFolder(page, folder);
  await button(page, INDOORS).click();
  await expectAreas(page, 3);

  writeFileSync(join(folder, 'mill.md'), `${MILL['mill.md'].replace('Salt', 'Tide')}\nThe sails are torn.\n`);
  await page.reload();
  await chooseFolder(page, folder);
  await expect.poll(() => heading(page)).toBe('Tide Mill');
  await expectAreas(page, 3);

  await button(page, 'Edit').click();
  await editorText(page).press('ControlOrMeta+Home');
  await page.keyboard.insertText('---\ntitle: Wind Mill\n---\n');
  await page.frameLocator('iframe').getByRole('heading', { name: 'Wind Mill' }).waitFor();
  await page.getByText('3 areas').waitFor();
  await button(page, 'Done').click();
  await page.getByRole('heading', { name: 'Wind Mill' }).waitFor();
  await button(page, 'Forget my choices').click();
  await expectAreas(page, 0);
  await chooseFolder(page, folder);
  await expectAreas(page, 3);
});

test('another untitled adventure.md is asked about the choices of the first, and keeps its answer', async () => {
  const note = (text) => ({ name: 'adventure.md', mimeType: 'text/markdown', buffer: Buffer.from(text) });
  const mill = note(MILL['mill.md'].replace('# Salt Mill', ''));
  const inn = note('## Indoors\n\n### Taproom\n\nNobody looks up.\n\n### Cellar\n\nSix casks, one of them knocking.\n');
  const page = await visit();
  const pickAfresh = async (file) => {
    await page.reload();
    await pickFiles(page, file);
    await settled(page);
  };
  await pickAfresh(mill);
  await button(page, INDOORS).click();
  await expectAreas(page, 3);

  await pickAfresh(inn);
  await earlierChoices(page).getByText('areas_under: Indoors').waitFor();
  await expectAreas(page, 0);
  await button(page, 'This is another adventure').click();
  await earlierChoices(page).waitFor({ state: 'hidden' });
  await pickAfresh(inn);
  await expectAreas(page, 0);
  await earlierChoices(page).waitFor({ state: 'hidden' });

  await pickAfresh(note('## Indoors\n\n### Attic\n\nEvery word is new.\n\n### Stair\n\nSo is this.\n'));
  await button(page, 'Use those choices').click();
  await expectAreas(page, 2);
  await pickAfresh(mill);
  await expectAreas(page, 3);
});

test('two new drafts share neither choices nor a Play now page', async () => {
  const page = await visit();
  const playNewDraft = async (words) => {
    await button(page, 'New adventure').click();
    await typeAtEnd(page, `\n### 4. ${words}\n\nBare.\n`);
    await button(page, 'Done').click();
    await page.getByText('See them by name').click();
    await page.getByText(`4 ${words}`).first().waitFor();
    const game = await windowOpenedBy(button(page, 'Play now'));
    await game.getByText(words).first().waitFor();
    await page.bringToFront();
    return game;
  };
  const first = await playNewDraft('Laundry');
  await page.getByText('Change how it was read').click();
  await page.getByLabel('Wandering table').selectOption('');
  await toPaste(page).waitFor();
  const second = await playNewDraft('Scullery');
  await page.getByText('Change how it was read').click();
  await expect.poll(() => page.getByLabel('Wandering table').inputValue()).not.toBe('');
  await second.close();
  await first.reload();
  await first.getByText('Laundry').first().waitFor();
});

test('problems of one kind are listed once, with the rest a click away', async () => {
  const page = await visit();
  const pictures = ['a', 'b', 'c', 'd'].map((name) => `![](${name}.png)\n`).join('\n');
  await chooseFolder(page, makeFolder({ 'keep.md': `### 1. Gate\n\n${pictures}` }));
  const list = page.getByRole('list', { name: 'things to fix' });
  await list.getByText('3 more like this').click();
  await expect.poll(() => list.getByRole('listitem').count()).toBe(1);
  await expect.poll(() => list.getByText('keep.md, line 9').isVisible()).toBe(true);
});

test('one act says what a folder or a heading holds', async () => {
  const page = await visit();
  const vault = {
    'Home.md': '# Fen\n\n## Folk\n\n### Ann\n\nOld.\n',
    'Wick/Bo’s.md': 'Ale.',
    'Wick/Old Crooked.md': 'A tree.',
  };
  await chooseFolder(page, makeFolder(vault));
  await page.getByLabel('What Wick holds').selectOption('places');
  await expectAreas(page, 2);
  await page.getByLabel('What Folk holds').selectOption('people');
  await page.getByRole('list', { name: 'Outline' }).getByRole('img', { name: 'person' }).waitFor();
  await expect.poll(() => toPaste(page).textContent()).toBe('---\nplaces_under: [Wick/]\npeople_under: [Folk]\n---\n');
  await page.getByLabel('What Wick holds').selectOption('reference');
  await expectAreas(page, 0);
});
