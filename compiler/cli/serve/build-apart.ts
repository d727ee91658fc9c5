// Reading a large map takes more memory than the server may hold all evening, so `build` runs in a process of its own.
import { fork } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Call } from '../call';
import { Failure } from '../failure';

/** Gives the path of the page once there is one. It is deleted when the command ends. */
export function buildApart(path: string, options: Call['options']): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-serve-'));
  const page = join(folder, 'page.html');
  const passed = [...options]
    .filter(([name]) => name !== 'host' && name !== 'port')
    .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  const child = fork(process.argv[1] ?? '', ['build', ...passed, '-o', page, '--', path], {
    stdio: ['inherit', 'pipe', 'inherit', 'ipc'],
    execArgv: [],
  });
  process.once('exit', () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  return new Promise((resolve, reject) => {
    // It prints a line after each page that it writes.
    child.stdout?.on('data', () => {
      if (!existsSync(page)) return;
      // A watching build must not keep alive a server that fails to start.
      for (const handle of [child, child.channel, child.stdout as Socket]) handle?.unref();
      resolve(page);
    });
    child.once('close', () => reject(new Failure('There is no adventure to serve.')));
  });
}
