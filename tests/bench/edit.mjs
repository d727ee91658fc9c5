// Times a keystroke in the editor until the preview's page holds it.
import { median, percentile } from './builds.mjs';

const SITE = new URL('../../dist/site/index.html', import.meta.url).href;
const KEYS = 'qzqzqzqzqzqzqzqzqzqz';

export async function measureEdits(browser, folder) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(60_000);
  await page.goto(SITE);
  await page.getByLabel('Choose folder', { exact: true }).setInputFiles(folder);
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  const preview = page.frameLocator('iframe[title=Preview]');
  await preview.locator('.reader').waitFor();
  await page.getByRole('textbox', { name: 'Adventure text' }).focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('Then ');
  await page.waitForTimeout(3000);

  await page.evaluate(() => addEventListener('keydown', () => (window.pressed = Date.now()), true));
  await preview.locator('.reader').evaluate((reader) => {
    new MutationObserver(
      () => ((window.seen ??= {}), (window.seen[/[qz]+/.exec(reader.textContent)?.[0]] ??= Date.now())),
    ).observe(reader, { subtree: true, childList: true, characterData: true });
  });
  const times = [];
  for (let typed = 1; typed <= KEYS.length; typed++) {
    await page.keyboard.press(KEYS[typed - 1]);
    // Some keys come in a run, and some while the whole adventure is being compiled.
    await page.waitForTimeout(typed % 4 ? 100 : 300);
    const seen = await preview.locator('.reader').evaluate(
      async (_, word) => {
        while (!window.seen?.[word]) await new Promise((later) => setTimeout(later, 10));
        return window.seen[word];
      },
      KEYS.slice(0, typed),
    );
    times.push(seen - (await page.evaluate(() => window.pressed)));
  }
  await page.close();
  return { median: median(times), slow: percentile(times, 0.95) };
}
