import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../compiler/index';
import { png, sourceFiles, zip } from './files.js';

const TEXT = '---\ntitle: Café\n---\n\n### 1. Gate\n\n“Halt” — 5 €\n';
const open = (contents, options) => openProject(sourceFiles(contents), options);
const paths = (list) => list.map(({ path }) => path);
const codes = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);

describe('a folder', () => {
  test('loses its top folder and its clutter, and is sorted', async () => {
    const clutter = { '.keep/.git/a.md': TEXT, '.keep/node_modules/b.md': TEXT, '.keep/._KEEP.MD': 'x' };
    const project = await open({ '.keep/art/a.png': png(), '.keep/KEEP.MD': TEXT, ...clutter });
    expect(paths(project.files)).toEqual(['KEEP.MD', 'art/a.png']);
    expect(project).toMatchObject({ notes: [{ path: 'KEEP.MD', text: TEXT }], problems: [] });
  });

  test('gives the adventure rather than a longer readme, and names what it left out', async () => {
    const project = await open({
      'README.md': 'Long. '.repeat(99),
      'ideas.txt': 'Longer. '.repeat(99),
      'keep.md': TEXT,
    });
    expect(paths(project.notes)).toEqual(['keep.md']);
    expect(project.problems).toMatchObject([
      { severity: 'note', message: expect.stringContaining('ideas.txt, README.md') },
    ]);
  });

  test('warns of a file that could not be read, when it takes another', async () => {
    const project = await open({ 'README.md': 'Hello.', 'blank.md': '', 'keep.md': png() });
    expect(codes(project)).toEqual(['warning note-not-text']);
  });

  test('gives the larger of two adventures, unless the other is named', async () => {
    const files = { 'top/a.md': TEXT, 'top/b.md': `${TEXT}More.` };
    expect(paths((await open(files)).notes)).toEqual(['b.md']);
    for (const note of ['a.md', 'top/a.md']) {
      expect(await open(files, { note })).toMatchObject({ notes: [{ path: 'a.md' }], problems: [] });
    }
  });

  test.each([
    ['folder-empty', {}],
    ['no-markdown', { 'book.pdf': '%PDF' }],
    ['note-empty', { 'keep.md': ' \n' }],
    ['note-not-text', { 'keep.md': png() }],
    ['zip-broken', { 'keep.zip': 'not a zip' }],
  ])('that gives nothing says why: %s', async (code, files) => {
    const project = await open(files);
    expect([project.notes, codes(project)]).toEqual([[], [`error ${code}`]]);
  });
});

describe('text', () => {
  test.each([
    ['a byte order mark', `\uFEFF${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['no-break spaces', TEXT.replaceAll(' ', '\u00A0')],
    ['a mark in the middle', TEXT.replace('###', '\uFEFF###')],
    ['colour codes and padding', TEXT.replace('### 1. Gate', '\x1b[32m### 1. Gate\x1b[0m\0')],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ])('reads the same with %s', async (_, content) => {
    expect(await open({ 'a.md': content })).toMatchObject({ notes: [{ text: TEXT }], problems: [] });
  });

  test('keeps the no-break spaces that indent a paragraph or hold punctuation', async () => {
    const text = 'Porte\n\n____Il dit_: «_Halte_!_» 10_000 fois.\n'.replaceAll('_', '\u00A0');
    expect((await open({ 'a.md': text })).notes[0].text).toBe(text);
  });

  test('in Windows-1252 is read with a note, and spares the UTF-8 beside it', async () => {
    const project = await open({
      'a.md': Buffer.concat([Buffer.from('Łódź\n'), Buffer.from('\x93Caf\xe9\x94 \x80', 'latin1')]),
    });
    expect(project).toMatchObject({ notes: [{ text: 'Łódź\n“Café” €' }], problems: [{ severity: 'note', line: 2 }] });
  });

  test('of any bytes gives a note or an error', async () => {
    const law = fc.asyncProperty(fc.uint8Array({ maxLength: 80 }), async (bytes) => {
      const { notes, problems } = await open({ 'a.md': bytes });
      expect(notes.length + problems.filter(({ severity }) => severity === 'error').length).toBe(1);
    });
    await fc.assert(law, { seed: 1 });
  });
});

describe('a zip', () => {
  test('is read as its folder', async () => {
    const project = await open({
      'k.ZIP': await zip({ 'keep/a.md': TEXT, 'keep\\art\\a.png': png(), '__MACOSX/keep/._a.md': 'x' }),
    });
    expect(paths(project.files)).toEqual(['a.md', 'art/a.png']);
    expect(project.notes[0].text).toBe(TEXT);
    expect(Buffer.from(await project.files[1].read())).toEqual(png());
  });

  test('has no entry outside the folder', async () => {
    const project = await open({
      'k.zip': await zip({ 'a.md': TEXT, '../up.png': png(), 'art\\..\\..\\up2.png': png() }),
    });
    expect(paths(project.files)).toEqual(['a.md']);
  });

  test.each([
    ['a password', 8, 1, 'zip-locked'],
    ['an understated size', 24, 5, 'note-unreadable'],
    ['an enormous size', 24, 2 ** 31, 'zip-too-large'],
  ])('with %s is refused', async (_, offset, value, code) => {
    const bytes = await zip({ 'a.md': TEXT });
    bytes.writeUIntLE(value, bytes.indexOf('PK\x01\x02') + offset, offset === 8 ? 2 : 4);
    expect(codes(await open({ 'k.zip': bytes }))).toEqual([`error ${code}`]);
  });
});
