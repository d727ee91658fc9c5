// A visitor to the built site, and an adventure for them to bring.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launch } from '../support/browser.js';

export const SITE = new URL('../../dist/site/', import.meta.url);
export const FROM_DISK = new URL('index.html', SITE).href;

export const KILN = {
  'kiln.md': `---
title: The Cold Kiln
system: old-school
map: art/plan.svg
---

### 1. Clay yard

> One of the jars is breathing.

**2 brine crabs** (HP 5, 3) hide under the trough.

### 2. Firebox

Ash.

\`\`\`statblock
name: Brine crab
claws: 1d4
\`\`\`

\`\`\`map
1: 20, 50
2: 80, 50
\`\`\`
`,
  'art/plan.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="60"><path d="M5 5h70v50H5z"/></svg>',
};

/** A plain static host that holds the site under a sub-path, and nothing at its root. `revise` may change a file. */
export async function hosted(revise = (_path, body) => body) {
  const base = '/games/my-tools/';
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
    try {
      const body = readFileSync(new URL(path.startsWith(base) ? path.slice(base.length) : 'nothing', SITE));
      response
        .writeHead(200, { 'Content-Type': types[extname(path)] ?? 'application/octet-stream' })
        .end(revise(path, body));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}${base}`;
}

export const PLACES = [
  ['from disk', () => FROM_DISK],
  ['under a sub-path', hosted],
];

/** Gives a test file its browser. Each visit has fresh storage, and one from disk has no network. */
export function visitor() {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  return async (address = FROM_DISK, beforeScripts, options) => {
    const context = await browser.newContext({ offline: address.startsWith('file:'), ...options });
    onTestFinished(() => context.close());
    if (beforeScripts) await context.addInitScript(beforeScripts);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const editorText = (page) => page.getByRole('textbox', { name: 'Adventure text' });
export const download = (page) => page.getByRole('link', { name: 'Download', exact: true });
export async function chooseFolder(page, folder) {
  const input = page.getByLabel('Choose folder', { exact: true });
  // Playwright listens for the pick without waiting for its listener, and the first script in a page is slow to start.
  await input.evaluate(() => undefined);
  await input.setInputFiles(folder);
}
export const pickFiles = (page, files) => page.getByLabel('pick a zip or loose files').setInputFiles(files);
/** The Download link is busy while a choice is being built in. */
export const settled = (page) => download(page).and(page.locator('[aria-busy=false]')).waitFor();
export const found = async (page) => {
  await settled(page);
  return (await page.getByRole('list', { name: 'What was found' }).getByRole('listitem').allTextContents()).slice(0, 4);
};

/** Drags real paths in from the desktop, which a scripted event can't do for a folder. */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const drag = (type) =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await drag('dragOver');
  await page.getByText('Let go to build it').waitFor();
  await drag('drop');
}

export async function typeAtEnd(page, words) {
  await editorText(page).press('ControlOrMeta+End');
  await page.keyboard.insertText(words);
}

export async function windowOpenedBy(control) {
  const [opened] = await Promise.all([control.page().context().waitForEvent('page'), control.click()]);
  return opened;
}
