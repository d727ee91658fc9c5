// Precompiles the runtime into dist/shell.js, which the compiler copies into every page.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const require = createRequire(import.meta.url);
const hashed = (text) => ({ text, hash: createHash('sha256').update(text).digest('base64') });

/** Scripts beyond Latin-1, each with the letters that call for it. */
const EXTRA_SUBSETS = {
  'latin-ext': '[\\u0100-\\u0130\\u0132-\\u0151\\u0154-\\u024f\\u1e00-\\u1eff]',
  cyrillic: '[\\u0400-\\u045f]',
};

/** The `@font-face` rules of every look, for one subset such as `latin`. */
export function fontFaces(subset) {
  const rules = require('./looks/faces.json').flatMap(({ family, package: name, faces }) => {
    const range = require(`@fontsource/${name}/unicode.json`)[subset];
    if (!range) return [];
    return faces.map((face) => {
      const [weight, style] = face.split('-');
      const data = readFileSync(require.resolve(`@fontsource/${name}/files/${name}-${subset}-${face}.woff2`), 'base64');
      return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};unicode-range:${range};src:url(data:font/woff2;base64,${data})}`;
    });
  });
  return `/* Type under the SIL Open Font License 1.1 */${rules.join('')}`;
}

export async function buildRuntime() {
  const { outputFiles } = await build({
    entryPoints: ['runtime/main.tsx'],
    outdir: 'dist',
    write: false,
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome111', 'firefox115', 'safari16.4'],
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
  const shell = {
    // Inside a script element, "<!--" can hide the closing tag.
    script: hashed(output('.js').replaceAll('<!--', '\\x3c!--')),
    style: hashed(output('.css') + fontFaces('latin')),
    extraFaces: Object.entries(EXTRA_SUBSETS).map(([subset, pattern]) => ({
      pattern,
      style: hashed(fontFaces(subset)),
    })),
  };
  mkdirSync('dist', { recursive: true });
  const lines = Object.entries(shell).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync('dist/shell.js', lines.join(''));
}
