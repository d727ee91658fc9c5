import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { addParty, inDevices, launchForTest, PHONE, pressAll, saltKeep, serveForTest } from '../support/devices.js';
import { openFirefox, press as pressInFirefox, textOf } from '../support/firefox.js';
import { coloursOn } from '../support/pixels.js';
import { button, logText, press } from '../support/table.js';

/** Each browser is told that this name is loopback. It still withholds all that needs a secure context, as on a real network. */
const NAME = 'table.test';

/** Stands between the players and the server, and keeps every byte that goes their way. */
async function record(server) {
  const host = `127.0.0.1:${server.port}`;
  const passed = (headers) => ({ ...headers, host, ...(headers.origin && { origin: `http://${host}` }) });
  const received = [];
  const recorder = createServer(({ url, method, headers }, response) => {
    const options = { host: '127.0.0.1', port: server.port, path: url, method, headers: passed(headers) };
    request(options, async (answer) => {
      const body = Buffer.concat(await answer.toArray());
      received.push({ type: 'headers', chunks: [Buffer.from(answer.rawHeaders.join())] });
      received.push({ type: answer.headers['content-type'], chunks: [body] });
      if (url.includes('/files?'))
        for (const file of (await new Response(body, { headers: answer.headers }).formData()).values())
          received.push({ type: file.type, chunks: [Buffer.from(await file.arrayBuffer())] });
      response.writeHead(answer.statusCode, answer.headers).end(body);
    })
      .on('error', () => response.destroy())
      .end();
  });
  recorder.on('upgrade', ({ url, headers }, socket) => {
    const chunks = [];
    received.push({ type: 'socket', chunks });
    const line = connect(server.port, '127.0.0.1').on('data', (chunk) => chunks.push(chunk));
    const lines = Object.entries(passed(headers)).map(([name, value]) => `${name}: ${value}\r\n`);
    line.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const end of [socket, line]) end.on('error', () => [socket, line].forEach((one) => one.destroy()));
    socket.pipe(line).pipe(socket);
  });
  await once(recorder.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void recorder.close());
  const bytesOf = (types) => received.filter(({ type }) => types.test(type)).map(({ chunks }) => Buffer.concat(chunks));
  return { link: server.players.replace(host, `${NAME}:${recorder.address().port}`), bytesOf };
}

/** Green with any magenta or blue blended into it, however faint or clear the pixel, is `covered`. */
async function coloursIn(pictures) {
  const found = new Set();
  for (const picture of await Promise.all(pictures.map((bytes) => loadImage(bytes)))) {
    const pen = createCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    for (let i = 0; i < data.length; i += 4) {
      const [red, green, blue] = data.subarray(i, i + 3);
      if (red < 8 && green > 240 && blue > 240) found.add('handout');
      else if (blue > Math.min(red, green) + 8) found.add('covered');
      else if (green > 240) found.add('revealed');
    }
  }
  return [...found].sort();
}

test('two players in other browsers are sent no word of the GM’s and no covered pixel', async () => {
  // Large enough to be sent at half its size, with the gate's edges on odd pixels.
  const server = await serveForTest(saltKeep(4810, 3400));
  const { link, bytesOf } = await record(server);
  const gm = await (await launchForTest()).visit(server.gm);
  const { visit, faults } = await launchForTest({ args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`] });
  const phone = await visit(link, PHONE);
  const firefox = await openFirefox({ 'network.dns.localDomains': NAME, 'dom.security.https_first': false });
  await firefox.goto(link);
  const players = [phone, firefox];
  const bothSee = (colours) => Promise.all(players.map((page) => expect.poll(() => coloursOn(page)).toEqual(colours)));
  for (const page of players) expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await addParty(gm, 'Ann, Bo');
  await pressAll(phone, 'join as a player', 'Ann');
  for (const name of ['join as a player', 'Bo']) await pressInFirefox(firefox, name);
  await pressAll(gm, 'enter', 'to players');
  await bothSee(['green']);
  await expect.poll(() => textOf(firefox, 'main')).toMatch('Salt crusts');
  await gm.locator('.picture').getByRole('button', { name: 'to players' }).click();
  await bothSee(['cyan']);

  // Neither what is uncovered behind a picture, nor behind a frozen screen, is the players' yet.
  await pressAll(gm, 'Pin 2', 'show players', 'undo', 'back to map', 'clear text', 'screen', 'freeze');
  await pressAll(gm, 'show players', 'undo', 'unfreeze', 'Pin 1', 'fight', 'place on map');
  await bothSee(['green']);

  await inDevices(gm, 'at any time');
  const place = () => button(gm, 'Bo token').getAttribute('style');
  const before = await place();
  await pressInFirefox(firefox, 'Bo token');
  await expect.poll(() => textOf(firefox, 'main')).toMatch('Tap where to go');
  await firefox.mouse.click(850, 400);
  await expect.poll(place).not.toBe(before);

  await press(phone, 'ping');
  await phone.getByRole('img', { name: 'Map' }).tap();
  await gm.getByText('Ann points').waitFor();
  await expect.poll(() => bytesOf(/socket/).every((bytes) => bytes.includes('"ping":{'))).toBe(true);
  await pressAll(phone, 'dice', 'd20', 'close', 'handouts');
  await expect.poll(() => textOf(firefox, 'main')).toMatch(/Ann: d20 → \d/);
  expect(await logText(gm)).toMatch(/Ann: d20 → \d/);
  await phone.getByRole('dialog').getByText('Salt crusts').waitFor();
  await expect.poll(() => coloursOn(phone.getByRole('dialog'))).toEqual(['cyan']);

  const all = Buffer.concat(bytesOf(/./)).toString('latin1');
  expect(Buffer.concat(bytesOf(/socket/)).toString()).toMatch(/Salt crusts[^]*Foe 2/);
  expect(
    ['SECRET', 'wolf', 'castellan-adventure', server.gm.slice(-26)].filter((words) => all.includes(words)),
  ).toEqual([]);
  expect(Buffer.concat(bytesOf(/socket/)).toString()).not.toMatch(/"(fog|patches|keys|insets|rooms)"|data:|\.png/);
  expect(await coloursIn(bytesOf(/^image/))).toEqual(['handout', 'revealed']);
  expect(faults).toEqual([]);
});
