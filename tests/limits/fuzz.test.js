// Seeded, so a failure repeats. FUZZ=50 runs fifty times as many cases, from another seed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../compiler/index';
import { openImported } from '../../compiler/internal';
import { makeOutline } from '../../runtime/contract/outline/make-outline';
import { resumeGame, savedGame } from '../../runtime/core/resume';
import { update } from '../../runtime/core/update';
import { diceOdds, diceRange, isRollable, rollDice, toNotation } from '../../runtime/dice/dice';
import { monstersIn, strangersIn } from '../../runtime/dice/encounter';
import { resultText } from '../../runtime/dice/perhaps';
import { seeded } from '../../runtime/dice/random';
import { rollTable } from '../../runtime/dice/tables';
import { readDice, rollTyped } from '../../runtime/dice/typed-dice';
import { playerView } from '../../runtime/features/screen/player-view';
import { battleMap, DUNGEON, imported } from '../import/exports.js';
import { adventure, play, run } from '../session/runs.js';
import { titled } from '../support/case-parts.js';
import { compileText } from '../support/cases.js';
import { formats, rules } from '../session/rules.js';

const TIMES = Number(process.env.FUZZ ?? 1);
const holds = (cases, ...law) => fc.assert(fc.asyncProperty(...law), { seed: TIMES, numRuns: cases * TIMES });
const joined = (bits, maxLength) =>
  fc.array(fc.constantFrom(...bits), { maxLength, size: 'max' }).map((some) => some.join(''));

const NUMBERS = ['0', '1', '6', '66', '1000', '999999999', '9'.repeat(400), '-1', '.5'];
const DICE = [...NUMBERS, ...'d d d6 2d6 k kh kl % + - * x / ( ) , adv'.split(' '), ' '];
const INHERITED = ['__proto__', 'constructor'];

test('any dice are refused, or roll a whole number within their range', () =>
  holds(1000, joined(DICE, 8), async (text) => {
    const [notation, typed] = [toNotation(text), readDice(text)];
    if (!('fault' in typed)) expect(rollTyped(typed, seeded(1)).total).toSatisfy(Number.isInteger);
    if (!isRollable(notation)) return;
    const [{ total }, [min, max]] = [rollDice(notation, seeded(1)), diceRange(notation)];
    expect(Number.isInteger(total) && min <= total && total <= max).toBe(true);
    for (const chance of diceOdds(notation).values()) expect(chance).toBeLessThan(1.001);
  }));

/** Compiles to plain JSON, and each table rolls. */
async function expectPlayable(text) {
  const { adventure, report } = await compileText(titled(`### 1. Gate\n\n${text}`));
  expect(JSON.parse(JSON.stringify(adventure))).toEqual(adventure);
  expect(report.problems.filter(({ message }) => /undefined|NaN|Infinity|\[object/.test(message))).toEqual([]);
  for (const table of adventure.tables) {
    const { parts } = rollTable(table, adventure.tables, seeded(1));
    expect(resultText(parts)).not.toMatch(/undefined|NaN|Infinity|\[object/);
    const met = [...monstersIn(parts, adventure.monsters), ...strangersIn(parts, adventure.monsters, true)];
    for (const { count } of met) expect(count).toSatisfy(Number.isInteger);
  }
}

test('any perhaps table rolls', () => {
  const marks = '[ ] { } | ^ \\ - a output [a] [output] .selectMany( .selectUnique( ) 2d6 ** //'.split(' ');
  const entries = joined([...marks, ...NUMBERS, ...INHERITED, '\n  ', '\na\n  ', '{1-', '[a.selectMany('], 14);
  return holds(120, entries, (text) => expectPlayable(`\`\`\`perhaps\noutput\n  ${text}\na\n  b\n\`\`\``));
});

test('any stat line, mention or printed table compiles', () => {
  const marks = ['**Toad**', '**', ' toads** ', 'HP ', ' hp', 'HD ', 'AC ', '(HP ', 'ATK ', '\n', '\n\n', ', ', ': '];
  const rows = ['\n\n|d6|a|\n|-|-|\n|', '\n\n|d', '|a|\n|-|-|\n|', '|b|\n|'];
  return holds(120, joined([...marks, ...rows, ...DICE, ...INHERITED], 16), expectPlayable);
});

test('any block compiles', () => {
  const kind = fc.constantFrom('statblock', 'clock', 'map', 'pace', 'procedure', 'wandering');
  const names = 'name hp hd segments grid grid_offset patch image table chance die every aliases 1'.split(' ');
  const value = joined([...NUMBERS, ...INHERITED, 'd', ',', ' ', '|', 'a', '[', 'm'], 5);
  const rows = fc.array(fc.tuple(fc.constantFrom(...names, ...INHERITED), value), { maxLength: 4 });
  return holds(120, kind, rows, (kind, rows) =>
    expectPlayable([`\`\`\`${kind}`, 'name: A', ...rows.map((row) => row.join(': ')), '```'].join('\n')),
  );
});

const ODD = [undefined, null, true, '', 'a', ...INHERITED, -1, 0, 0.5, 1, 2, 999, 1e9, 1e308, [], [[]], {}];
const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD)), { minLength: 1, maxLength: 2 });

/** A copy of some JSON with odd values in place of a few of its own. */
function damaged(data, changes) {
  const copy = JSON.parse(JSON.stringify(data));
  const placesIn = (holder) =>
    holder && typeof holder === 'object'
      ? Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])])
      : [];
  for (const [at, value] of changes) {
    const places = placesIn(copy);
    const [holder, key] = places[at % places.length];
    holder[key] = structuredClone(value);
  }
  return copy;
}

test('a damaged session file is refused, or can be played on', () =>
  holds(100, run, damage, async (actions, changes) => {
    const outline = makeOutline(adventure);
    const game = savedGame(play(actions).at(-1), { play: outline, preparation: outline });
    const file = { adventure: adventure.id, title: '', party: '', savedAt: 0, pictures: [], ...game };
    const { data, fault } = formats.session.read(formats.session.write(damaged(file, changes)));
    if (!data) return void expect(fault).toBe('damaged');
    const context = { adventure, rules, random: seeded(1), now: 0 };
    const session = actions.reduce(
      (now, action) => update(now, action, context),
      resumeGame(data, outline, context).session,
    );
    expect(JSON.stringify(playerView({ adventure, rules }, session, 'zine'))).not.toContain('SECRET');
  }));

test.each([
  ['a.json', DUNGEON],
  ['a.uvtt', battleMap(['5,3 9,3 9,7 5,7 5,3', '7,3 7,4', '7,5 7,7'], ['7,4 7,5'])],
])('a damaged %s is refused, or gives an adventure with no error', (path, sound) =>
  holds(60, damage, async (changes) => {
    const { files, problems } = await imported(path, damaged(sound, changes));
    if (files.length === 0) return void expect(problems).toMatchObject([{ code: 'import-damaged' }]);
    const { report } = await compile(await openImported(files));
    expect(report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  }),
);
