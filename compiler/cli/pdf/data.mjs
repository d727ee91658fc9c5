import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PDFJS = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

/** The files that pdfjs asks for as it reads, and their licences: fonts, character maps and picture decoders. */
export const pdfDataFiles = () =>
  ['standard_fonts', 'cmaps', 'wasm'].flatMap((folder) =>
    readdirSync(join(PDFJS, folder))
      .filter((name) => !/qcms|\.js$/i.test(name))
      .map((name) => ({ name, path: join(PDFJS, folder, name) })),
  );
