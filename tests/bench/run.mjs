// npm run bench: measures the product against its targets, with pandoc 3 as the peer. A miss is shown, and fails nothing.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launch } from '../support/browser.js';
import { makeFolder, ROOT } from '../support/command.js';
import { bestiary } from './bestiary.mjs';
import { hasPandoc, timeCommand, timePandoc } from './command.mjs';
import { devices } from './devices.mjs';
import { timeEdits } from './edit.mjs';
import { median, percentile, printRatio, printRow } from './figures.mjs';
import { timeHomePage } from './home.mjs';
import { measureOpening, measurePandocOpening, timeActs } from './play.mjs';
import { tokens } from './tokens.mjs';

const SIZES = {
  usual: { areas: 40, images: 10, rounds: 7, targets: { home: 0.5, command: 0.5, edit: 150 } },
  large: { areas: 400, images: 100, rounds: 3, targets: { home: 0.33, command: 0.4, edit: 600 } },
};
/** A quick hand needs this long to find a folder in the browser's dialog. */
const CHOOSING_MS = 2000;
const LOG_ENTRIES = 5000;
/** A key that takes longer than this to show is felt to wait. */
const KEY_WAIT_MS = 50;
const SCRIPT_KB = 500;

/** Turn about with pandoc, so that both meet the same load. */
async function inRounds(adventure, measure) {
  const rounds = [];
  for (let i = 0; i < adventure.rounds; i++) rounds.push({ ...(await measure()), pandocMs: timePandoc(adventure) });
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((round) => round[name]))]));
}

async function home({ adventures, browser, dist }) {
  for (const adventure of adventures) {
    const { name, folder, targets } = adventure;
    const { builtMs, savedMs, atOnceMs, pandocMs } = await inRounds(adventure, async () => ({
      ...(await timeHomePage(browser, dist, folder, CHOOSING_MS)),
      atOnceMs: (await timeHomePage(browser, dist, folder, 0)).savedMs,
    }));
    printRatio(`Home page to saved file, ${name}`, savedMs, pandocMs, targets.home);
    printRatio('  until "Download" shows', builtMs, pandocMs);
    printRatio('  chosen the moment the page loads', atOnceMs, pandocMs);
  }
}

async function command({ adventures, dist }) {
  for (const adventure of adventures) {
    const { ms, megabytes, pandocMs } = await inRounds(adventure, () => timeCommand(dist, adventure));
    printRatio(`The command, ${adventure.name}`, ms, pandocMs, adventure.targets.command);
    printRow('  peak memory', megabytes, 'MB');
  }
}

async function edit({ adventures, browser, dist }) {
  for (const adventure of adventures) {
    const { kinds, sentenceMs, keyWaits } = await timeEdits(browser, dist, adventure);
    const medians = Object.entries(kinds).map(([kind, times]) => ({ kind, ms: median(times) }));
    printRow(`Edit to preview, slowest kind, ${adventure.name}`, Math.max(...medians.map(({ ms }) => ms)), 'ms', {
      target: adventure.targets.edit,
      detail: medians.map(({ kind, ms }) => `${kind} ${ms.toFixed(0)}`).join(', '),
    });
    printRow('  slowest single edit', Math.max(...Object.values(kinds).flat()), 'ms');
    printRow('  last key of a sentence', sentenceMs, 'ms');
    printRow('  key to paint, 95th percentile', percentile(keyWaits, 0.95), 'ms', { target: KEY_WAIT_MS });
  }
}

async function play({ adventures, browser, dist }) {
  for (const adventure of adventures) {
    timeCommand(dist, adventure);
    timePandoc(adventure);
    const { firstMs, againMs } = await measureOpening(browser, adventure.page);
    const pandocMs = hasPandoc ? await measurePandocOpening(browser, adventure.pandocPage, adventure.areas) : NaN;
    printRatio(`Opening to "Next turn", ${adventure.name}`, firstMs, pandocMs);
    printRow('  again, with a saved game', againMs, 'ms');
  }
  const { times, heapMegabytes } = await timeActs(browser, adventures.at(-1).page, LOG_ENTRIES);
  printRow('Act to paint, 95th percentile', percentile(Object.values(times).flat(), 0.95), 'ms');
  for (const [name, each] of Object.entries(times)) printRow(`  ${name}, median`, median(each), 'ms');
  printRow("The page's heap afterwards", heapMegabytes, 'MB');
}

function size({ dist, scratch }) {
  const page = join(scratch, 'example.html');
  timeCommand(dist, { folder: join(ROOT, 'example'), page });
  const [, script] = /<script>([^]*?)<\/script>/.exec(readFileSync(page, 'utf8'));
  printRow("The example's script", Buffer.byteLength(script) / 1000, 'KB', { target: SCRIPT_KB });
}

const PARTS = { home, command, edit, play, tokens, bestiary, devices, size };

function makeAdventure(name, scratch) {
  const { areas, images } = SIZES[name];
  const folder = join(scratch, name);
  execFileSync(process.execPath, [join(import.meta.dirname, 'make-adventure.mjs'), folder, `${areas}`, `${images}`]);
  return { ...SIZES[name], name, folder, page: `${folder}.html`, pandocPage: `${folder}-pandoc.html` };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { dist: { type: 'string' } } });
const words = Object.keys({ ...PARTS, ...SIZES });
if (positionals.some((word) => !words.includes(word))) {
  console.error(`usage: npm run bench -- [${words.join('] [')}] [--dist FOLDER]`);
  process.exit(2);
}

/** Those of the table that the call names, or all if it names none. */
function named(table) {
  const names = Object.keys(table).filter((name) => positionals.includes(name));
  return names.length > 0 ? names : Object.keys(table);
}

if (!hasPandoc) console.log('pandoc 3 is not on the PATH, so nothing is compared with it.\n');
const dist = resolve(values.dist ?? join(ROOT, 'dist'));
const scratch = makeFolder();
const browser = await launch();
try {
  const adventures = named(SIZES).map((name) => makeAdventure(name, scratch));
  for (const part of named(PARTS)) await PARTS[part]({ adventures, browser, dist, scratch });
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
