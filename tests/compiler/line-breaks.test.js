import { expect, test } from 'vitest';
import { walk } from '../../runtime/contract/prose';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { compileText, withoutSystemNote } from '../support/cases.js';

const build = (body, setting = '') => compileText(`---\ntitle: Fen\n${setting}\n---\n\n### 1. Ford\n\n${body}\n`);
const breaksIn = ({ adventure }) => [...walk(adventure.entries.at(-1).prose)].filter(({ tag }) => tag === 'br').length;

const VERSE = '> One for the eel,\n> two for the *crow\n> three* for the boat';
const WRAPPED =
  'The ford is knee deep in summer, and the stones that cross it are slick with\nweed. A heron stands on the far bank and watches whoever tries them, as if\nit had money on the outcome.';

test.each([
  ['verse', VERSE, 2],
  ['labels', '**Light:** none\n**Smell:** tar', 1],
  ['a list item', '- A rope\n  A hook\n  - A knot\n- A net', 1],
  ['a break that is already there', 'A rope  \nA hook<br>\nA net', 2],
  ['code', '```\nA rope\nA hook\n```', 0],
  ['wrapped text', WRAPPED, 0],
  ['labels in wrapped text', `${WRAPPED}\n\n**Light:** none\n**Smell**: tar`, 1],
])('%s', async (_, body, breaks) => {
  expect(breaksIn(await build(body))).toBe(breaks);
});

test('line_breaks overrules the guess, which is a note', async () => {
  expect(withoutSystemNote((await build(WRAPPED)).report.problems)).toMatchObject([
    { code: 'line-breaks-inferred', line: 8 },
  ]);
  expect(breaksIn(await build(WRAPPED, 'line_breaks: keep'))).toBe(2);
  expect(breaksIn(await build(VERSE, 'line_breaks: join'))).toBe(0);
});

test('neither what is found nor what a save records depends on them', async () => {
  const body = `${VERSE}\n\nIn the reeds\n**2 newts** (HP 3, 4)\nwait\n\n**Newt**\nHD 1, AC 12\n\nRoll d2:\n1 Fog\n2 Rain`;
  const kept = await build(body, 'line_breaks: keep');
  const joined = await build(body, 'line_breaks: join');
  expect(breaksIn(kept)).toBeGreaterThan(3);
  expect(kept.report).toEqual(joined.report);
  expect(makeOutline(kept.adventure)).toEqual(makeOutline(joined.adventure));
});
