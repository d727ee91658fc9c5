// Times dragging one of 50 tokens on a very large map, with the players' window open.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { makeFolder } from '../support/command.js';
import { timeCommand } from './command.mjs';
import { median, percentile, printRow } from './figures.mjs';

const MAP = { width: 9000, height: 7000, square: 200 };
const TOKENS = 50;
const MOVES = 60;
/** One frame of a usual display. */
const FRAME_MS = 16;

const ADVENTURE = `---
title: The Great Hall
map: hall.png
---

### 1. Hall

**Guard** (HP ${Array(TOKENS / 2)
  .fill(9)
  .join(', ')}) and **Hound** (HP ${Array(TOKENS / 2)
  .fill(5)
  .join(', ')}).

\`\`\`map
grid: ${MAP.square}
1: 50, 50 | 25,25 75,25 75,75 25,75
\`\`\`
`;

export function drawFloor({ width, height }) {
  const data = Buffer.alloc(width * height).map((_, i) => 128 + (((i % width) ^ (i / width)) & 63));
  return PNG.sync.write(
    { width, height, data },
    { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 },
  );
}

/** Runs in the page. A browser hands over a move at the start of a frame, so this times it to the end of that frame's paint. */
function watchMoves() {
  window.paints = [];
  function time() {
    const start = performance.now();
    requestAnimationFrame(() => setTimeout(() => window.paints.push(performance.now() - start)));
  }
  addEventListener('pointermove', time, true);
}

export async function tokens({ browser, dist, scratch }) {
  const file = join(scratch, 'tokens.html');
  timeCommand(dist, { folder: makeFolder({ 'hall.md': ADVENTURE, 'hall.png': drawFloor(MAP) }), page: file });
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  try {
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    await page.goto(pathToFileURL(file).href);
    const button = (name) => page.getByRole('button', { name, exact: true }).first();
    const [players] = await Promise.all([context.waitForEvent('page'), button('players').click()]);
    for (const name of ['enter', 'fight', 'place on map']) await button(name).click();
    await players.getByLabel(`Foe ${TOKENS} token`).waitFor();
    await page.locator('img.map-sheet').evaluate((image) => image.decode());
    await button('Guard 1 token').hover();
    const { x, y, width } = await button('Guard 1 token').boundingBox();
    await page.mouse.down();
    await page.evaluate(watchMoves);
    // Each move is to another square, so each has something to paint.
    for (let move = 1; move <= MOVES; move++) {
      await page.mouse.move(x + width * (2 + (move % 4) * 1.2), y + width * (move % 3) * 1.2);
      await page.waitForFunction((count) => window.paints.length >= count, move);
    }
    const paints = await page.evaluate(() => window.paints);
    printRow(`Drag one of ${TOKENS} tokens, median`, median(paints), 'ms', {
      target: FRAME_MS,
      detail: `${MAP.width}×${MAP.height} map; 95th percentile ${percentile(paints, 0.95).toFixed(0)} ms`,
    });
  } finally {
    await context.close();
  }
}
