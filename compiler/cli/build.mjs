// Bundles the command into dist/cli, and the library into dist/lib.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { pdfDataFiles } from './pdf/data.mjs';

/** Large modules that not every call needs, each bundled into a file of its own. */
const LOADED_ON_DEMAND = { jszip: 'jszip' };

/** Libraries that are slow to set up and that most adventures never need, each with the one function that we call. */
const SET_UP_ON_FIRST_CALL = { yaml: 'parseDocument', 'hast-util-raw': 'raw' };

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
    bundler.onResolve({ filter: /^#shell$/ }, () => ({ path: './shell.json', external: true }));
    bundler.onResolve({ filter: /^\.\/reader$/ }, ({ resolveDir }) =>
      resolveDir === resolve('compiler/cli/pdf') ? { path: './pdf.cjs', external: true } : undefined,
    );
  },
};

const deferred = {
  name: 'deferred',
  setup(bundler) {
    for (const [path, name] of Object.entries(SET_UP_ON_FIRST_CALL)) {
      const filter = new RegExp(`^${path}$`);
      bundler.onResolve({ filter, namespace: 'file' }, () => ({ path, namespace: 'deferred' }));
      bundler.onLoad({ filter, namespace: 'deferred' }, () => ({
        contents: `export const ${name} = (...args) => require('${path}').${name}(...args);`,
        resolveDir: '.',
      }));
    }
  },
};

/** pdfjs is bundled like the rest. Its canvas is native code, so that is the package's one dependency. */
function buildPdfReader() {
  for (const { name, path } of pdfDataFiles()) cpSync(path, `dist/cli/pdf-data/${name}`);
  return build({
    ...forNode,
    entryPoints: { pdf: 'compiler/cli/pdf/reader.ts' },
    external: ['@napi-rs/canvas'],
    define: { 'import.meta.url': '__filename' },
  });
}

export async function buildCommand() {
  rmSync('dist/cli', { recursive: true, force: true });
  await Promise.all([
    buildPdfReader(),
    build({ ...forNode, entryPoints: Object.entries(LOADED_ON_DEMAND).map(([name, out]) => ({ in: name, out })) }),
    build({
      ...forNode,
      entryPoints: ['compiler/cli/main.ts'],
      outExtension: {},
      banner: { js: '(function (require) {' },
      footer: { js: '})' },
      plugins: [onDemand, deferred],
    }),
  ]);
  // Node reads a megabyte of JSON in half the time that it takes over as much script.
  writeFileSync('dist/cli/shell.json', JSON.stringify({ ...(await import('#shell')) }));
  const hash = createHash('sha256').update(readFileSync('dist/cli/main.js')).digest('hex').slice(0, 16);
  await build({
    ...forNode,
    entryPoints: { castellan: 'compiler/cli/launch.ts' },
    banner: { js: '#!/usr/bin/env node' },
    define: { BUNDLE_HASH: JSON.stringify(hash) },
  });
  chmodSync('dist/cli/castellan.cjs', 0o755);
  // The first call saves the bytecode that later ones start from.
  spawnSync(process.execPath, ['dist/cli/castellan.cjs', 'check', 'example'], { stdio: 'ignore' });
}

export async function buildLibrary() {
  rmSync('dist/lib/parts', { recursive: true, force: true });
  await build({
    entryPoints: ['compiler/index.ts'],
    outdir: 'dist/lib',
    entryNames: '[name]',
    chunkNames: 'parts/[name]-[hash]',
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
