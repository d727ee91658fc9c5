import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { ADVENTURE_ELEMENT, jsonInPage } from '../../runtime/contract/page';
import { buildPage } from '../support/browser.js';
import { ROOT } from '../support/command.js';

const BORROWING =
  '---\nsystem: 5e\n---\n\n## 1. Gate\n\n**2 goblins** guard it. One is frightened, and casts *sleep*.\n';

test.each([
  ['the example', join(ROOT, 'example')],
  ['an adventure that borrows from a bestiary', { 'adventure.md': BORROWING }],
])('the page of %s carries the outline that it would work out', (_, source) => {
  const { outline, ...adventure } = jsonInPage(readFileSync(new URL(buildPage(source)), 'utf8'), ADVENTURE_ELEMENT);
  expect(outline.groups).not.toEqual([]);
  expect(outline).toEqual(makeOutline(adventure));
});
