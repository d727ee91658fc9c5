import { onTestFinished, test } from 'vitest';
import { launch } from '../support/firefox.js';
import { playTwoWindows } from '../support/two-windows.js';

const windowOf = (page) => ({
  goto: (address) => page.goto(address),
  reload: () => page.reload(),
  evaluate: (script) => page.evaluate(script),
  screenshot: () => page.screenshot(),
  click: async (xpath) => (await page.waitForSelector(`xpath/${xpath}`)).click(),
  choose: async (xpath, file) => (await page.waitForSelector(`xpath/${xpath}`)).uploadFile(file),
});

test('the two windows play an evening from disk', async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const before = await browser.pages();
  async function popup() {
    const opened = (await browser.pages()).find((other) => !before.includes(other));
    return opened && windowOf(opened);
  }
  await playTwoWindows({ page: windowOf(page), popup });
});
