// Installs Castellan outside the checkout, from `npm pack` and from a git address, and uses each as a stranger would.
// The git address gives the last commit, without uncommitted changes. Name `pack` or `git` to try only that one.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../tests/support/serve.js';

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'castellan-package-'));

/** On Windows npm is a batch file, which only a shell can start. */
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  pack() {
    run(`npm pack --pack-destination "${scratch}"`, root);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  git: () => `git+${pathToFileURL(root).href}`,
};

const PROGRAM = `
import { compile, openProject, renderPage, type Report } from 'castellan';

const bytes = new TextEncoder().encode('# The Keep\\n\\n### 1. Gate\\n\\nIt is shut.');
const compiled = await compile(await openProject([{ path: 'keep.md', size: bytes.length, read: async () => bytes }]));
const report: Report = compiled.report;
// @ts-expect-error A title is text, which it would not be if the types had failed to load.
report.title satisfies number;
let page = '';
for await (const piece of renderPage(compiled)) page += piece;
console.log(report.areas[0]?.name, page.includes('It is shut.'));
`;

const STEPS = {
  'builds the example'(home) {
    cpSync(join(root, 'example'), join(home, 'my adventure'), { recursive: true });
    run('npx --no castellan build "my adventure" -o page.html --strict', home);
    assert.match(readFileSync(join(home, 'page.html'), 'utf8'), /^<!doctype html>[^]*data-media-end[^]*<\/html>\n$/);
  },
  async 'serves the page'(home) {
    const command = join(home, 'node_modules', 'castellan', 'dist', 'cli', 'castellan.cjs');
    const server = await startServer(join(home, 'page.html'), { command, env: { CASTELLAN_CACHE: scratch } });
    try {
      for (const address of [server.gm, server.players]) assert.match(await (await fetch(address)).text(), /WebSocket/);
    } finally {
      await server.stop();
    }
  },
  'imports a PDF'(home) {
    cpSync(join(root, 'tests', 'fixtures', 'pdf', 'zine.pdf'), join(home, 'zine.pdf'));
    run('npx --no castellan import zine.pdf -o zine', home);
    assert.ok(JSON.parse(run('npx --no castellan check zine --json', home)).areas.length > 0);
  },
  'type-checks and runs the library'(home) {
    writeFileSync(join(home, 'program.ts'), PROGRAM);
    const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
    run(`node "${tsc}" --strict --module nodenext --target es2022 program.ts`, home);
    assert.equal(run('node program.js', home).trim(), 'Gate true');
  },
  'carries the licences'(home) {
    const licences = readFileSync(join(home, 'node_modules', 'castellan', 'dist', 'licences.txt'), 'utf8');
    for (const owed of [/^preact /m, /^pdfjs-dist /m, /^micromark /m, /^ws /m, /^uqr /m, /SIL OPEN FONT LICENSE/])
      assert.match(licences, owed);
  },
};

const named = process.argv.slice(2);
try {
  for (const [name, source] of Object.entries(SOURCES)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const home = join(scratch, `from ${name}`);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
    run(`npm install --no-audit --no-fund "${source()}"`, home);
    for (const [deed, step] of Object.entries(STEPS)) {
      await step(home);
      console.log(`From ${name}: ${deed}.`);
    }
  }
} catch (error) {
  console.error(`${error.message}\n${error.stdout ?? ''}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
