// Times each kind of edit, from its key press to the paint of the preview that shows it.
import { withHomePage } from './home.mjs';

const PRESSES = 6;
/** Long enough for the editor to finish with one press before the next. */
const PAUSE_MS = 300;
/** Typed at 120 words a minute, so most keys come while the adventure is being compiled. */
const SENTENCE = 'quick zephyrs blow vexing daft jim';
const KEY_GAP_MS = 100;

/** Each types `key` just `after` some text, and deletes it, by turns. While it is there, `css` finds it or its `text`. */
const editsOf = (areas) => ({
  word: { after: `area ${areas}.`, key: 'q', css: '.reader', text: '.q' },
  key: { after: `### ${areas}`, key: '7', css: '.reader h2', text: `${areas}7` },
  setting: { after: 'title: Benchmark', key: 'q', css: 'h1', text: 'Benchmarkq' },
  pin: { after: '\n1: ', key: '1', css: '[aria-label="Pin 1"][style*="left: 1"]', text: '' },
});

/** Runs in the editor: notes when each key went down, and how long it waited for its paint. */
function watchKeys() {
  window.waits = [];
  const note = ({ timeStamp }) => {
    window.pressedAt = Date.now() - (performance.now() - timeStamp);
    requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - timeStamp)));
  };
  addEventListener('keydown', note, true);
}

/** Runs in the preview: `window.shownAt` settles at the paint after the text comes or goes. */
function watchPreview(_, { css, text, isThere }) {
  window.shownAt = (async () => {
    while (Boolean(document.querySelector(css)?.textContent.includes(text)) !== isThere)
      await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return Date.now();
  })();
}

/** From the last key that `type` presses. */
async function timeToPreview(page, sign, type) {
  // Finding an element is work for the page's own thread, so the driver does all of that before the key.
  const preview = await page.frameLocator('iframe[title=Preview]').locator('body').elementHandle();
  await preview.evaluate(watchPreview, sign);
  const [shownAt] = await Promise.all([preview.evaluate(() => window.shownAt), type()]);
  return shownAt - (await page.evaluate(() => window.pressedAt));
}

async function moveCursorAfter(page, text) {
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).selectText();
  await page.keyboard.type(text.replace('\n', '\\n'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await page.waitForTimeout(PAUSE_MS);
}

/** Gives the times of each kind of edit, and for a sentence: its last key's time, and every key's wait. */
export function timeEdits(browser, dist, { folder, areas }) {
  return withHomePage(browser, dist, async (page, input) => {
    await input.setInputFiles(folder);
    await page.getByRole('button', { name: 'Edit', exact: true }).click();
    await page.frameLocator('iframe[title=Preview]').locator('.reader').waitFor();
    await page.getByRole('textbox', { name: 'Adventure text' }).focus();
    await page.evaluate(watchKeys);

    const edits = editsOf(areas);
    const kinds = {};
    for (const [name, { after, key, ...sign }] of Object.entries(edits)) {
      await moveCursorAfter(page, after);
      kinds[name] = [];
      for (let i = 0; i < PRESSES; i++) {
        const isThere = i % 2 === 0;
        const press = () => page.keyboard.press(isThere ? key : 'Backspace');
        kinds[name].push(await timeToPreview(page, { ...sign, isThere }, press));
        await page.waitForTimeout(PAUSE_MS);
      }
    }

    await moveCursorAfter(page, edits.word.after);
    await page.evaluate(() => (window.waits = []));
    const type = () => page.keyboard.type(SENTENCE, { delay: KEY_GAP_MS });
    const sentenceMs = await timeToPreview(page, { css: '.reader', text: SENTENCE, isThere: true }, type);
    return { kinds, sentenceMs, keyWaits: await page.evaluate(() => window.waits) };
  });
}
