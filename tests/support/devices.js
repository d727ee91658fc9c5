// An adventure and a GM for the tests of other devices.
import { createCanvas } from '@napi-rs/canvas';
import { onTestFinished } from 'vitest';
import { launch } from './browser.js';
import { makeFolder } from './command.js';
import { paint } from './pixels.js';
import { startServer } from './serve.js';
import { press } from './table.js';

const TEXT = `---
title: The Salt Keep
map: SECRET-map.png
---

### 1. SECRET gate

> Salt crusts the portcullis.

**SECRET wolf** (HP 7, 5) guards a SECRET lever.

![SECRET idol](SECRET-idol.png)

> A SECRET that is never sent.

### 2. SECRET yard

Empty.

\`\`\`map
grid: 50
1: 30, 50 | 10,20 50,20 50,80 10,80
2: 75, 50 | 60,20 90,20 90,80 60,80
patch: 14,26 20,34
\`\`\`
`;

/** The gate is green to its last pixel, but for a patched spot. All round it is magenta, and the yard is blue. */
function drawMap(width, height) {
  const pen = createCanvas(width, height).getContext('2d');
  function fill(colour, left, top, right, bottom) {
    const [x, y] = [Math.ceil((left * width) / 100), Math.ceil((top * height) / 100)];
    pen.fillStyle = colour;
    pen.fillRect(x, y, Math.floor((right * width) / 100) - x, Math.floor((bottom * height) / 100) - y);
  }
  fill('#f0f', 0, 0, 100, 100);
  fill('#0f0', 10, 20, 50, 80);
  fill('#f0f', 14, 26, 20, 34);
  // Wider than its outline, since the even wall takes its colour from what lies round a room.
  fill('#00f', 57, 16, 93, 84);
  return pen.canvas.encodeSync('png');
}

export const saltKeep = (width = 1000, height = 700) =>
  makeFolder({
    'SECRET.md': TEXT.replace('grid: 50', `grid: ${Math.round(width / 20)}`),
    'SECRET-map.png': drawMap(width, height),
    'SECRET-idol.png': paint(() => 'cyan'),
  });

/** A server with keys of its own. It ends with the test. */
export async function serveForTest(path) {
  const server = await startServer(path, { args: ['--skip-keys'], env: { CASTELLAN_CACHE: makeFolder() } });
  onTestFinished(() => server.stop());
  return server;
}

/** Gives `visit(address, options)`, which opens it in a fresh profile. `faults` gathers errors and breaches of policy. */
export async function launchForTest(options) {
  const browser = await launch(options);
  onTestFinished(() => browser.close());
  const faults = [];
  async function visit(address, more) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...more });
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }
  return { visit, faults };
}

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

export async function addParty(gm, names) {
  await pressAll(gm, 'more', 'the party');
  await gm.getByLabel('Name', { exact: true }).fill(names);
  await press(gm, 'done');
}

export async function inDevices(gm, ...names) {
  await gm.getByRole('button', { name: /^devices/ }).click();
  await pressAll(gm.getByRole('dialog'), ...names, 'close');
}
