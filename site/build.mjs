// Writes dist/site, which works from any static host, under any path, and from disk: so classic scripts only.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import JSZip from 'jszip';
import { renderManualPage } from './manual/render.mjs';

const OUT = 'dist/site';
const CLASSIC = { bundle: true, minify: true, format: 'iife', target: ['chrome111', 'firefox115', 'safari16.4'] };

/** The files under a folder, with `/` in their paths. */
const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

/** See parts.ts, which loads these. */
const writePart = (name, text) =>
  writeFileSync(`${OUT}/parts/${name}.js`, `document.currentScript.payload=${JSON.stringify(text)};\n`);

async function bundleWorker() {
  const { outputFiles } = await build({
    ...CLASSIC,
    entryPoints: ['site/builder/worker.ts'],
    // Without this, remark's entity decoder reaches for `document`.
    conditions: ['worker'],
    write: false,
  });
  return outputFiles[0].text;
}

function zipExample() {
  const zip = new JSZip();
  // With a fixed date, the same example gives the same bytes.
  const options = { date: new Date('2000-01-01T12:00Z'), createFolders: false };
  for (const path of filesIn('example')) zip.file(path, readFileSync(`example/${path}`), options);
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

export async function buildSite() {
  rmSync(OUT, { recursive: true, force: true });
  for (const folder of ['parts', 'docs']) mkdirSync(`${OUT}/${folder}`, { recursive: true });

  const [worker, example] = await Promise.all([
    bundleWorker(),
    zipExample(),
    build({
      ...CLASSIC,
      entryPoints: { home: 'site/main.tsx', manual: 'site/manual/manual.css' },
      outdir: OUT,
      loader: { '.woff2': 'file', '.svg': 'dataurl' },
      assetNames: 'fonts/[name]',
    }),
  ]);
  writePart('worker', worker);
  writePart('example', example.toString('base64'));
  writeFileSync(`${OUT}/example.zip`, example);

  cpSync('site/index.html', `${OUT}/index.html`);
  cpSync('site/look/tower.svg', `${OUT}/tower.svg`);
  for (const path of filesIn('shots').filter((name) => name.endsWith('.png'))) {
    cpSync(`shots/${path}`, `${OUT}/shots/${path}`);
  }
  for (const path of filesIn('docs').filter((name) => /^[^/]+\.md$/.test(name))) {
    const page = renderManualPage(readFileSync(`docs/${path}`, 'utf8'));
    writeFileSync(`${OUT}/docs/${path.replace(/md$/, 'html')}`, page);
  }
}
