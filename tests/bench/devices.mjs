// Times twelve devices, each a page of its own, at a served table with a very large map.
import { execFileSync } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { makeFolder } from '../support/command.js';
import { connect, startServer } from '../support/serve.js';
import { median, percentile, printRow } from './figures.mjs';
import { drawFloor } from './tokens.mjs';

const MAP = { width: 9000, height: 7000 };
const DEVICES = 12;
const ROOMS = { across: 6, down: 5 };
const TIMED = { moves: 40, reveals: 20 };
/** Four hours at an act every six seconds. One in ten covers or uncovers a room. */
const EVENING = { acts: 2400, revealEvery: 10 };
const TARGETS = { moveMs: 100, revealMs: 500, firstLoadKb: 400, serverMb: 200 };
/** A device that has fetched and painted nothing for this long has all of a reveal. */
const QUIET_MS = 500;
const FILES_IN_REQUEST = 12;
const PATIENCE_MS = 120_000;

function adventure() {
  const [wide, high] = [96 / ROOMS.across, 95 / ROOMS.down];
  const rooms = Array.from({ length: ROOMS.across * ROOMS.down }, (_, i) => {
    const left = 3 + (i % ROOMS.across) * wide;
    const top = 3 + Math.floor(i / ROOMS.across) * high;
    const [right, bottom] = [left + wide - 3, top + high - 3];
    const shape = `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`;
    return {
      text: `### ${i + 1}. Hall ${i + 1}\n\n**Guard** (HP 9, 9, 9, 9).`,
      pin: `${i + 1}: ${(left + right) / 2}, ${(top + bottom) / 2} | ${shape}`,
    };
  });
  const block = ['```map', 'grid: 140', ...rooms.map(({ pin }) => pin), '```'].join('\n');
  return ['---\ntitle: The Halls\nmap: halls.png\n---', ...rooms.map(({ text }) => text), block].join('\n\n');
}

/** Runs in a device: notes when a moved token, and the map, were last painted. */
function watchPaints() {
  const seen = (window.seen = { token: 0, map: 0, fetched: 0, fetching: 0 });
  const due = new Set();
  function note(what) {
    if (due.has(what)) return;
    due.add(what);
    requestAnimationFrame(() => setTimeout(() => due.delete(what) && (seen[what] = Date.now())));
  }
  new MutationObserver((changes) => changes.some(({ target }) => target.matches('.token')) && note('token')).observe(
    document,
    { subtree: true, attributeFilter: ['style'] },
  );
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...details) {
    note('map');
    drawImage.apply(this, details);
  };
  const { fetch } = window;
  window.fetch = (...details) => {
    seen.fetching++;
    return fetch(...details).finally(() => Object.assign(seen, { fetching: seen.fetching - 1, fetched: Date.now() }));
  };
}

/** These run in the GM's page, and give the time at which the act began. */
function moveToken(i) {
  const token = document.querySelector('button[aria-label="Guard 1 token"]');
  const start = Date.now();
  token.dispatchEvent(new KeyboardEvent('keydown', { key: i % 2 ? 'ArrowLeft' : 'ArrowRight', bubbles: true }));
  return start;
}
function toggleRoom() {
  const button = [...document.querySelectorAll('button')].find((each) => each.textContent === 'show players');
  const start = Date.now();
  button.click();
  return start;
}

async function openRoom(gm, key) {
  await gm.evaluate((name) => document.querySelector(`[aria-label="${name}"]`).click(), `Pin ${key}`);
  await gm.waitForFunction((name) => document.querySelector('main h2').textContent.endsWith(name), `Hall ${key}`);
}

/** From `start` until each device has painted it. */
async function delays(pages, start, what) {
  // Each page notes its own times. Asking for them sooner would take the processor from what is being timed.
  await pause(what === 'token' ? QUIET_MS / 2 : 2 * QUIET_MS);
  const isDone = ({ start, what, quiet }) => {
    const { seen } = window;
    if (what === 'token') return seen.token > start && seen.token;
    return seen.fetched > start && !seen.fetching && Date.now() - Math.max(seen.fetched, seen.map) > quiet && seen.map;
  };
  const delay = async (page) =>
    (await (await page.waitForFunction(isDone, { start, what, quiet: QUIET_MS }, { polling: 100 })).jsonValue()) -
    start;
  return Promise.all(pages.map(delay));
}

function printDelays(name, times, target) {
  printRow(name, percentile(times, 0.95), 'ms', { target, detail: `median ${median(times).toFixed(0)} ms` });
}

async function timeDevices(gm, pages) {
  // The first room waits for the whole picture to be unpacked.
  const first = await delays(pages, await gm.evaluate(toggleRoom), 'map');
  const firstLoad = await pages[0].evaluate(() =>
    performance
      .getEntries()
      .filter(({ name }) => !/\/files?\b/.test(name))
      .reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  const reveals = [];
  for (let key = 2; key < 2 + TIMED.reveals; key++) {
    await openRoom(gm, key);
    await pause(QUIET_MS);
    reveals.push(...(await delays(pages, await gm.evaluate(toggleRoom), 'map')));
  }
  for (const name of ['enter', 'fight', 'place on map'])
    await gm.getByRole('button', { name, exact: true }).first().click();
  for (const page of pages) await page.getByLabel('Foe 1 token').waitFor();
  await pause(4 * QUIET_MS);
  const moves = [];
  for (let i = 0; i < TIMED.moves; i++) moves.push(...(await delays(pages, await gm.evaluate(moveToken, i), 'token')));
  printDelays(`Move to ${DEVICES} devices, 95th percentile`, moves, TARGETS.moveMs);
  printDelays(`Reveal to ${DEVICES} devices, 95th percentile`, reveals, TARGETS.revealMs);
  printRow('  the first room of a map', Math.max(...first), 'ms');
  printRow("A device's first load", firstLoad / 1000, 'KB', { target: TARGETS.firstLoadKb });
}

/** A socket that fetches each new file, as a device does. The server can't tell it from a page, and it costs far less. */
function followTable(server) {
  const device = connect(server.players);
  let held = [];
  device.socket.on('message', () => {
    const { files = held } = device.heard.pop().table ?? {};
    const ids = files.filter((file) => !held.includes(file));
    while (ids.length > 0)
      fetch(`${server.players}/files?device=${device.secret}&ids=${ids.splice(0, FILES_IN_REQUEST)}`)
        .then((response) => response.arrayBuffer())
        .catch(() => null);
    held = files;
  });
  return device;
}

async function measureEvening(gm, server) {
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`])) / 1024;
  const [first] = Array.from({ length: DEVICES }, () => followTable(server));
  async function shown() {
    for await (const [data] of on(first.socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }))
      if (data.includes('"tiles"')) return;
  }
  await shown();
  const samples = [];
  let moves = 0;
  for (let act = 0; act < EVENING.acts; act++) {
    const isReveal = act % EVENING.revealEvery === 0;
    if (isReveal) await openRoom(gm, 1 + ((act / EVENING.revealEvery) % TIMED.reveals));
    await Promise.all([shown(), isReveal ? gm.evaluate(toggleRoom) : gm.evaluate(moveToken, moves++)]);
    if (isReveal) samples.push(megabytes());
  }
  const hours = [0, 1, 2, 3].map((hour) =>
    samples.slice((hour * samples.length) / 4, ((hour + 1) * samples.length) / 4),
  );
  printRow('The server over an evening, at most', Math.max(...samples), 'MB', {
    target: TARGETS.serverMb,
    detail: `median by the hour: ${hours.map((hour) => median(hour).toFixed(0)).join(', ')}`,
  });
}

export async function devices({ browser, dist }) {
  const folder = makeFolder({ 'halls.md': adventure(), 'halls.png': drawFloor(MAP) });
  const options = { command: join(dist, 'cli', 'castellan.cjs'), env: { CASTELLAN_CACHE: makeFolder() } };
  const server = await startServer(folder, { ...options, args: ['--skip-keys'] });
  async function visit(address, viewport, script) {
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(PATIENCE_MS);
    if (script) await page.addInitScript(script);
    await page.goto(address);
    return page;
  }
  try {
    const gm = await visit(server.gm, { width: 1366, height: 768 });
    const pages = [];
    for (let i = 0; i < DEVICES; i++) pages.push(await visit(server.players, { width: 390, height: 760 }, watchPaints));
    await gm.getByRole('button', { name: `devices (${DEVICES})` }).waitFor();
    await timeDevices(gm, pages);
    for (const page of pages) await page.close();
    await measureEvening(gm, server);
    await gm.close();
  } finally {
    await server.stop();
  }
}
