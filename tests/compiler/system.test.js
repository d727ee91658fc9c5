import { expect, test } from 'vitest';
import { fence, titled } from '../support/case-parts.js';
import { compileText } from '../support/cases.js';

const read = (body, ...settings) => compileText(titled(`### 1. Camp\n\n${body}`, ...settings));

test.each([
  ['A DC 13 check spots the wire.', '5e'],
  ['Save vs. poison. There is a 1-in-6 chance of rain.', 'old-school'],
  ['A DC 13 Wisdom (Perception) check spots it. There is a 1-in-6 chance of rain.', '5e'],
  ['Newt: HD 1, AC 7 [12], ML 6.', 'old-school'],
  ['DC 12 DEX to cross, DC 15 STR to lift. Newt: AC 11, HP 4, ATK 1 bite +1 (1d4), MV near, LV 1', 'old-school'],
  ['A DC 18 Reflex save halves it. Written for 3.5e.', 'old-school'],
  ['**2 newts** (HP 3, 2)', 'old-school'],
  [fence('statblock', 'name: Newt', 'luck: 3'), 'old-school'],
  ['The vicar lies about the key. 1d4 guests arrive.', 'story'],
])('"%s" is taken for %s, with a note', async (body, name) => {
  const { adventure, report } = await read(body);
  expect(adventure.system).toEqual({ name, isInferred: true, hasKeyedHeadings: true });
  expect(report.problems).toContainEqual(
    expect.objectContaining({ code: 'system-inferred', message: expect.stringContaining(`be ${name},`) }),
  );
});

test.each([
  ['story', 'story'],
  ['D&D 5e', '5e'],
  ['Old School', 'old-school'],
  ['Cairn', 'old-school'],
])('system: %s wins over the text', async (typed, name) => {
  const { adventure, report } = await read('DC 12 to climb.', `system: ${typed}`);
  expect([adventure.system.name, adventure.system.isInferred, report.problems]).toEqual([name, false, []]);
});

test('an unknown system is a warning, and the text decides', async () => {
  const { adventure, report } = await read('Rain.', 'system: stroy');
  expect(adventure.system).toMatchObject({ name: 'story', isInferred: true });
  expect(report.problems.at(-1)).toMatchObject({ severity: 'warning', line: 3, fix: { meant: 'story' } });
});

test('areas in another form are not keyed headings', async () => {
  const { adventure } = await compileText('# Inn\n\n## Room 1 - Hall\n\nWarm.\n\n## Room 2 - Loft\n\nCold.');
  expect(adventure.system.hasKeyedHeadings).toBe(false);
});
