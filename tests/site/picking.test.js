import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { paragraph, PICTURE, run, wordDocument } from '../import/word-document.js';
import { makeFolder } from '../support/command.js';
import {
  button,
  chooseFolder,
  download,
  drop,
  editorText,
  found,
  hosted,
  KILN,
  pickFiles,
  PLACES,
  visitor,
} from './visit.js';

const visit = visitor();
const WHOLE_KILN = ['2 areas', '1 monster', '0 tables', '1 map'];

async function expectWholeKiln(page) {
  await expect.poll(() => found(page)).toEqual(WHOLE_KILN);
  await expect.poll(() => page.getByText('Nothing to fix.').count()).toBe(1);
}

test('a zip builds', async () => {
  const zip = new JSZip();
  for (const [path, text] of Object.entries(KILN)) zip.file(`kiln/${path}`, text);
  const page = await visit();
  await pickFiles(page, join(makeFolder({ 'kiln.zip': await zip.generateAsync({ type: 'nodebuffer' }) }), 'kiln.zip'));
  await expectWholeKiln(page);
});

test('a Markdown file dropped with its picture builds', async () => {
  const folder = makeFolder(KILN);
  const page = await visit();
  await drop(page, [join(folder, 'kiln.md'), join(folder, 'art/plan.svg')]);
  await expectWholeKiln(page);
});

test.each(PLACES)('a folder dropped %s is read to its last file, and again after a change', async (_, address) => {
  const filler = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`art/${n}.svg`, KILN['art/plan.svg']]));
  const gallery = Object.keys(filler).map((path) => `![](${path})\n`);
  const folder = makeFolder({ ...KILN, ...filler, 'kiln.md': `${KILN['kiln.md']}\n${gallery.join('\n')}` });
  const page = await visit(await address());
  await drop(page, [folder]);
  await expectWholeKiln(page);
  writeFileSync(join(folder, 'kiln.md'), KILN['kiln.md'].replace('Cold', 'Warm'));
  await page.getByRole('button', { name: /^Read .* again$/ }).click();
  await page.getByRole('heading', { name: 'The Warm Kiln' }).waitFor();
});

test('a mistake is listed with its file, line and text, and goes when the folder is picked again', async () => {
  const folder = makeFolder({ ...KILN, 'kiln.md': KILN['kiln.md'].replace('Ash.', '![Ash](ash.png)') });
  const page = await visit();
  await chooseFolder(page, folder);
  await expect.poll(() => found(page)).toEqual(WHOLE_KILN);
  const problem = page.getByRole('list', { name: 'things to fix' }).getByRole('listitem');
  await problem.getByText('kiln.md, line 15').waitFor();
  await problem.getByText('![Ash](ash.png)').waitFor();
  writeFileSync(join(folder, 'kiln.md'), KILN['kiln.md']);
  await chooseFolder(page, folder);
  await page.getByText('Nothing to fix.').waitFor();
});

test('the example is one click, and its zip builds to the same thing', async () => {
  const page = await visit(await hosted());
  await button(page, 'Try the example').click();
  const counts = await found(page);
  expect(parseInt(counts[0])).toBeGreaterThanOrEqual(10);
  await expect.poll(() => page.getByText('Nothing to fix.').count()).toBe(1);

  const [zip] = await Promise.all([page.waitForEvent('download'), page.getByText('Example as a zip').click()]);
  const saved = join(makeFolder(), zip.suggestedFilename());
  await zip.saveAs(saved);
  await page.reload();
  await pickFiles(page, saved);
  await expect.poll(() => found(page)).toEqual(counts);
});

test('markup in a title or a faulty line stays text', async () => {
  const title = '</script><img src=x onerror=alert(1)> & <b>Co</b>';
  const page = await visit();
  await chooseFolder(
    page,
    makeFolder({ 'a.md': `---\ntitle: "${title}"\nlook: <img src=y>\n---\n### 1. Hall\nBare.` }),
  );
  await download(page).waitFor();
  const result = page.getByRole('region', { name: 'Your page' });
  await expect.poll(() => result.getByRole('heading', { level: 2 }).textContent()).toBe(title);
  await expect.poll(() => result.textContent()).toContain('look: <img src=y>');
  expect(await result.locator('img').count()).toBe(0);
});

test('a Word document and a note that is not UTF-8 each load the part that reads them', async () => {
  const rooms = ['1. Yard', '2. Loft'].flatMap((name) => [
    paragraph(run(name), 'H2'),
    paragraph(run('Mud.') + PICTURE),
  ]);
  const folder = makeFolder({
    'mill.docx': await wordDocument(paragraph(run('The Mill'), 'Titel'), ...rooms),
    'well.md': iconv.encode('# Старый колодец\n\n### 1. Дно\n\nЗдесь лежит ведро, и пахнет тиной.\n', 'cp1251'),
  });
  const page = await visit();
  await page.getByLabel('Choose a PDF or Word file').setInputFiles(join(folder, 'mill.docx'));
  await page.getByRole('heading', { name: 'The Mill' }).waitFor();
  expect(await found(page)).toContain('2 areas');
  await pickFiles(page, join(folder, 'well.md'));
  await page.getByRole('heading', { name: 'Старый колодец' }).waitFor();
  await button(page, 'Edit').click();
  await editorText(page).getByText('пахнет тиной').waitFor();
});
