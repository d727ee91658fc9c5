import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile, openProject, renderPage } from '../../compiler/index';
import { importFile, openImported } from '../../compiler/internal';
import { GAME_ELEMENT, PAGE_END, sourceChunk } from '../../runtime/contract/page';
import { runsIn } from '../../runtime/contract/runs';
import { withAdditions } from '../../runtime/core/additions';
import { savedGame } from '../../runtime/core/resume';
import { png, sourceFiles } from '../project/files.js';
import { Table } from '../rebuild/table.js';
import { formats, rules } from '../session/rules.js';
import { castellan, makeFolder, ROOT } from '../support/command.js';
import { releasedPageText } from '../support/release.js';
import { battleMap } from './exports.js';

async function pageOf(files, options) {
  let html = '';
  for await (const piece of renderPage(await compile(await openProject(sourceFiles(files)), options))) html += piece;
  return html;
}

const imported = (path, content) => importFile(sourceFiles({ [path]: content })[0]);
const asFolder = ({ files }) => Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes)]));
const asBuffers = (files) => Object.fromEntries(Object.entries(files).map(([path, one]) => [path, Buffer.from(one)]));
const SOURCE = /^<script type="text\/plain" data-source>(.*)<\/script>\n/gm;
const sourceOf = (html) => [...html.matchAll(SOURCE)].map(([, base64]) => atob(base64)).join('');
const withSource = (html, json) =>
  html.replace(SOURCE, '').slice(0, -PAGE_END.length) + sourceChunk(btoa(json)) + PAGE_END;

const USED = {
  'mill.md': `---\ntitle: Mill\nmap: maps/mill.uvtt\n---\n\n<!-- </script> ask Ida -->\n\n### 1. Yard\n\n![](a.png) ![](b.png)\n\nSee [[Loft]].\n`,
  'Loft.md': `### 2. Loft\n\n![](data:image/png;base64,${png(9).toString('base64')})\n`,
  'a.png': png(1),
  'b.png': png(1),
  'maps/mill.uvtt': JSON.stringify(battleMap([])),
};

test('a page gives back the files that it was built from, and holds each picture once', async () => {
  const html = await pageOf({ ...USED, 'unused.png': png(2), 'tax.json': '{}' });
  expect(asFolder(await imported('mill.html', html))).toEqual(asBuffers(USED));
  expect(sourceOf(html)).not.toContain('iVBOR');
  expect(html.match(/^<meta data-media-end/gm)).toHaveLength(3);
});

test('a source of version 1 opens', async () => {
  const json = readFileSync(join(ROOT, 'tests/fixtures/source/source-1.json'), 'utf8');
  const folder = asFolder(await imported('mill.html', withSource(await pageOf(USED), json)));
  expect(Object.keys(folder)).toEqual(['mill.md', 'a.png']);
  expect(String(folder['mill.md'])).toMatch(/look: "ledger"\n[^]*base64,iVBOR/);
  expect(folder['a.png']).toEqual(png(1));
});

test('a page that cannot be imported says why', async () => {
  const html = await pageOf(USED);
  const changed = (from, to) => withSource(html, sourceOf(html).replace(from, to));
  const cases = [
    [releasedPageText(), 'import-no-source'],
    ['<p>A blog.</p>', 'no-markdown'],
    [html.slice(0, -200), 'import-damaged'],
    [changed('"version":1', '"version":2'), 'import-unknown'],
    ...['../a.png', '/a.png', '..\\\\a.png', '.git/config'].map((path) => [
      changed('"path":"a.png"', `"path":"${path}"`),
      'import-damaged',
    ]),
  ];
  for (const [text, code] of cases)
    expect(await imported('page.html', text)).toMatchObject({ files: [], problems: [{ code }] });
});

test('the command leaves the source out when asked, and follows no link out of the folder', async () => {
  const folder = makeFolder({
    'with.html': await pageOf(USED),
    'mill/mill.md': '### 1. Yard\n',
    'out/mine.md': 'Mine',
  });
  const run = (...args) => castellan(args, { cwd: folder });
  run('build', 'mill', '--no-source', '-o', 'without.html');
  expect(run('import', 'without.html', '-o', 'out').stderr).toContain('does not carry its source');
  const elsewhere = makeFolder();
  symlinkSync(elsewhere, join(folder, 'out', 'maps'), 'junction');
  expect(run('import', 'with.html', '-o', 'out').status).toBe(1);
  expect([readdirSync(elsewhere), readdirSync(join(folder, 'out'))]).toEqual([[], ['maps', 'mine.md']]);
});

test('a lone picture starts an adventure, and a folder that holds one does not', async () => {
  const { adventure, report } = await compile(await openImported((await imported('old_mine.png', png())).files));
  expect(adventure).toMatchObject({ title: 'old mine', maps: [{ image: 'maps/map.png' }] });
  expect([report.areas.length, report.problems.filter(({ severity }) => severity !== 'note')]).toEqual([1, []]);
  const folder = makeFolder({ 'a.png': png() });
  expect(castellan(['check', join(folder, 'a.png')]).status).toBe(0);
  expect(castellan(['check', folder]).stdout).toContain('choose that picture by itself');
});

/** Plays on the files, saves the page, imports it, and rebuilds from that. */
async function throughSavedPage(files, play, pictures = []) {
  const table = await Table.open(files);
  play(table);
  const game = {
    adventure: '',
    title: '',
    party: '',
    savedAt: 0,
    ...savedGame(table.session, table.outlines),
    pictures,
  };
  const json = JSON.stringify(formats.session.write(game)).replaceAll('<', '\\u003c');
  const element = `<script type="application/json" id="${GAME_ELEMENT}">${json}</script>\n<script>`;
  const result = await imported(
    'saved.html',
    (await pageOf(files)).replace('<script>', () => element),
  );
  await table.rebuild(asFolder(result));
  return { table, problems: result.problems, text: String(asFolder(result)['a.md']) };
}

function correct(table, area, from, to) {
  const run = runsIn(table.entry(area).prose).find(({ was }) => was.includes(from));
  table.act('correct', { area, runs: [{ ...run, now: run.was.replace(from, to) }] });
}

const ROOMS = ['Gate', 'Yard', 'Well', 'Crypt'];
const WORDS = 'A door leads north. The floor is\nwet, and the room is dark.';

test.each([
  ['our own headings', (name, key) => `### ${key}. ${name}\n\n${WORDS}`],
  ['other headings', (name, key) => `## Room ${key}: ${name}\n\n${WORDS}`],
  ['bold keys', (name, key) => `**${key}. ${name}.** ${WORDS}`],
])('additions go into a book with %s, and the game goes on', async (_, write) => {
  const rooms = ROOMS.map((name, i) => write(name, i + 1)).join('\n\n');
  const files = { 'a.md': `---\nmap: m.png\n---\n\n${rooms}\n\n\`\`\`map\n1: 5, 5\n\`\`\`\n`, 'm.png': png() };
  const { table, problems, text } = await throughSavedPage(files, (table) => {
    table.act('addEntry', { added: { key: '2', name: 'Pit', readAloud: 'A hole.', text: '> Deep.' } });
    table.act('addEntry', { added: { key: null, name: 'Odo', readAloud: '', text: 'A miller.' } });
    table.act('addMonster', { added: { name: 'Eel', entry: '3', count: 2, hp: 5, armour: '', morale: '', text: '' } });
    const pit = table.session.prep.addedEntries[0].id;
    table.act('placePin', { map: 'main', area: pit, at: [20, 30] }).act('enterArea', { area: pit });
    table.act('placePin', { map: 'main', area: '1', at: [7, 8] });
    correct(table, '2', 'wet', '*dry*');
  });
  expect(problems).toEqual([]);
  expect(withAdditions(table.adventure, table.session, rules)).toBe(table.adventure);
  expect(table.areas.map(({ id }) => id)).toEqual(['1', '2', '3', '4', '5']);
  expect(table.adventure.entries.filter(({ isPerson }) => isPerson)).toMatchObject([{ name: 'Odo' }]);
  expect([table.session.here, table.hp('3')]).toEqual(['5', [5, 5]]);
  expect(table.adventure.maps[0].pins).toEqual({ 1: [7, 8], 5: [20, 30] });
  expect(text).toContain('The floor is\n\\*dry\\*, and');
  expect(text).not.toContain('1: 5, 5');
});

test('additions stand apart from a book’s last section, and from each other', async () => {
  const rooms = ROOMS.map((_, i) => `**${i + 1}** ${WORDS}`).join('\n\n');
  const { table } = await throughSavedPage({ 'a.md': `# Mill\n\n${rooms}\n\n## Stats\n\nAs usual.\n` }, (table) => {
    for (const [key, name] of [
      ['5', 'Pit'],
      ['6', 'Drain'],
      [null, 'Odo'],
    ])
      table.act('addEntry', { added: { key, name, readAloud: '', text: 'Damp.' } });
    table.act('addMonster', { added: { name: 'Eel', entry: '3', count: 2, hp: 5, armour: '', morale: '', text: '' } });
  });
  const { entries } = table.adventure;
  const above = ({ under }) => entries.find(({ id }) => id === under)?.name;
  expect(table.areas.slice(4).map(above)).toEqual(['Added in play', 'Added in play']);
  expect(entries.filter(({ name }) => name === 'Added in play')).toHaveLength(1);
  expect(entries.filter(({ isPerson }) => isPerson)).toMatchObject([{ name: 'Odo' }]);
});

test('a map that was guessed keeps its name beside one that was added', async () => {
  const media = '/pasted/a/1.map';
  const files = { 'a.md': `![Level 1](map.png)\n\n### 1. Gate\n\n${WORDS}\n`, 'map.png': png() };
  const { table, problems } = await throughSavedPage(
    files,
    (table) => {
      expect(table.adventure.maps).toMatchObject([{ name: 'Level 1' }]);
      const picture = { name: 'Map 1', media, type: 'image/png', width: 9, height: 9 };
      table.act('addMap', { picture, grid: null, isBlank: false });
    },
    [{ id: media, type: 'image/png', base64: png(9).toString('base64') }],
  );
  expect([table.adventure.maps.map(({ name }) => name), problems]).toEqual([['Level 1', 'Map 1'], []]);
});

test("a correction that would make the GM's note sendable is not written over it", async () => {
  const note = '> GM note: the floor is a trapdoor.';
  const { table, problems, text } = await throughSavedPage({ 'a.md': `### 1. Gate\n\n${note}\n` }, (table) =>
    correct(table, '1', 'GM note: the', 'The'),
  );
  expect(text).toContain(note);
  expect(text).toContain('should read “The floor is a trapdoor.”');
  expect(problems).toMatchObject([{ code: 'import-doubt' }]);
  expect(table.session.prep.corrections).toHaveLength(1);
});
