import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one folder for all that its tests write. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'castellan-tests-'));
  process.env.CASTELLAN_SCRATCH = scratch;
  process.env.CASTELLAN_CACHE = join(scratch, 'cache');
  // Each of the many commands that the tests start would read every certificate first.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
