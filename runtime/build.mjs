// Precompiles the runtime into dist/shell.js and dist/faces.js, which the compiler copies into pages, and dist/served.js.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { fontFaces, trimmedFontFaces } from './fonts.mjs';

const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

const hashed = (text) => ({ text, hash: createHash('sha256').update(text).digest('base64') });

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: 'dist',
    write: false,
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    target: BROWSERS,
    // All three have `\p{…}`. esbuild wants the newest Unicode too, or it makes such patterns calls that it can't drop.
    supported: { 'regexp-unicode-property-escapes': true },
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  // Inside a script element, "<!--" can hide the closing tag.
  return { script: output('.js').replaceAll('<!--', '\\x3c!--'), style: output('.css') };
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

/** What only `castellan serve` uses. A device's faces are files of their own, so that it fetches only those that it draws. */
async function servedParts() {
  const gm = await bundle('runtime/served/main.tsx');
  const device = await bundle('runtime/device/main.tsx');
  const deviceFonts = [];
  const faces = (fontFaces('cyrillic') + fontFaces('latin-ext') + (await trimmedFontFaces('latin')))
    .replace(/data:font\/woff2;base64,([^)]+)/g, (_, data) => `font/${deviceFonts.push(data) - 1}`)
    .replaceAll('@font-face{', '@font-face{font-display:swap;');
  return {
    gmScript: hashed(gm.script),
    gmStyle: hashed(gm.style),
    deviceScript: hashed(device.script),
    deviceStyle: hashed(device.style + faces),
    deviceFonts,
  };
}

function writeModule(path, values) {
  mkdirSync('dist', { recursive: true });
  const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(path, lines.join(''));
}

export async function buildRuntime() {
  const { script, style } = await bundle('runtime/main.tsx');
  const extra = await extraFaces();
  const shell = {
    script: hashed(script),
    style: hashed(style + (await trimmedFontFaces('latin'))),
    extraFaces: extra.map(({ pattern, unless }) => ({ pattern, unless })),
  };
  writeModule('dist/shell.js', shell);
  writeModule('dist/faces.js', { faceStyles: extra.map((faces) => faces.style) });
  writeModule('dist/served.js', await servedParts());
}
