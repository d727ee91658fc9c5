// What the two makers of samples share. Both are run as: node FILE FONT_FOLDER OUT_FILE [sheets] [seed]
import { closeSync, openSync, readdirSync, writeSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { build } from 'esbuild';
import { SIDE } from './scenery.mjs';

const root = join(import.meta.dirname, '../../..');
const contents = [
  ...['blobs', 'box', 'crop', 'curls', 'network'].map((name) => `compiler/features/maps/keys/${name}`),
  'runtime/dice/random',
]
  .map((path) => `export * from './${path}';`)
  .join('');
const bundle = await build({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
/** The reader's own code. */
export const reader = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);

const [fontFolder, out, sheets = 4500, seed = 1] = process.argv.slice(2);
const random = reader.seeded(Number(seed));
export const dice = {
  between: (least, most) => least + random() * (most - least),
  chance: (share) => random() < share,
  pick: (list) => list[Math.floor(random() * list.length)],
};
const { between, chance } = dice;

const NO_PLAIN_TEXT = /D050000L|Symbol|Initials|_I\.|_K\.|Math|Hairline|Thin|ExtraLight/i;
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => join(folder, path));

/** By family, so that one with many weights counts little more than one with few. */
function loadFonts() {
  const families = new Map();
  const files = [
    ...filesIn(fontFolder, /\.[ot]tf$/),
    ...filesIn(join(root, 'node_modules/@fontsource'), /-latin-[47]00-(normal|italic)\.woff2$/),
  ];
  for (const [i, path] of files.entries()) {
    if (basename(path) === 'DejaVuSans.ttf') GlobalFonts.registerFromPath(path, 'symbols');
    if (NO_PLAIN_TEXT.test(basename(path)) || !GlobalFonts.registerFromPath(path, `font${i}`)) continue;
    const family = basename(path).slice(0, 7).toLowerCase();
    families.set(family, [...(families.get(family) ?? []), `font${i}`]);
  }
  return [...families.values()].flatMap((fonts) => (fonts.length > 3 ? [fonts, fonts] : [fonts]));
}

export const families = loadFonts();
export const [pen, scratch] = [0, 1].map(() => createCanvas(SIDE, SIDE).getContext('2d'));

/** As a scan or a shrunk picture is: soft and grainy. */
export function planeOf({ data }) {
  const soft = chance(0.5) ? between(0, 0.17) : 0;
  const grain = chance(0.4) ? between(0, 14) : 0;
  const ink = (i) => data[i * 4] ?? 0;
  const plane = new Uint8ClampedArray(SIDE * SIDE);
  for (let i = 0; i < plane.length; i++) {
    const beside = soft && soft * (ink(i - 1) + ink(i + 1) + ink(i - SIDE) + ink(i + SIDE));
    plane[i] = ink(i) * (1 - 4 * soft) + beside + (grain && between(-grain, grain));
  }
  return { width: SIDE, height: SIDE, data: new Uint8Array(plane.buffer) };
}

export const some = (list, count) => list.filter(() => chance(count / list.length));

/** `samplesOn` draws a sheet, and gives a plane, a box and a label for each sample. */
export function writeSamples(samplesOn) {
  const file = openSync(out, 'w');
  const crop = new Float32Array(reader.CROP ** 2);
  for (let sheet = 0; sheet < sheets; sheet++) {
    const rows = samplesOn(sheet).flatMap(([from, box, label]) =>
      reader.cutOut(from, box, crop) ? [Buffer.of(label), Buffer.from(crop.map((ink) => (ink + 0.5) * 127.5))] : [],
    );
    writeSync(file, Buffer.concat(rows));
  }
  closeSync(file);
}
