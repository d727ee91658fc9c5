import { compile } from '../../index';
import { resultText, rollTable, seeded, tableCalled, type Table } from '../../internal';
import { didYouMean, wholeNumber, wrongCall, type Call } from '../call';
import { EXIT, type ExitStatus } from '../failure';
import { bestiaryFiles } from '../bestiary';
import { openPath } from '../source';
import { oneLine, problemLine } from '../summary';

const MOST_ROLLS = 1_000_000;
const LINES_PER_WRITE = 500;

function findTable(tables: Table[], name: string): Table {
  const table = tables.find(({ title }) => title === name) ?? tableCalled(name, tables);
  if (table) return table;
  const titles = tables.map(({ title }) => oneLine(title));
  const known = titles.length > 0 ? `The tables are: ${titles.join('; ')}.` : 'This adventure has no tables.';
  throw wrongCall(`There is no table called "${name}".${didYouMean(name, titles)} ${known}`);
}

/** False once the reader has gone. */
const print = (text: string) =>
  new Promise<boolean>((resolve) => {
    process.stdout.write(text, (error) => {
      resolve(!error);
    });
  });

export async function run(call: Call): Promise<ExitStatus> {
  const [path = '', name = ''] = call.operands;
  const times = wholeNumber(call, 'times', [1, MOST_ROLLS]) ?? 1;
  const seed = wholeNumber(call, 'seed', [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);
  const { project } = await openPath(path, call.options.get('password'));
  if (project.notes.length === 0) {
    for (const problem of project.problems) console.error(problemLine(problem, path));
    return EXIT.failed;
  }
  const { tables } = (await compile(project, { bestiary: bestiaryFiles(call.options) })).adventure;
  const table = findTable(tables, name);
  const random = seed === undefined ? Math.random : seeded(seed);
  const roll = () => `${oneLine(resultText(rollTable(table, tables, random).parts))}\n`;
  for (let left = times; left > 0; left -= LINES_PER_WRITE) {
    if (!(await print(Array.from({ length: Math.min(left, LINES_PER_WRITE) }, roll).join('')))) break;
  }
  return EXIT.done;
}
