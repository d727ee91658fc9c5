// Runs a list of cases through the compiler. A case has:
//
//   name       what it shows
//   text       adventure.md, as a string or bytes
//   files      other files, by path
//   report     what the report must hold: objects may have more keys, lists must match in length and order,
//              and a pattern or function stands for the values it accepts
//   adventure  the same, for what the page is given
//   problems   every problem, in order, as "line code"
//   flagged    or just the lines of all errors and warnings; with neither, only notes are allowed
//   rolls      by table title, every result that it can give
import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile';
import { openProject } from '../../compiler/project/open';
import { resultText } from '../../runtime/dice/perhaps';
import { seeded } from '../../runtime/dice/random';
import { sourceFiles } from '../project/files.js';
import { rollTable } from '../../runtime/dice/tables';

export async function compileText(text, files = {}) {
  const contents = { ...(text !== undefined && { 'adventure.md': text }), ...files };
  return compile(await openProject(sourceFiles(contents)));
}

/** The text of so many rolls, always from the same seed. */
export function rollsOf({ tables }, title, times = 600) {
  const [table, random] = [tables.find((candidate) => candidate.title === title), seeded(1)];
  expect(table, `the table ${title}`).toBeDefined();
  return Array.from({ length: times }, () => resultText(rollTable(table, tables, random).parts));
}

function expectShape(actual, expected, path) {
  if (typeof expected === 'function') expect(actual, path).toSatisfy(expected);
  else if (expected instanceof RegExp) expect(actual, path).toMatch(expected);
  else if (typeof expected !== 'object' || expected === null) expect(actual, path).toBe(expected);
  else {
    if (Array.isArray(expected)) expect(actual, `${path} is ${JSON.stringify(actual)}`).toHaveLength(expected.length);
    else expect(actual, path).toBeInstanceOf(Object);
    for (const [key, value] of Object.entries(expected)) expectShape(actual[key], value, `${path}.${key}`);
  }
}

/** Every text with no `system` setting has this note. */
export const withoutSystemNote = (problems) => problems.filter(({ code }) => code !== 'system-inferred');

function expectProblems(found, { problems, flagged = [] }) {
  const messages = found.map(({ line, message }) => `${line}: ${message}`).join('\n');
  const lines = found.filter(({ severity }) => severity !== 'note').map(({ line }) => line);
  if (problems)
    expect(
      withoutSystemNote(found).map(({ line, code }) => `${line} ${code}`),
      messages,
    ).toEqual(problems);
  else expect([...new Set(lines)], messages).toEqual(flagged);
}

export function runCases(cases) {
  for (const given of cases) {
    test(given.name, async () => {
      const { adventure, report } = await compileText(given.text, given.files);
      expectProblems(report.problems, given);
      expectShape({ ...report, problems: withoutSystemNote(report.problems) }, given.report ?? {}, 'report');
      expectShape(adventure, given.adventure ?? {}, 'adventure');
      for (const [title, results] of Object.entries(given.rolls ?? {}))
        expect([...new Set(rollsOf(adventure, title))].sort()).toEqual(results.toSorted());
    });
  }
}
