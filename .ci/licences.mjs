// Gathers the licences of the libraries and typefaces that the build bundles, so that they travel with it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The `@lezer/highlight` of `from '@lezer/highlight'`, or the `pdfjs-dist` of `import('pdfjs-dist/build')`. */
const IMPORTED = /(?:from |import[ (]|url\()['"]((?:@[\w-]+\/)?[\w-]+)/g;

function importedBy(folder) {
  const sources = readdirSync(folder, { recursive: true }).filter((path) => /\.(?:tsx?|css)$/.test(path));
  return sources.flatMap((path) =>
    Array.from(readFileSync(join(folder, path), 'utf8').matchAll(IMPORTED), ([, name]) => name),
  );
}

/** The folders of these packages and of all that they need, found as Node finds them. */
function withDependencies(names) {
  const locked = readJson('package-lock.json').packages;
  const find = (name, from) => {
    const folder = posix.join(from, 'node_modules', name);
    return folder in locked ? [folder] : from === '.' ? [] : find(name, posix.dirname(from));
  };
  const folders = new Set(names.flatMap((name) => find(name, '.')));
  for (const folder of folders) {
    const needed = Object.keys(locked[folder].dependencies ?? {}).flatMap((name) => find(name, folder));
    for (const next of needed) folders.add(next);
  }
  return [...folders].filter((folder) => !folder.includes('@types/')).sort();
}

function noticeOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  // A package with no licence file may have the text at the end of its readme.
  const readme = readdirSync(folder).find((file) => /^readme/i.test(file));
  const inReadme = readme && /^.*Copyright[^]*/m.exec(readFileSync(join(folder, readme), 'utf8'))?.[0].trim();
  const body = texts.join('\n\n') || inReadme || `By ${author?.name ?? author ?? 'its contributors'}.`;
  return `${name} ${version} (${license})\n\n${body}`;
}

/** Writes one copy for the package, and one into the site if that is built. */
export function buildLicences() {
  const typefaces = readJson('runtime/ui/looks/faces.json').map((face) => `@fontsource/${face.package}`);
  const bundled = withDependencies([...['compiler', 'runtime', 'site'].flatMap(importedBy), ...typefaces]);
  const own = `Castellan\n\n${readFileSync('LICENSE', 'utf8')}\nIt is built with the libraries and typefaces below.`;
  const srd = `The built-in bestiary\n\n${readJson('compiler/features/bestiary/srd-credit.json').text}`;
  const text = `${[own, srd, ...bundled.map(noticeOf)].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
  for (const folder of ['dist', 'dist/site'].filter(existsSync)) writeFileSync(`${folder}/licences.txt`, text);
}
