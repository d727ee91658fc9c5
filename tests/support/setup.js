import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath } from './installed-browsers.js';

/** Runs once before all tests, so that no two of them install a browser at the same time. */
export default async function setup() {
  // Where none can be had, each browser test fails with the reason, and the others still run.
  await chromiumPath().catch((error) => console.error(error.message));
  const scratch = mkdtempSync(join(tmpdir(), 'castellan-tests-'));
  process.env.CASTELLAN_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
