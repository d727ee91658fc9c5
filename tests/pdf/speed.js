// An import's time, against that of drawing the same pages with poppler, and its memory.
import { spawnSync } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import { makeFolder } from '../support/command.js';
import { painting, scannedPlan } from './art-book.js';
import { manuscript } from './manuscript.js';
import { chromium } from './print.js';
import { importPdf } from './score.js';

const MOST_SHARE = 0.5;
const MOST_MEGABYTES = 1024;
/** In paragraphs: about two pages. */
const PICTURE_EVERY = 60;

/** About 60 pages on painted paper, with a picture on every other page. Every sixth is a plan. */
export function printLongBook(browser, seed) {
  const blocks = manuscript(seed, 300).flatMap((block, i) => {
    if (i % PICTURE_EVERY !== 1) return block;
    const nth = (i - 1) / PICTURE_EVERY;
    const source = nth % 6 === 2 ? scannedPlan(`rgb(0,0,${nth})`) : painting(1000, 800, nth / 4);
    return [{ kind: 'markup', text: `<img src="${source}" style="width:100%">` }, block];
  });
  const paper = `html::before { content: ''; position: fixed; inset: 0; z-index: -1; background: url(${painting(1240, 1750, 8)}) 0 0 / cover }`;
  return chromium(blocks, `body { columns: 2 } ${paper}`, makeFolder(), browser);
}

/** In seconds, by the clock and of processor time. */
function timePoppler(pdf) {
  const script = 'TIMEFORMAT="%R %U %S"; time pdftoppm -r 100 -png "$0" "$1" 2>/dev/null';
  const { status, stderr } = spawnSync('bash', ['-c', script, pdf, join(makeFolder(), 'page')], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`pdftoppm, from poppler, could not draw ${pdf}`);
  const [elapsed, user, system] = stderr.split(' ').map((seconds) => Number(seconds.replace(',', '.')));
  return { elapsed, processor: user + system };
}

/** Prints the figures, and says whether they are within bounds. */
export function measureSpeed(given) {
  const pdf = resolve(given);
  const report = "process.on('exit', () => console.error('used', JSON.stringify(process.resourceUsage())))";
  const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` };
  const start = performance.now();
  const used = JSON.parse(/used (.*)/.exec(importPdf(pdf, { env, timeout: 0 }).stderr)[1]);
  const seconds = (performance.now() - start) / 1000;
  const poppler = timePoppler(pdf);
  const share = seconds / poppler.elapsed;
  const processorShare = (used.userCPUTime + used.systemCPUTime) / 1e6 / poppler.processor;
  const megabytes = Math.round(used.maxRSS / 1024);
  const isWithin = share < MOST_SHARE && megabytes < MOST_MEGABYTES;
  const figures = `${seconds.toFixed(1)} s, ${share.toFixed(2)} of pdftoppm's (${processorShare.toFixed(2)} in processor time), ${megabytes} MB`;
  console.log(`speed, ${basename(pdf)}: ${figures}${isWithin ? '' : ` (over ${MOST_SHARE} or ${MOST_MEGABYTES} MB)`}`);
  return isWithin;
}
