import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { png, sourceFiles, zip } from '../project/files.js';
import { castellan, COMMAND, makeFolder, ROOT } from '../support/command.js';

const TABLE = '```perhaps\ntitle\n  Night noises\n\noutput\n  drip\n  howl\n```\n';
const adventure = (body = '', settings = '') =>
  `---\ntitle: The Wyrm’s Café\nsystem: story\n${settings}---\n\n### 1. Gate\n\nRust.\n\n${body}\n\n${TABLE}`;
const GOOD = { 'keep.md': adventure('![Gate](art/gate.png)'), 'art/gate.png': png() };
const FAULTY = { 'keep.md': adventure('![Gate](gone.png)') };

function inFolder(files) {
  const cwd = makeFolder(files);
  return { cwd, run: (...args) => castellan(args, { cwd }), read: (path) => readFileSync(join(cwd, path), 'utf8') };
}
const report = (path) => JSON.parse(castellan(['check', path, '--json']).stdout);

describe('a call', () => {
  test('can ask for help or the version', () => {
    expect(castellan(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('castellan roll PATH TABLE'),
    });
    expect(castellan(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'))).version);
  });

  test.each([
    [[], 'Usage'],
    [['biuld', '.'], 'Did you mean "build"?'],
    [['constructor'], 'no command'],
    [['build'], 'needs PATH'],
    [['build', '.', '-o'], 'needs FILE'],
    [['build', '.', '-o', '--strict'], 'needs FILE'],
    [['check', '.', '--jsno'], 'Did you mean "--json"?'],
    [['check', 'my', 'folder'], 'quotes'],
    [['roll', '.', 'Night noises', '--times', '0'], 'whole number'],
    [['roll', '.', 'Night noses'], 'Did you mean "Night noises"?'],
  ])('that is wrong exits with 2: %j', (args, words) => {
    expect(inFolder(GOOD).run(...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });

  test.each([
    [GOOD, ['check', '.', '--strict'], 0],
    [FAULTY, ['check', '.'], 1],
    [FAULTY, ['build', '.'], 0],
    [FAULTY, ['build', '.', '--strict'], 1],
    [{}, ['build', '.'], 1],
    [{}, ['check', 'nowhere', '--json'], 1],
    [{}, ['roll', '.', 'Noises'], 1],
    [GOOD, ['build', 'art/gate.png'], 0],
    [{ 'gate.psd': 'layers' }, ['build', 'gate.psd'], 1],
  ])('exits as documented: %#', (files, args, status) => {
    expect(inFolder(files).run(...args)).toMatchObject({
      status,
      stderr: expect.not.stringMatching(/unexpected|\n\s+at /),
    });
  });
});

describe('build', () => {
  test('names the page after the title, and reports problems without being stopped by them', () => {
    const { run, read } = inFolder(FAULTY);
    expect(run('build', '.').stderr).toMatch(/^keep\.md:10: error: .*gone\.png/);
    expect(read('the-wyrms-cafe.html')).toMatch(/^<!doctype html>[^]*<\/html>\n$/);
  });

  test('gives the same bytes from a folder, a file, a zip and the library', async () => {
    const { run, read } = inFolder({ ...GOOD, 'keep.zip': await zip(GOOD) });
    const { compile, openProject, renderPage } = await import('../../dist/lib/index.js');
    let expected = '';
    for await (const piece of renderPage(await compile(await openProject(sourceFiles(GOOD))))) expected += piece;
    expect(expected).toContain(png().toString('base64'));
    for (const path of ['.', 'keep.md', 'keep.zip']) {
      expect(run('build', path, '-o', 'new/page.html').status).toBe(0);
      expect(read('new/page.html') === expected, path).toBe(true);
    }
  });

  test('adds type for other letters only when the text has them', () => {
    const styles = (text) => {
      const { run, read } = inFolder({ 'keep.md': adventure(text) });
      run('build', '.', '-o', 'page.html');
      return read('page.html').match(/^<style>/gm).length;
    };
    expect([styles('Señor'), styles('Łódź'), styles('Łódź Москва')]).toEqual([1, 2, 3]);
  });

  test.each(['keep.md', 'art/gate.png'])('never writes over %s', (path) => {
    const { run, read } = inFolder(GOOD);
    const before = read(path);
    expect(run('build', '.', '-o', path)).toMatchObject({ status: 1, stderr: expect.stringContaining('left alone') });
    expect(read(path)).toBe(before);
  });

  test.each([
    ['a hand-written page', '<!doctype html>\n<p>My notes on the <script>, with id="castellan-adventure".'],
    ['an empty file', ''],
  ])('replaces %s only when -o names it', (_, mine) => {
    const name = 'the-wyrms-cafe.html';
    const { run, read } = inFolder({ ...GOOD, [name]: mine });
    for (const output of [[], ['-o', '.']]) {
      expect(run('build', '.', ...output)).toMatchObject({ status: 1, stderr: expect.stringContaining('left alone') });
      expect(read(name)).toBe(mine);
    }
    expect(run('build', '.', '-o', name).status).toBe(0);
    expect(read(name)).toContain('Rust.');
  });

  test("replaces its own earlier page, and the first release's", () => {
    const released = gunzipSync(readFileSync(join(ROOT, 'tests', 'fixtures', 'release', 'saved-page.html.gz')));
    const { cwd, run, read } = inFolder({ 'the-wyrms-cafe.html': released });
    // These letters bring every typeface, and so put the most before the adventure.
    for (const word of ['Łódź Москва Đường Ωμέγα', 'Moss']) {
      writeFileSync(join(cwd, 'keep.md'), adventure(word));
      expect(run('build', '.').status).toBe(0);
      expect(read('the-wyrms-cafe.html')).toContain(word);
    }
  });

  test('with --watch keeps the last page when a save stops inside the front matter', async () => {
    const { cwd, read } = inFolder({ 'keep.md': adventure(), 'cellar.md': '### 2. Cellar\n\nDamp.\n' });
    const child = spawn(process.execPath, [COMMAND, 'build', '.', '--watch'], { cwd });
    onTestFinished(() => void child.kill());
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (printed += piece));
    const prints = (words) => expect.poll(() => printed, { timeout: 20_000 }).toContain(words);
    const save = (text) => {
      printed = '';
      writeFileSync(join(cwd, 'keep.md'), text);
    };
    await prints('Wrote');
    const page = read('the-wyrms-cafe.html');
    for (const start of ['--', '---\ntit', '---\ntitle: The Wy', '---\ntitle: The Wyrm’s Café\n--']) {
      save(start);
      await prints('keep.md stops inside its settings');
      expect(read('the-wyrms-cafe.html') === page, start).toBe(true);
    }
    save('### 1. Gate\n\nNo settings now.\n');
    await prints('Wrote');
    expect(read('the-wyrms-cafe.html')).toContain('No settings now.');
  });

  test('that fails leaves the earlier page, and nothing else', () => {
    const { cwd, run, read } = inFolder({ 'page.html': 'earlier', 'keep.zip': 'broken' });
    expect(run('build', 'keep.zip', '-o', 'page.html').status).toBe(1);
    expect([read('page.html'), readdirSync(cwd).sort()]).toEqual(['earlier', ['keep.zip', 'page.html']]);
  });
});

describe('the folder', () => {
  test('is not left by a link, nor circled', () => {
    const outside = makeFolder({ 'secret.png': png(9) });
    const folder = makeFolder({ ...GOOD, 'keep.md': adventure('![](away/secret.png) ![](near/gate.png)') });
    for (const [name, target] of Object.entries({ away: outside, near: join(folder, 'art'), 'art/loop': folder })) {
      symlinkSync(target, join(folder, name), 'junction');
    }
    expect(report(folder)).toMatchObject({ images: ['near/gate.png'], problems: [{ code: 'image-missing' }] });
  });

  test("is not searched so far that a missing players' map becomes the GM's", () => {
    const text = adventure('', 'map: gm/level.png\nplayer_map: players/level.png\n');
    expect(report(makeFolder({ 'keep.md': text, 'gm/level.png': png() })).maps).toMatchObject([
      { image: 'gm/level.png', playerImage: null },
    ]);
  });

  test('is where paths start, even when all is in one folder inside it', () => {
    expect(report(makeFolder({ 'only/keep.md': adventure() })).areas[0].file).toBe('only/keep.md');
  });

  test('may be crowded, and a named file still finds its pictures', () => {
    const crowd = Object.fromEntries(Array.from({ length: 3100 }, (_, i) => [`junk${i}.md`, '']));
    const folder = makeFolder({ ...crowd, 'keep.md': adventure('![](Zoo%20art/b/c.png)'), 'zoo art/b/c.png': png() });
    expect(report(join(folder, 'keep.md'))).toMatchObject({ images: ['zoo art/b/c.png'], problems: [] });
  });
});

describe('roll', () => {
  test('prints a result a line, the same for the same seed', () => {
    const roll = (seed) => inFolder(GOOD).run('roll', '.', 'night-noises', '--times', '40', '--seed', seed).stdout;
    expect(roll('1')).toMatch(/^((drip|howl)\n){40}$/);
    expect(roll('1')).toBe(roll('1'));
    expect(roll('2')).not.toBe(roll('1'));
  });

  test('is quiet when its reader stops', async () => {
    const child = spawn(process.execPath, [COMMAND, 'roll', makeFolder(GOOD), 'Night noises', '--times', '1000000']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([complaints, status]).toEqual([[], 0]);
  });
});

test('without the native canvas, only a PDF is refused, and the message says what to do', () => {
  const install = makeFolder({ 'package.json': '{ "type": "module" }' });
  cpSync(dirname(COMMAND), install, { recursive: true, filter: (path) => !path.endsWith('pdf-data') });
  const cwd = makeFolder(GOOD);
  const run = (...args) =>
    spawnSync(process.execPath, [join(install, 'castellan.cjs'), ...args], { cwd, encoding: 'utf8' });
  expect(run('build', '.').status).toBe(0);
  expect(run('import', join(ROOT, 'tests', 'fixtures', 'pdf', 'zine.pdf'), '-o', 'zine')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm install @napi-rs/canvas'),
  });
});
