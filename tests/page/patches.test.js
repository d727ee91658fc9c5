import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { buildPage } from '../support/browser.js';
import { coloursOn } from '../support/pixels.js';
import { onMap, openPlayers, press, reload, useTable } from '../support/table.js';

const sit = useTable();
const svg = (side, drawing) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${drawing}</svg>`;

async function showGate(lines, map, playerMap) {
  const settings = `map: map.svg${playerMap ? '\nplayer_map: players.svg' : ''}`;
  const text = `---\n${settings}\n---\n\n### 1. Gate\n\nCold.\n\n\`\`\`map\n${lines}\n\`\`\`\n`;
  const page = await sit(buildPage({ 'inn.md': text, 'map.svg': map, ...(playerMap && { 'players.svg': playerMap }) }));
  const players = await openPlayers(page);
  await press(page, '1 Gate');
  await press(page, 'show players');
  return { page, players };
}

test('a patch carries a line across, and the GM can copy a piece over it instead', async () => {
  // A secret door in a short wall, on a drawing of few units. The room's shape lies wholly under the patch.
  const drawing = `<rect width="100" height="100" fill="#0f0"/><rect x="10" y="10" width="20" height="20" fill="#0ff"/>
<path d="M44 50H56" stroke="#f0f" stroke-width="2"/><circle cx="50" cy="50" r="2" fill="#00f"/>`;
  const { page, players } = await showGate(
    '1: 40, 40 | 47,47 53,47 53,53 47,53\npatch: 46,46 54,54',
    svg(100, drawing),
  );
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'magenta']);

  await press(page, 'map tools');
  await press(page, 'patches');
  await page.mouse.click(...(await onMap(page, 50, 50)));
  await press(page, 'copy a piece');
  await page.mouse.click(...(await onMap(page, 20, 20)));
  await expect.poll(() => coloursOn(players)).toEqual(['cyan']);
});

const ROOM = `<rect width="1000" height="1000" fill="#fff"/>
<path d="M100 300H500V700H100Z" fill="#0f0" stroke="#000" stroke-width="10"/>`;
const SECRET = `<path d="M505 470H800V530H505" fill="#0ff" stroke="#000" stroke-width="10"/>
<text x="497" y="510" font-size="40" font-weight="bold" text-anchor="middle" fill="#00f">S</text>`;
const KEY = '<text x="300" y="510" font-size="30" text-anchor="middle" fill="#f0f">1</text>';
const SHAPE = '1: 30, 50 | 9,29 51,29 51,71 9,71';

/** The share of the screen's width that the passage's floor takes up. */
async function passageWidth(players) {
  const { data, width } = PNG.sync.read(await players.screenshot());
  const columns = new Set();
  for (let i = 0; i < data.length; i += 4)
    if (data[i] < 30 && data[i + 1] + data[i + 2] > 480) columns.add((i / 4) % width);
  return columns.size / width;
}

test('the key is painted out, an S is hidden from the start, and finding it shows the passage', async () => {
  const { page, players } = await showGate(SHAPE, svg(1000, ROOM + SECRET + KEY));
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await press(page, 'It is no secret: stop hiding it');
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'blue']);
  await press(page, 'undo');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await press(page, 'A secret door? The party found it');
  await expect.poll(() => passageWidth(players)).toBeGreaterThan(0.25);
});

test('a secret that the players’ own picture lacks shows once it is found, and goes with undo', async () => {
  const { page, players } = await showGate(SHAPE, svg(1000, ROOM + SECRET + KEY), svg(1000, ROOM));
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
  await press(page, 'A secret door? The party found it');
  await expect.poll(() => passageWidth(players)).toBeGreaterThan(0.25);
  await reload(players);
  await expect.poll(() => coloursOn(players)).toEqual(['green', 'blue', 'cyan']);
  await press(page, 'undo');
  await expect.poll(() => coloursOn(players)).toEqual(['green']);
});

test('a secret can be found while the party stands on its ring', async () => {
  const { page, players } = await showGate(SHAPE.replace('30, 50', '48, 50'), svg(1000, ROOM + SECRET));
  await press(page, 'enter');
  await press(page, 'A secret door? The party found it');
  await expect.poll(() => passageWidth(players)).toBeGreaterThan(0.25);
});
