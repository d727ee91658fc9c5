import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, makeFolder } from '../support/command.js';

test('a new install saves its bytecode once, and replaces it if it is cut short', () => {
  const [install, adventure] = [makeFolder(), makeFolder({ 'a.md': '# Well\n\n## 1. Rim\n\nDry.\n' })];
  cpSync(dirname(COMMAND), install, { recursive: true, filter: (path) => !/\.bytecode$|pdf[^\\/]*$/.test(path) });
  const options = { encoding: 'utf8', env: { ...process.env, XDG_CACHE_HOME: makeFolder() } };
  const call = (...args) => spawnSync(process.execPath, [join(install, 'castellan.cjs'), ...args], options);
  const saved = () => readdirSync(install).filter((name) => name.endsWith('.bytecode'));

  expect(call('--version').stderr).toBe('');
  expect(saved()).toEqual([]);

  const { stdout } = call('check', adventure, '--json');
  expect(JSON.parse(stdout).title).toBe('Well');
  expect(saved()).toHaveLength(1);
  const file = join(install, saved()[0]);
  const { mtimeMs } = statSync(file);
  expect(call('check', adventure, '--json').stdout).toBe(stdout);
  expect(statSync(file).mtimeMs).toBe(mtimeMs);

  truncateSync(file, 5000);
  expect(call('check', adventure, '--json').stdout).toBe(stdout);
  expect(statSync(file).size).toBeGreaterThan(5000);
});
