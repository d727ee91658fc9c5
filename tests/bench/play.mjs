// Times the built page in a browser.
import { pathToFileURL } from 'node:url';
import { median } from './figures.mjs';

const OPENINGS = 15;
const ROUNDS = 10;

/** `use` is given a way to open the file, in a browser profile that has stored nothing. */
async function withProfile(browser, file, use) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  async function open(script) {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    if (script) await page.addInitScript(script);
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    return page;
  }
  try {
    return await use(open);
  } finally {
    await context.close();
  }
}

/** Runs in the page: milliseconds from the start of loading to the next paint. */
const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

/** Asks `isReady` at each frame from inside the page, so that no trip to the driver is counted. */
async function timeOpening(open, isReady, details) {
  const page = await open(`window.opened = (async () => {
    while (!(${isReady})(${JSON.stringify(details)})) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now();
  })();`);
  const ms = await page.evaluate(() => window.opened);
  await page.waitForLoadState('load');
  await page.close();
  return ms;
}

/** Runs in the page: presses "Next turn" until that turn shows. */
function hasTakenTurn(wanted) {
  const turn = document.querySelector('[aria-label="Turn"]')?.textContent.trim();
  if (turn === String(wanted - 1))
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Next turn').click();
  return turn === String(wanted);
}

function showsRoom(key) {
  const room = document.querySelector(`h3[id^="${key}-room"]`);
  room?.scrollIntoView();
  return Boolean(room);
}

/** The medians of a first opening, and of the next, which finds a game. */
export async function measureOpening(browser, file) {
  const rounds = [];
  for (let i = 0; i < OPENINGS; i++) {
    const both = async (open) => [await timeOpening(open, hasTakenTurn, 1), await timeOpening(open, hasTakenTurn, 2)];
    rounds.push(await withProfile(browser, file, both));
  }
  return { firstMs: median(rounds.map(([ms]) => ms)), againMs: median(rounds.map(([, ms]) => ms)) };
}

export const measurePandocOpening = (browser, file, areas) =>
  withProfile(browser, file, (open) => timeOpening(open, showsRoom, areas));

/** An evening in small. Each act is a key, or the button that `css` and `text` find, after `typed` is filled in. */
const ACTS = {
  'open area': { key: ']' },
  'show players': { text: 'show players' },
  visited: { text: 'visited' },
  'next turn': { text: 'Next turn' },
  roll: { css: '.reader .dice' },
  'open HP': { css: '.reader .tracker' },
  damage: { css: '.damage button', typed: '1' },
  wandering: { text: 'check wandering' },
  undo: { key: 'z', ctrlKey: true },
  fight: { css: '.reader-buttons [aria-label="fight"]' },
  'next in fight': { key: 'a' },
  'end fight': { key: 'X', shiftKey: true },
};

/** Runs in the page: milliseconds from one act to its paint. */
function timeAct({ key, css = 'button', text, typed, ...modifiers }) {
  const button = [...document.querySelectorAll(css)].find((each) => !text || each.textContent === text);
  if (typed) button.form.querySelector('input').value = typed;
  const start = performance.now();
  if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...modifiers }));
  else button.click();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

async function measureHeap(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

/** The times of each kind of act, by its name, once `entries` wandering checks have filled the log. */
export function timeActs(browser, file, entries) {
  return withProfile(browser, file, async (open) => {
    const page = await open();
    await page.waitForLoadState('load');
    const check = await page.getByRole('button', { name: 'check wandering', exact: true }).elementHandle();
    for (let done = 0; done < entries; done += 100) {
      await check.evaluate((element) => Array.from({ length: 100 }, () => element.click()).length);
    }
    await page.evaluate(afterPaint);
    const times = Object.fromEntries(Object.keys(ACTS).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, act] of Object.entries(ACTS)) times[name].push(await page.evaluate(timeAct, act));
    }
    return { times, heapMegabytes: await measureHeap(page) };
  });
}
