import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { png } from '../support/case-parts.js';
import { button, press, reload, useTable } from '../support/table.js';

const sit = useTable();

test('nameless areas are listed by their first words, and a folded section keeps out of the way', async () => {
  const text =
    '---\nfold: Thanks\n---\n### 1.\n\nA flooded porch. Eels.\n\n## Thanks\n\nTo all.\n\n## Hooks\n\nDebt.\n';
  const page = await sit(buildPage({ 'adventure.md': text }));
  const contents = page.getByRole('navigation', { name: 'Contents' });
  const current = () => contents.locator('[aria-current="true"]').textContent();

  await expect.poll(current).toBe('1 A flooded porch');
  expect(await contents.getByRole('button', { name: 'Thanks' }).count()).toBe(0);
  await page.getByRole('button', { name: 'next', exact: true }).click();
  await expect.poll(current).toBe('Hooks');
  await contents.getByText('Folded away (1)').click();
  await contents.getByRole('button', { name: 'Thanks' }).click();
  await expect.poll(current).toBe('Thanks');
});

test('a vault folds, its clues are ticked beside a person, and both outlast a reload', async () => {
  const lore = [...'ABCDEFGHIJK'].map((letter) => [`Lore/Saint ${letter}.md`, 'Holy.']);
  const page = await sit(
    buildPage({
      'Home.md': '# Fen\n\nBegin.',
      'Clues.md': '1. A torn sack\n2. A second lamp',
      'Places/Yard.md': 'Agna feeds the geese.',
      'People/Agna Brandt.md': '> [!infobox]\n> ![[agna.png]]\n\nThe widow.',
      'agna.png': png(),
      ...Object.fromEntries(lore),
    }),
  );
  const contents = page.getByRole('navigation', { name: 'Contents' });
  const kept = page.getByRole('region', { name: 'Kept open' });

  await button(contents, 'Lore').waitFor();
  expect(await button(contents, 'Saint C').count()).toBe(0);
  await press(contents, 'Lore');
  await press(contents, 'Saint C');
  await press(contents, 'Clues');
  await press(page, 'more');
  await press(page, 'keep open');
  await press(contents.getByRole('list', { name: 'People' }), 'Agna Brandt');
  await kept.getByRole('checkbox', { name: 'A second lamp' }).check();
  await press(page, 'send portrait');
  await page.getByRole('main').getByRole('link', { name: 'Yard' }).waitFor();
  expect(await button(page, 'cleared').count()).toBe(0);

  await reload(page);
  await kept.getByRole('checkbox', { name: 'A second lamp', checked: true }).waitFor();
  await press(kept, 'close');
  await kept.waitFor({ state: 'detached' });
});
