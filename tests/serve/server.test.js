// The server by itself, with sockets in place of the GM's page and the devices.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chooseAddress } from '../../compiler/cli/serve/network';
import { CLOSED, TABLE_LIMITS } from '../../runtime/contract/device-messages';
import { castellan, makeFolder, ROOT } from '../support/command.js';
import { connect, startServer } from '../support/serve.js';

const KEEP = '---\ntitle: The Keep\nid: keep\n---\n\n### 1. Gate\n\nA SECRET lever.\n';
const folder = makeFolder({ 'keep.md': KEEP });
const page = join(makeFolder(), 'keep.html');
const ownCache = (files) => ({ env: { CASTELLAN_CACHE: makeFolder(files) } });

let server;
const ends = [];
beforeAll(async () => {
  castellan(['build', folder, '-o', page]);
  server = await startServer(page, ownCache());
});
afterEach(async () => {
  for (const { socket } of ends) socket.terminate();
  await Promise.all(ends.splice(0).map(({ closed }) => closed));
});
afterAll(() => server.stop());

async function open(address, options) {
  const end = connect(address, options);
  ends.push(end);
  await end.opened;
  return end;
}

/** `path` goes as it is written, which `fetch` would not allow. */
function ask(address, { path = new URL(address).pathname, headers } = {}) {
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port: new URL(address).port, path, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    }).on('error', reject);
  });
}

const view = {
  title: 'The Keep',
  subtitle: '',
  look: 'zine',
  map: null,
  image: null,
  text: null,
  clip: null,
  blank: false,
};
const table = { view, ping: null, characters: [], handouts: [], rolls: [], invitation: null, files: [] };
const show = (change) => ({ type: 'show', table: { ...table, ...change }, seats: [] });
const ROLL = { type: 'roll', dice: 'd6' };
const requests = (gm) => gm.heard.filter(({ type }) => type === 'request');
const devices = (gm) => expect.poll(() => gm.last('devices').devices);

describe('who gets what', () => {
  test('the adventure is served to the GM’s key alone, and no file by its path', async () => {
    expect(server.stdout).toMatch(/^GM: http:\/\/127\.0\.0\.1:\d+\/gm\/\w{26}\nPlayers: \S+\n█{30}/);
    expect((await ask(server.gm)).text).toContain('SECRET');
    const device = await ask(server.players);
    expect(device.status).toBe(200);
    expect(device.text).not.toMatch(/SECRET|The Keep|castellan-adventure/);
    const [gm, players] = [server.gm, server.players].map((address) => new URL(address).pathname);
    const wrong = [players.replace('play', 'gm'), gm.replace('gm', 'play'), gm.slice(0, -1), `${players}0`];
    const files = ['/', '/gm/', '/keep.html', page, `${players}/../../keep.html`, `${players}/file/..%2fkeep.html`];
    for (const path of [...wrong, ...files, `${players}/font/length`]) {
      const { status, text } = await ask(server.gm, { path });
      expect([path, status, text.length < 100]).toEqual([path, 404, true]);
    }
    for (const path of wrong) expect(await connect(new URL(path, server.gm).href).closed).toBe(404);
  });

  test('another Host or Origin is refused, even with the key', async () => {
    for (const address of [server.gm, server.players]) {
      const host = `elsewhere.test:${server.port}`;
      expect((await ask(address, { headers: { host } })).status).toBe(403);
      expect((await ask(address, { headers: { origin: `http://${host}` } })).status).toBe(403);
      expect(await connect(address, { origin: `http://${host}`, headers: { host } }).closed).toBe(403);
      for (const origin of [`http://${host}`, 'null', undefined])
        expect(await connect(address, { origin }).closed).toBe(403);
      expect(await connect(address, { version: 0 }).closed).toBe(CLOSED.otherVersion);
    }
  });

  test('only what the protocol lists is passed on, and a file only while it is on show', async () => {
    const gm = await open(server.gm);
    const device = await open(server.players);
    const id = 'a'.repeat(32);
    const file = () =>
      ask(server.players, { path: `${new URL(server.players).pathname}/file/${id}?device=${device.secret}` });
    gm.send(show({ view: { ...view, notes: 'SECRET' }, files: [id] }));
    gm.socket.send(Buffer.from(`${id}image/png\npixels`));
    await expect.poll(() => device.last('table').table?.files).toEqual([id]);
    expect(JSON.stringify(device.heard)).not.toContain('SECRET');
    expect(await file()).toEqual({ status: 200, text: 'pixels' });
    const batch = (query) => fetch(`${server.players}/files?ids=${'b'.repeat(32)},${id}&${query}`);
    const form = await (await batch(`device=${device.secret}`)).formData();
    expect([[...form.keys()], await form.get(id).text()]).toEqual([[id], 'pixels']);
    expect(await (await batch('')).text()).not.toContain('pixels');
    gm.send(show());
    await expect.poll(() => device.last('table').table.files).toEqual([]);
    expect(await (await batch(`device=${device.secret}`)).text()).not.toContain('pixels');
    expect((await file()).status).toBe(404);
  });
});

describe('limits', () => {
  test.each([
    ['an oversized message', JSON.stringify({ ...ROLL, more: 'x'.repeat(TABLE_LIMITS.requestBytes) }), 1009],
    ['text that is no message', '{"type":', CLOSED.invalid],
    ['a message of the GM’s', JSON.stringify({ type: 'changeLink' }), CLOSED.invalid],
    ['a place that is no place', JSON.stringify({ type: 'ping', at: [1, null] }), CLOSED.invalid],
    ['bytes', Buffer.from(JSON.stringify(ROLL)), CLOSED.invalid],
  ])('%s closes that device and no other', async (_, data, code) => {
    const gm = await open(server.gm);
    const [good, bad] = [await open(server.players), await open(server.players)];
    bad.socket.send(data);
    bad.send(ROLL);
    expect(await bad.closed).toBe(code);
    good.send({ type: 'roll', dice: 'd8' });
    await expect.poll(() => requests(gm).map(({ request }) => request.dice)).toEqual(['d8']);
  });

  test('a flood is cut off, and the others play on', async () => {
    const gm = await open(server.gm);
    const [good, bad] = [await open(server.players), await open(server.players)];
    for (let i = 0; i < 2000; i++) bad.send(ROLL);
    expect(await bad.closed).toBe(CLOSED.flood);
    good.send({ type: 'roll', dice: 'd8' });
    await expect.poll(() => requests(gm).at(-1)?.request.dice).toBe('d8');
    expect(requests(gm).length).toBeLessThan(100);
  });

  test('a device that reads nothing holds up nobody, and skips to the latest view', async () => {
    const gm = await open(server.gm);
    const [quick, slow] = [await open(server.players), await open(server.players)];
    const VIEWS = 60;
    slow.socket.pause();
    for (let i = 1; i <= VIEWS; i++) gm.send(show({ rolls: [`${i}`, 'x'.repeat(400_000)] }));
    await expect.poll(() => quick.last('table').table?.rolls[0]).toBe(`${VIEWS}`);
    slow.socket.resume();
    await expect.poll(() => slow.last('table').table?.rolls[0]).toBe(`${VIEWS}`);
    expect(slow.heard.filter(({ type }) => type === 'table').length).toBeLessThan(VIEWS);
  });

  test('one device too many is told that the table is full', async () => {
    await server.restart();
    const all = await Promise.all(Array.from({ length: TABLE_LIMITS.devices }, () => open(server.players)));
    expect(new Set(await Promise.all(all.map(({ opened }) => opened)))).toEqual(new Set(['open']));
    expect(await connect(server.players).closed).toBe(CLOSED.full);
  });
});

test('a removed device stays out and a changed link stays changed, even after a restart', async () => {
  const { gm: gmAddress, players: oldLink } = server;
  let gm = await open(gmAddress);
  const device = await open(oldLink);
  await devices(gm).toHaveLength(1);
  gm.send({ type: 'remove', device: gm.last('devices').devices[0].id });
  expect(await device.closed).toBe(CLOSED.removed);
  await devices(gm).toEqual([]);

  await server.restart();
  expect([server.gm, server.players]).toEqual([gmAddress, oldLink]);
  expect(await connect(oldLink, { secret: device.secret }).closed).toBe(CLOSED.removed);
  gm = await open(gmAddress);
  const other = await open(oldLink);
  gm.send({ type: 'changeLink' });
  expect(await other.closed).toBe(CLOSED.linkChanged);
  await expect.poll(() => gm.last('devices').link).not.toBe(oldLink);

  await server.restart();
  expect(server.players).toBe(gm.last('devices').link);
  expect((await ask(oldLink)).status).toBe(404);
  expect(await connect(oldLink).closed).toBe(404);
});

describe('the command', () => {
  const serve = (path, port = 0) => castellan(['serve', path, '--host', '127.0.0.1', '--port', `${port}`]);

  test('says why it cannot start', () => {
    const cut = join(makeFolder({ 'cut.html': readFileSync(page).subarray(0, -5000) }), 'cut.html');
    for (const [{ status, stdout, stderr }, reason] of [
      [serve(page, server.port), `Port ${server.port} is in use`],
      [serve(cut), 'not a whole Castellan page'],
      [serve(makeFolder()), 'no adventure to serve'],
    ])
      expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(reason)]);
  });

  const keysFile = `tables/${createHash('sha256').update('keep').digest('hex').slice(0, 32)}.json`;

  test.each([
    ['{"format":"castellan-keys","version":99}', 'from a newer Castellan'],
    ['{"version":1,"gm":"ggg', 'damaged'],
  ])('leaves the stored keys %s as they are, and serves with others', async (text, why) => {
    const { env } = ownCache({ [keysFile]: text });
    const own = await startServer(page, { env });
    onTestFinished(() => own.stop());
    await expect.poll(() => own.stderr).toContain(why);
    const gm = await open(own.gm);
    gm.send({ type: 'changeLink' });
    await expect.poll(() => gm.last('devices')?.link ?? own.players).not.toBe(own.players);
    expect(readFileSync(join(env.CASTELLAN_CACHE, keysFile), 'utf8')).toBe(text);
  });

  test('keeps the stored keys, follows a watched folder, and leaves nothing behind', async () => {
    const { env } = ownCache({ [keysFile]: readFileSync(join(ROOT, 'tests/fixtures/serve/keys-1.json')) });
    const scratch = makeFolder();
    const watching = await startServer(folder, { args: ['--watch'], env: { ...env, TMPDIR: scratch } });
    onTestFinished(() => watching.stop());
    expect([watching.gm, watching.players]).toEqual([expect.stringMatching(/g{26}$/), expect.stringMatching(/p{26}$/)]);
    const gm = await open(watching.gm);
    writeFileSync(join(folder, 'keep.md'), KEEP.replace('lever', 'winch'));
    await expect.poll(() => gm.last('rebuilt')).toBeDefined();
    expect((await ask(watching.gm)).text).toContain('SECRET winch');
    const [built] = readdirSync(scratch).filter((entry) => entry.startsWith('castellan-serve'));
    await watching.stop();
    expect(existsSync(join(scratch, built))).toBe(false);
  });

  test('chooses the table’s network, never a public address, and says when there is none', () => {
    const at = (address, internal = false) => [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal }];
    const alone = { lo: at('127.0.0.1', true), eth0: at('203.0.113.7'), eth1: at('fe80::1') };
    const home = { ...alone, docker0: at('172.17.0.1'), vboxnet0: at('192.168.56.1'), wlan0: at('10.0.0.8') };
    expect(chooseAddress(undefined, home)).toEqual({
      bind: '10.0.0.8',
      name: '10.0.0.8',
      note: expect.stringContaining('--host 192.168.56.1 or --host 172.17.0.1'),
    });
    expect(chooseAddress('0.0.0.0', home)).toMatchObject({ bind: '0.0.0.0', name: '10.0.0.8' });
    expect(chooseAddress('172.17.0.1', home)).toEqual({ bind: '172.17.0.1', name: '172.17.0.1' });
    expect(chooseAddress(undefined, alone)).toEqual({
      bind: '127.0.0.1',
      name: '127.0.0.1',
      note: expect.stringContaining('No local network'),
    });
  });
});
