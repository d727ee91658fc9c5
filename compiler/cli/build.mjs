// Bundles the command into dist/cli, and the library into dist/lib.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { pdfDataFiles } from './pdf/data.mjs';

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
    bundler.onResolve({ filter: /^\.\/reader$/ }, ({ resolveDir }) =>
      resolveDir === resolve('compiler/cli/pdf') ? { path: './pdf.cjs', external: true } : undefined,
    );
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

/** Compiles every function of the bundle now, for launch.ts to start from. */
function saveBytecode() {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync('dist/cli/main.js', 'utf8'));
  // V8 accepts bytecode only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  writeFileSync(
    `dist/cli/main-${process.version}-${process.platform}-${process.arch}.bytecode`,
    script.createCachedData(),
  );
}

export async function buildCommand() {
  // V8 would take old bytecode for a new bundle of the same length.
  rmSync('dist/cli', { recursive: true, force: true });
  await Promise.all([
    buildPdfReader(),
    build({ ...forNode, entryPoints: Object.entries(LOADED_ON_DEMAND).map(([name, out]) => ({ in: name, out })) }),
    build({ ...forNode, entryPoints: { castellan: 'compiler/cli/launch.ts' }, banner: { js: '#!/usr/bin/env node' } }),
    build({
      ...forNode,
      entryPoints: ['compiler/cli/main.ts'],
      outExtension: {},
      banner: { js: '(function (require) {' },
      footer: { js: '})' },
      plugins: [onDemand],
    }),
  ]);
  saveBytecode();
  chmodSync('dist/cli/castellan.cjs', 0o755);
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
