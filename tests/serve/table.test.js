import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { makeFolder, ROOT } from '../support/command.js';
import { addParty, inDevices, launchForTest, PHONE, pressAll, saltKeep, serveForTest } from '../support/devices.js';
import { coloursOn } from '../support/pixels.js';
import { releasedPageText } from '../support/release.js';
import { connect } from '../support/serve.js';
import { button, hp, logText, openPlayers, press, reload } from '../support/table.js';

const colours = (page) => expect.poll(() => coloursOn(page));
const status = (page) => expect.poll(() => page.getByRole('status').last().textContent());

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger goes from its first place to its second. */
async function swipe(page, ...fingers) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send(
    'touchStart',
    fingers.map(([from], id) => ({ ...from, id })),
  );
  await send(
    'touchMove',
    fingers.map(([, to], id) => ({ ...to, id })),
  );
  await send('touchEnd', []);
}

test('the GM’s page decides what players ask, and every device catches up by itself', async () => {
  const server = await serveForTest(saltKeep());
  const { visit, faults } = await launchForTest();
  const gm = await visit(server.gm);
  await button(gm, 'load a session file').waitFor();
  await addParty(gm, 'Ann, <i>Bo</i>');
  await pressAll(gm, 'enter', 'fight', 'place on map');

  // A device that has been here before goes straight to its character.
  const stored = readFileSync(join(ROOT, 'tests/fixtures/serve/device-1.json'), 'utf8');
  const origins = [
    { origin: new URL(server.players).origin, localStorage: [{ name: 'castellan:device', value: stored }] },
  ];
  const phone = await visit(server.players, { ...PHONE, storageState: { cookies: [], origins } });
  await button(phone, 'handouts').waitFor();
  await colours(phone).toEqual(['green']);
  await gm.getByText('On 1 device').waitFor();

  const other = connect(server.players);
  onTestFinished(() => other.socket.terminate());
  const tokenOf = (name) => other.last('table')?.table?.view.map.tokens.find(({ label }) => label === name);
  async function refusalOf(request) {
    other.heard.splice(0, Infinity, other.last('table'));
    other.send(request);
    await expect.poll(() => other.last('refusal')).toBeDefined();
    return other.last('refusal').reason;
  }
  await expect.poll(() => tokenOf('Ann')).toBeDefined();
  const [ann, bo] = [tokenOf('Ann'), tokenOf('<i>Bo</i>')];
  const move = ({ id }, at = [42, 72]) => ({ type: 'move', token: id, at });
  other.send({ type: 'choose', character: { id: 1, name: 'Ann' } });
  expect(await refusalOf(move(ann))).toMatch('Choose a character');
  other.send({ type: 'choose', character: { id: 2, name: '<i>Bo</i>' } });
  expect(await refusalOf(move(bo))).toMatch('may not');
  await inDevices(gm, 'at any time');
  for (const token of [ann, tokenOf('Foe 1')]) expect(await refusalOf(move(token))).toMatch('may not');
  for (const request of [move(bo, [75, 50]), { type: 'ping', at: [75, 50] }])
    expect(await refusalOf(request)).toMatch('can’t see');
  expect(await refusalOf({ type: 'roll', dice: '<img src=x>' })).toMatch('neither dice');
  expect([tokenOf('Ann').at, tokenOf('<i>Bo</i>').at]).toEqual([ann.at, bo.at]);
  other.send({ type: 'roll', dice: '3d1' });
  await phone.getByText('<i>Bo</i>: 3d1 →').waitFor();
  expect(await logText(gm)).toContain('<i>Bo</i>: 3d1 → 3');
  await press(gm, 'undo');
  await expect.poll(() => other.last('table').table.rolls).toEqual([]);

  const own = button(phone, 'Ann token');
  const { width } = await own.boundingBox();
  await swipe(
    phone,
    [
      { x: 180, y: 60 },
      { x: 175, y: 60 },
    ],
    [
      { x: 220, y: 60 },
      { x: 235, y: 60 },
    ],
  );
  await expect.poll(async () => (await own.boundingBox()).width).toBeGreaterThan(1.2 * width);
  await press(phone, 'follow the GM');
  await expect.poll(async () => (await own.boundingBox()).width).toBeCloseTo(width);
  await swipe(phone, [await middleOf(own), { x: 195, y: 460 }]);
  await expect.poll(() => tokenOf('Ann').at).not.toEqual(ann.at);
  await press(gm, 'undo');
  await expect.poll(() => tokenOf('Ann').at).toEqual(ann.at);

  await gm.goto('about:blank');
  await status(phone).toMatch('Waiting for the GM');
  await gm.goto(server.gm);
  await status(phone).toBe('');
  await own.waitFor();

  await server.stop();
  await status(phone).toMatch('Out of touch');
  await gm.getByText('The server does not answer').waitFor();
  await gm.keyboard.press('Shift+X');
  await pressAll(gm, 'Pin 2', 'show players');
  await server.restart();
  await colours(phone).toEqual(['green', 'blue']);
  await status(phone).toBe('');
  await press(gm, 'show players');
  await colours(phone).toEqual(['green']);
  await phone.reload();
  await colours(phone).toEqual(['green']);

  const window = await openPlayers(gm);
  await colours(window).toEqual(['green']);
  await pressAll(phone, 'Ann', 'only watch');
  await inDevices(gm, 'show the code on the TV');
  for (const display of [window, phone]) await display.getByText(server.players).waitFor();
  await inDevices(gm, 'remove A display');
  await status(phone).toMatch('removed');
  await phone.reload();
  await status(phone).toMatch('removed');
  expect(await phone.locator('canvas').count()).toBe(0);
  expect(faults).toEqual([]);
});

test('a page that the first release saved is served, and saves as an offline page again', async () => {
  const server = await serveForTest(join(makeFolder({ 'saved.html': releasedPageText() }), 'saved.html'));
  const { visit, faults } = await launchForTest();
  const gm = await visit(server.gm);
  await colours(await visit(server.players)).toEqual(['cyan']);
  await reload(gm);
  await expect.poll(() => hp(gm, 'Eel 2')).toBe(2);

  const [download] = await Promise.all([gm.waitForEvent('download'), pressAll(gm, 'more', 'save page')]);
  const file = join(makeFolder(), 'copy.html');
  await download.saveAs(file);
  const keys = [server.gm, server.players].map((address) => address.slice(-26));
  const html = readFileSync(file, 'utf8');
  expect([...keys, 'connect-src', 'WebSocket'].filter((words) => html.includes(words))).toEqual([]);

  const alone = await visit(`${pathToFileURL(file)}#player`, { offline: true });
  const copy = await visit(pathToFileURL(file).href, { offline: true });
  await expect.poll(() => hp(copy, 'Eel 2')).toBe(2);
  await pressAll(copy, 'screen', 'use another device…');
  for (const page of [copy, alone]) await page.getByText('castellan serve').waitFor();
  expect(faults).toEqual([]);
});
