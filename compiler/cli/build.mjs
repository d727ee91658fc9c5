// Bundles the command into dist/cli, and the library into dist/lib.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { KEY_NETWORKS, mapCodeHash } from './maps-build.mjs';
import { pdfDataFiles } from './pdf/data.mjs';
import { patchPdfjs } from './pdf/patch.mjs';
import { slimSrd } from './srd-build.mjs';

/**
 * Has each part of ours that loads on demand import the whole compiler, which is loaded by then anyway. Otherwise esbuild
 * cuts the compiler into dozens of files, by which parts share what, and Node is slow to find and link so many.
 */
const compilerInOnePiece = {
  name: 'compiler-in-one-piece',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, importer, resolveDir }) =>
      kind === 'dynamic-import' && importer.startsWith(resolve('compiler'))
        ? { path: relative('.', resolve(resolveDir, path)), namespace: 'part' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: `import './compiler/index'; import './compiler/internal'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: '.',
    }));
  },
};

/** Each `import()` in the source becomes a file of its own, so pdfjs and the importers load only when called for. */
export async function buildCommand() {
  rmSync('dist/cli', { recursive: true, force: true });
  await build({
    entryPoints: ['compiler/cli/main.ts'],
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    plugins: [slimSrd, patchPdfjs, compilerInOnePiece],
    define: mapCodeHash(),
    // Its build for Node is CommonJS, which would be bundled whole and run module by module.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    // It is native code, which can't be bundled.
    external: ['@napi-rs/canvas'],
    // The CommonJS libraries `require` Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
  writeFileSync('dist/cli/castellan.cjs', "#!/usr/bin/env node\nimport('./main.js');\n", { mode: 0o755 });
  cpSync(KEY_NETWORKS, 'dist/cli/key-networks.bin');
  for (const { name, path } of pdfDataFiles()) cpSync(path, `dist/cli/pdf-data/${name}`);
}

export async function buildLibrary() {
  rmSync('dist/lib', { recursive: true, force: true });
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
    plugins: [slimSrd],
  });
}

export async function buildTypes() {
  // It brings all of TypeScript with it, which no other part needs.
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const [types] = generateDtsBundle(
    [{ filePath: 'compiler/index.ts', output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'tsconfig.lib.json' },
  );
  mkdirSync('dist/lib', { recursive: true });
  writeFileSync('dist/lib/index.d.ts', types);
}
