// node tests/bench/page.mjs: the large page alone, with each kind of act on a line of its own.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../support/browser.js';
import { makeFolder } from '../support/command.js';
import { hasPandoc, measureBuilds, median, percentile } from './builds.mjs';
import { measureOpening, measurePeerOpening, timeActs } from './play.mjs';

const line = (name, ms) => console.log(`${name.padEnd(28)}${ms.toFixed(0).padStart(6)} ms`);

const scratch = makeFolder();
const browser = await launch();
try {
  const { page, peerPage, areas } = measureBuilds(join(scratch, 'large'), { areas: 400, images: 100, runs: 1 });
  line('Opening to "Next turn"', await measureOpening(browser, page));
  if (hasPandoc) line('pandoc, to its last room', await measurePeerOpening(browser, peerPage, areas));
  const times = await timeActs(browser, page, 5000);
  for (const [name, each] of Object.entries(times)) line(`${name}, median`, median(each));
  line('Any act, 95th percentile', percentile(Object.values(times).flat(), 0.95));
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
