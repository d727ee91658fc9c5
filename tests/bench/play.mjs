// Times the built page in a browser.
import { pathToFileURL } from 'node:url';
import { median, percentile } from './builds.mjs';

const OPENINGS = 3;
const ACTS = 60;

async function withPage(browser, file, use) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    return await use(page);
  } finally {
    await context.close();
  }
}

/** Runs in the page: milliseconds from the start of loading to the next paint. */
const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

async function medianOpening(browser, file, untilReady) {
  const times = [];
  for (let i = 0; i < OPENINGS; i++) {
    times.push(await withPage(browser, file, (page) => untilReady(page).then(() => page.evaluate(afterPaint))));
  }
  return median(times);
}

async function takeFirstTurn(page) {
  await page.waitForFunction(() => {
    const button = [...document.querySelectorAll('button')].find((each) =>
      /^Next turn/.test(each.ariaLabel ?? each.textContent),
    );
    button?.click();
    return Boolean(button);
  });
  await page.waitForFunction(() => document.querySelector('[aria-label="Turn"]')?.textContent.trim() === '1');
}

export const measureOpening = (browser, file) => medianOpening(browser, file, takeFirstTurn);

export const measurePeerOpening = (browser, file, areas) =>
  medianOpening(browser, file, (page) =>
    page.waitForFunction((key) => {
      const room = document.querySelector(`h3[id^="${key}-room"]`);
      room?.scrollIntoView();
      return Boolean(room);
    }, areas),
  );

/** The 95th percentile from an act to its paint, once `entries` wandering checks have filled the log. */
export function measureActs(browser, file, entries) {
  return withPage(browser, file, async (page) => {
    await page.waitForLoadState('load');
    const button = (name) => page.getByRole('button', { name, exact: true }).first().elementHandle();
    const check = await button('check wandering');
    const buttons = [check, await button('Next turn'), await button('+ torch')];
    for (let done = 0; done < entries; done += 100) {
      await check.evaluate((element) => Array.from({ length: 100 }, () => element.click()).length);
    }
    const times = [];
    for (let i = 0; i < ACTS; i++) {
      // Every fourth act is a step to the next area.
      const elapsed = await page.evaluate(
        (element) => {
          const now = performance.now();
          if (element) element.click();
          else document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ']', bubbles: true }));
          return new Promise((resolve) =>
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - now))),
          );
        },
        buttons[i % 4],
      );
      times.push(elapsed);
    }
    return percentile(times, 0.95);
  });
}
