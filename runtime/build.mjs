// Precompiles the runtime into dist/shell.js, which the compiler copies into every page.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { minify } from 'rolldown/utils';
import { fontFaces, trimmedFontFaces } from './shell/fonts.mjs';
import { pruneMiniSearch } from './shell/prune-minisearch.mjs';
import { withoutMaps } from './shell/without-maps.mjs';

const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

/** Names that MiniSearch and Valibot keep to themselves. None is saved, sent or read by the browser. */
const INNER_NAMES = /^(_[a-z]\w{2,}|abortEarly|abortPipeEarly|expects|issues|received|requirement)$/;

const hashed = (text) => ({ text, hash: createHash('sha256').update(text).digest('base64') });

async function bundle(...plugins) {
  const { outputFiles } = await build({
    entryPoints: ['runtime/main.tsx'],
    outdir: 'dist',
    write: false,
    bundle: true,
    minify: true,
    mangleProps: INNER_NAMES,
    charset: 'utf8',
    format: 'iife',
    target: BROWSERS,
    tsconfigRaw: { compilerOptions: { strict: true, jsxFactory: 'h', jsxFragmentFactory: 'Fragment' } },
    inject: ['runtime/shell/jsx.mjs'],
    plugins: [pruneMiniSearch, ...plugins],
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  // A second minifier finds what the first leaves.
  const { code, errors } = await minify('main.js', output('.js'), { compress: { target: BROWSERS } });
  if (errors.length > 0) throw new Error(errors[0].message);
  // Inside a script element, "<!--" can hide the closing tag.
  return { script: code.replaceAll('<!--', '\\x3c!--'), style: output('.css') };
}

const CENTRAL = '[\\u0100-\\u0130\\u0132-\\u0151\\u0154-\\u017f\\u0218-\\u021b]';
const RARER = '[\\u0180-\\u0217\\u021c-\\u024f\\u1e00-\\u1eff]';

/** Faces beyond Latin-1, each with the pattern of a text that calls for it. */
const extraFaces = async () => [
  // Polish, Czech, Turkish, Romanian and their neighbours need only a small part of extended Latin.
  {
    pattern: CENTRAL,
    unless: RARER,
    style: hashed(await trimmedFontFaces('latin-ext', 'U+0100-0130,U+0132-0151,U+0154-017F,U+0218-021B')),
  },
  { pattern: RARER, style: hashed(fontFaces('latin-ext')) },
  { pattern: '[\\u0400-\\u045f]', style: hashed(fontFaces('cyrillic')) },
];

export async function buildRuntime() {
  const [whole, mapless, latin] = await Promise.all([bundle(), bundle(withoutMaps), trimmedFontFaces('latin')]);
  const shell = {
    script: hashed(whole.script),
    maplessScript: hashed(mapless.script),
    style: hashed(whole.style + latin),
    extraFaces: await extraFaces(),
  };
  mkdirSync('dist', { recursive: true });
  const lines = Object.entries(shell).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync('dist/shell.js', lines.join(''));
}
