import axe from 'axe-core';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { KEEP, keep } from '../support/keep.js';
import { button, openPlayers, press, useTable, wound } from '../support/table.js';

const sit = useTable();
const ASIDES = ['note', 'tip', 'warning', 'secret'].map((tone) => `> [!${tone}] Mind\n> Take 1d4.\n\n`).join('');
const address = buildPage(keep(KEEP.replace('![SECRET', `${ASIDES}$&`)));

async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

/** The markup is the same in every look, so only the rules of colour are run again, in each look and each of `themes`. */
async function seriousFaults(page, selector, themes = ['light', 'dark']) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([selector, themes]) => {
      const found = [];
      async function check(where, options) {
        const { violations } = await window.axe.run(selector, { resultTypes: ['violations'], ...options });
        for (const { id, impact, nodes } of violations)
          for (const { html } of ['serious', 'critical'].includes(impact) ? nodes : []) {
            // An HP button shows a value, which this rule takes for a label that its name leaves out.
            const isValue = id === 'label-content-name-mismatch' && html.includes('class="tracker ');
            if (!isValue) found.push(`${where} ${id} ${html}`);
          }
      }
      const colour = ['color-contrast', 'link-in-text-block'];
      await check('', { rules: Object.fromEntries(colour.map((id) => [id, { enabled: false }])) });
      for (const look of ['lamplight', 'ledger', 'zine'])
        for (const theme of themes) {
          const root = document.documentElement;
          Object.assign(root.dataset, { look, theme });
          // axe passes over text on a gradient.
          root.style.setProperty('--page-texture', 'none');
          await check(`${look} ${theme}`, { runOnly: colour });
        }
      return found;
    },
    [selector, themes],
  );
}

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

test('axe finds nothing serious in any look or theme, and the focus comes back from all that opens', async () => {
  const page = await sit(address, { reducedMotion: 'reduce' });
  const players = await openPlayers(page);
  await pressAll(page, 'Start session', '+ torch', 'Next turn', 'visited', 'show players', 'to players');
  await wound(page, 'Wolf 1', '2');
  await wound(page, 'Wolf 2', '9');
  await pressAll(page, 'Next turn', '2 wolves', 'more', 'day and hour');
  await page.getByRole('region', { name: 'Wolf stat block' }).waitFor();
  expect(await seriousFaults(page, 'html')).toEqual([]);

  for (const [opener, ...items] of [
    ['more'],
    ['screen'],
    ['options'],
    ['map tools'],
    ['search'],
    ['dice'],
    ['shortcuts'],
    ['more', 'the party'],
    ['more', 'player recap'],
    ['more', 'switch party'],
    ['more', 'treasure'],
    ['options', 'house rules'],
  ]) {
    await button(page, opener).first().focus();
    await page.keyboard.press('Enter');
    await pressAll(page, ...items);
    if (opener === 'search') {
      await page.getByRole('combobox', { name: 'Search' }).fill('salt');
      await page.getByRole('listbox').getByRole('option').first().waitFor();
    }
    const opened = page.locator(items.length > 0 ? 'dialog' : 'dialog, .menu');
    await opened.waitFor();
    expect(await seriousFaults(page, 'dialog, .menu', opener === 'search' ? undefined : [])).toEqual([]);
    await page.keyboard.press('Escape');
    await opened.waitFor({ state: 'detached' });
    await expect.poll(() => focused(page)).toBe(opener);
    await expect.poll(() => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('solid');
  }

  await button(page, '2 wolves').focus();
  await button(page.locator('.tray'), 'use').focus();
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('2 wolves');

  await press(page.getByRole('main'), 'fight');
  await page.getByRole('region', { name: 'Fight', exact: true }).waitFor();
  await page.keyboard.press('o');
  await players.locator('.board').waitFor();
  expect(await seriousFaults(page, '.fight')).toEqual([]);
  expect(await seriousFaults(players, 'html')).toEqual([]);

  await press(page, '2d6+1');
  await expect
    .poll(() => page.locator('.dice-result').evaluate((roll) => getComputedStyle(roll).animationName))
    .toBe('none');
});

test('the pin of an area with no number bears two letters, and is named in full', async () => {
  const rooms = ['Gate', 'Yard', 'Well'].map((name) => `### ${name}\n\n> Salt.\n\n`).join('');
  const text = `---\nmap: gm.png\nareas_under: Rooms\n---\n\n## Rooms\n\n${rooms}\`\`\`map\nYard: 20, 50\n\`\`\`\n`;
  const page = await sit(buildPage(keep(text)));
  const sign = button(page, 'Pin Yard').locator('span');
  expect(await sign.evaluate((span) => getComputedStyle(span, '::before').content)).toBe('"Ya"');
  expect(await seriousFaults(page, '.map-view', [])).toEqual([]);
});

test('at 200% zoom, every control can be brought into view with nothing on top of it', async () => {
  const page = await sit(`${buildPage('example')}#at/1`, { viewport: { width: 683, height: 384 } });
  const covered = () =>
    page.locator('button:visible, input:visible:not(.unseen), select:visible').evaluateAll((controls) =>
      controls
        .filter((control) => {
          control.scrollIntoView({ block: 'center' });
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );
  for (const presses of [
    ['3 rind brothers'],
    ['map', 'paint fog', 'open areas'],
    ['tools'],
    ['text', 'fight', 'tools'],
  ]) {
    await pressAll(page, ...presses);
    await expect.poll(covered).toEqual([]);
  }
});
