import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { coloursOn } from '../support/pixels.js';
import { openPlayers, press, useTable } from '../support/table.js';

// A secret door in a short wall, on a drawing of few units. The room's shape lies wholly under the patch.
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><rect width="100" height="100" fill="#0f0"/>
<path d="M44 50H56" stroke="#f0f" stroke-width="2"/><circle cx="50" cy="50" r="2" fill="#00f"/></svg>`;
const BLOCK = '```map\n1: 50, 50 | 47,47 53,47 53,53 47,53\npatch: 46,46 54,54\n```';

const sit = useTable();

test('a patch carries a wall across, where a gap would give the secret door away', async () => {
  const text = `---\nmap: map.svg\n---\n\n### 1. Gate\n\nCold.\n\n${BLOCK}\n`;
  const page = await sit(buildPage({ 'inn.md': text, 'map.svg': MAP }));
  const players = await openPlayers(page);
  await press(page, '1 Gate');
  await press(page, 'show players');
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'magenta']);
});
