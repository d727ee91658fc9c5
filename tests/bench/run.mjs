// npm run bench: measures the product against its targets, with pandoc 3 as the peer. A miss is shown, and fails nothing.
// Name parts to run only those: npm run bench -- build size play
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildPage, launch } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { hasPandoc, measureBuilds } from './builds.mjs';
import { measureEdits } from './edit.mjs';
import { measureActs, measureOpening, measurePeerOpening } from './play.mjs';

const LOG_ENTRIES = 5000;
const PARTS = ['build', 'size', 'play'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;

function row(name, value, target, unit, detail = '') {
  const known = !Number.isNaN(value);
  const figure = known ? `${value.toFixed(unit === '×' ? 2 : 0)} ${unit}` : '-';
  const verdict = known ? (value <= target ? 'holds' : 'MISSED') : 'unknown';
  console.log(
    `${name.padEnd(38)}${figure.padStart(9)}  of ${`${target} ${unit}`.padEnd(8)}${verdict.padEnd(9)}${detail}`,
  );
}

function againstPandoc(name, { ms, peerMs }, target) {
  row(name, ms / peerMs, target, '×', `${ms.toFixed(0)} ms${hasPandoc ? `; pandoc ${peerMs.toFixed(0)} ms` : ''}`);
}

function benchBuilds(usual, large) {
  againstPandoc('Build, usual', usual, 0.33);
  againstPandoc('Build, large', large, 0.25);
  row('Peak memory, large', large.megabytes, 200, 'MB');
  row('Ten times the input: time', large.ms / usual.ms, 10, '×');
  row('Ten times the input: memory', large.megabytes / usual.megabytes, 10, '×');
}

function benchSize(scratch) {
  const [source, file] = [join(scratch, 'usual', 'adventure.md'), join(scratch, 'bare.html')];
  const folder = makeFolder({ 'adventure.md': readFileSync(source) });
  buildPage(folder, file);
  rmSync(folder, { recursive: true });
  const page = readFileSync(file, 'utf8');
  row('Page with no images', Buffer.byteLength(page) / 1000, 750, 'KB');
  row('Its script', Buffer.byteLength(/<script>([^]*?)<\/script>/.exec(page)[1]) / 1000, 300, 'KB');
}

async function benchPlay({ page, peerPage, areas }, folder) {
  const browser = await launch();
  try {
    const ms = await measureOpening(browser, page);
    const peerMs = hasPandoc ? await measurePeerOpening(browser, peerPage, areas) : NaN;
    againstPandoc('Opening to "Next turn", large', { ms, peerMs }, 0.33);
    row(
      `Act to paint, ${LOG_ENTRIES} log entries`,
      await measureActs(browser, page, LOG_ENTRIES),
      50,
      'ms',
      '95th percentile',
    );
    const edits = await measureEdits(browser, folder);
    row('Edit to preview, large', edits.median, 100, 'ms', `median; 95th percentile ${edits.slow} ms`);
  } finally {
    await browser.close();
  }
}

if (parts.some((part) => !PARTS.includes(part))) {
  console.error(`usage: npm run bench -- [${PARTS.join('] [')}]`);
  process.exit(2);
}
if (!hasPandoc) console.log('pandoc 3 is not on the PATH, so nothing is compared with it.\n');
const scratch = makeFolder();
try {
  // The other parts need the pages, but not their times.
  const isTimed = parts.includes('build');
  const usual = measureBuilds(join(scratch, 'usual'), { areas: 40, images: 10, runs: isTimed ? 7 : 1 });
  const large = measureBuilds(join(scratch, 'large'), { areas: 400, images: 100, runs: isTimed ? 3 : 1 });
  if (isTimed) benchBuilds(usual, large);
  if (parts.includes('size')) benchSize(scratch);
  if (parts.includes('play')) await benchPlay(large, join(scratch, 'large'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
