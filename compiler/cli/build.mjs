// Bundles the command into dist/cli, and the library into dist/lib.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Large modules that not every call needs, each bundled into a file of its own. */
const LOADED_ON_DEMAND = { '#shell': 'shell', jszip: 'jszip' };

const forNode = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  outdir: 'dist/cli',
  outExtension: { '.js': '.cjs' },
  // A `require` starts sooner than an `import()`.
  supported: { 'dynamic-import': false },
};

const onDemand = {
  name: 'on-demand',
  setup(bundler) {
    for (const [name, file] of Object.entries(LOADED_ON_DEMAND)) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: `./${file}.cjs`, external: true }));
    }
  },
};

export async function buildCommand() {
  await Promise.all([
    build({ ...forNode, entryPoints: Object.entries(LOADED_ON_DEMAND).map(([name, out]) => ({ in: name, out })) }),
    build({
      ...forNode,
      entryPoints: { castellan: 'compiler/cli/main.ts' },
      banner: { js: '#!/usr/bin/env node' },
      plugins: [onDemand],
    }),
  ]);
  chmodSync('dist/cli/castellan.cjs', 0o755);
}

export async function buildLibrary() {
  await build({
    entryPoints: ['compiler/index.ts'],
    outdir: 'dist/lib',
    entryNames: '[name]',
    chunkNames: '[name]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    // With no DOM and no Node built-ins, one bundle serves pages, workers and Node.
    platform: 'browser',
    conditions: ['worker'],
  });
}

/** `from './problem'`, which Node's rules of resolution want as `'./problem.js'`. */
const BARE_RELATIVE_IMPORT = /(?<=(?:from |import\()['"]\.[^'"]*)(?=['"])/g;

export function buildTypes() {
  const folder = 'dist/lib/types';
  rmSync(folder, { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.lib.json'], { stdio: 'inherit' });
  for (const name of readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.d.ts'))) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, 'utf8').replace(BARE_RELATIVE_IMPORT, '.js'));
  }
}
