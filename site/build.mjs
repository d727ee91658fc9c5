// Writes dist/site, which works from any static host, under any path, and from disk: so classic scripts only.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import JSZip from 'jszip';
import { KEY_NETWORKS, mapCodeHash } from '../compiler/cli/maps-build.mjs';
import { pdfDataFiles } from '../compiler/cli/pdf/data.mjs';
import { patchPdfjs } from '../compiler/cli/pdf/patch.mjs';
import { slimSrd } from '../compiler/cli/srd-build.mjs';
import { LAZY_LIBRARIES, lazyLibraries } from './build/lazy-libraries.mjs';
import { bundleEditor } from './editor/build.mjs';
import { makeApp } from './offline/build.mjs';
import { renderManualPage } from './manual/render.mjs';

const OUT = 'dist/site';
const CLASSIC = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  // All three have `\p{…}`. Without this, esbuild has such a pattern made anew each time that its line runs.
  supported: { 'regexp-unicode-property-escapes': true },
};

/** The files under a folder, with `/` in their paths. */
const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

/** See parts.ts, which loads these. */
const writePart = (name, text) =>
  writeFileSync(`${OUT}/parts/${name}.js`, `document.currentScript.payload=${JSON.stringify(text)};\n`);

async function bundleForWorker(entry) {
  const { outputFiles } = await build({
    ...CLASSIC,
    entryPoints: [entry],
    // Without this, remark's entity decoder reaches for `document`.
    conditions: ['worker'],
    write: false,
    plugins: [slimSrd, patchPdfjs, lazyLibraries('importInWorker')],
    // pdfjs reads this only in Node.
    logOverride: { 'empty-import-meta': 'silent' },
  });
  return outputFiles[0].text;
}

function zipFiles(files) {
  const zip = new JSZip();
  // With a fixed date, the same files give the same bytes.
  const options = { date: new Date('2000-01-01T12:00Z'), createFolders: false };
  for (const { name, path } of files) zip.file(name, readFileSync(path), options);
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

export async function buildSite() {
  rmSync(OUT, { recursive: true, force: true });
  for (const folder of ['parts', 'docs']) mkdirSync(`${OUT}/${folder}`, { recursive: true });

  const [worker, pdf, pdfData, example] = await Promise.all([
    bundleForWorker('site/build/worker.ts'),
    bundleForWorker('site/build/pdf/reader.ts'),
    zipFiles(pdfDataFiles()),
    zipFiles(filesIn('example').map((name) => ({ name, path: `example/${name}` }))),
    build({
      ...CLASSIC,
      entryPoints: { home: 'site/main.tsx', 'parts/drafts': 'site/drafts/part.ts', manual: 'site/manual/manual.css' },
      outdir: OUT,
      plugins: [lazyLibraries('importInPage')],
      define: mapCodeHash(),
      loader: { '.woff2': 'file', '.svg': 'dataurl' },
      assetNames: 'fonts/[name]',
    }),
  ]);
  writePart('worker', worker);
  writePart('editor', await bundleEditor(CLASSIC));
  writePart('pdf', pdf);
  for (const [name, entry] of Object.entries(LAZY_LIBRARIES)) writePart(name, await bundleForWorker(entry));
  writePart('pdf-data', pdfData.toString('base64'));
  writePart('key-networks', readFileSync(KEY_NETWORKS, 'base64'));
  writePart('example', example.toString('base64'));
  writeFileSync(`${OUT}/example.zip`, example);

  cpSync('site/index.html', `${OUT}/index.html`);
  cpSync('site/common/look/tower.svg', `${OUT}/tower.svg`);
  for (const path of filesIn('shots').filter((name) => name.endsWith('.png'))) {
    cpSync(`shots/${path}`, `${OUT}/shots/${path}`);
  }
  for (const path of filesIn('docs').filter((name) => /^[^/]+\.md$/.test(name))) {
    const page = renderManualPage(readFileSync(`docs/${path}`, 'utf8'));
    writeFileSync(`${OUT}/docs/${path.replace(/md$/, 'html')}`, page);
  }
  makeApp(OUT, filesIn);
}
