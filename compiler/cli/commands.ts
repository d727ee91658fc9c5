import type { Command, Option } from './call';

const strict: Option = { help: 'Exit with 1 if there is any error or warning' };
const password: Option = { value: 'WORD', help: 'For a locked PDF (default: it is asked for)' };
const watch: Option = { help: 'Build again whenever a file changes' };
const bestiary: Option = { value: 'PATH', help: 'A file or folder of monsters, for names that have no stats' };
const skipKeys: Option = { help: 'Do not read the keys printed on maps' };

/** A command's code is loaded only when it is called. */
export const COMMANDS = new Map<string, Command>([
  [
    'build',
    {
      help: 'Write the page that you run the game from',
      operands: ['PATH'],
      options: {
        output: { short: 'o', value: 'FILE', help: 'Where to write it (default: named after the title)' },
        watch,
        'no-source': { help: 'Leave your files, and the comments in them, out of the page' },
        strict,
        bestiary,
        'skip-keys': skipKeys,
        password,
      },
      load: () => import('./commands/build'),
    },
  ],
  [
    'serve',
    {
      help: "Run the game with the players' tablets, phones or TV joined over the local network",
      operands: ['PATH'],
      options: {
        host: { value: 'ADDRESS', help: 'Where devices reach this computer (default: its local network address)' },
        port: { value: 'N', help: '0 picks a free one (default: 7420)' },
        watch,
        bestiary,
        'skip-keys': skipKeys,
        password,
      },
      load: () => import('./commands/serve'),
    },
  ],
  [
    'check',
    {
      help: 'List what was found, and things to fix',
      operands: ['PATH'],
      options: { json: { help: 'Print the whole report as JSON' }, strict, bestiary, 'skip-keys': skipKeys, password },
      load: () => import('./commands/check'),
    },
  ],
  [
    'roll',
    {
      help: "Roll on one of the adventure's tables",
      operands: ['PATH', 'TABLE'],
      options: {
        times: { value: 'N', help: 'How many results, one to a line (default: 1)' },
        seed: { value: 'N', help: 'The same seed gives the same results' },
        bestiary,
        password,
      },
      load: () => import('./commands/roll'),
    },
  ],
  [
    'import',
    {
      help: 'Make an adventure folder from a built page, a map, a PDF, or a Word, Watabou or Universal VTT file',
      operands: ['FILE'],
      options: {
        output: { short: 'o', value: 'FOLDER', help: 'Where to put it. No file is ever overwritten' },
        password,
      },
      load: () => import('./commands/import'),
    },
  ],
]);
