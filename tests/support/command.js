// Runs the built command on folders made for the purpose.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');
export const COMMAND = join(ROOT, 'dist', 'cli', 'castellan.cjs');

/** A new folder that holds `files`, given as text or bytes by path. Under vitest it goes when the run ends. */
export function makeFolder(files = {}) {
  const folder = mkdtempSync(join(process.env.CASTELLAN_SCRATCH ?? tmpdir(), 'castellan-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Gives `{ status, stdout, stderr }`. */
export function castellan(args, options = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
}
