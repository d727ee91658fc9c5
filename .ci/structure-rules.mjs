// Who may import whom, as dependency-cruiser's rules. An import of types alone counts too.
import globals from 'globals';

/** A folder or file may import from the rows above its own, and from its own row. */
const LAYERS = {
  compiler: [
    ['core'],
    ['project'],
    ['markdown'],
    ['outline'],
    ['prose'],
    ['features'],
    ['feature-list', 'report', 'compile'],
    ['import', 'page'],
    ['cli'],
  ],
  runtime: [
    ['contract'],
    ['dice', 'geometry', 'trace'],
    ['core'],
    ['platform'],
    ['ui'],
    ['features'],
    ['gm', 'player', 'preview'],
    ['served', 'device'],
  ],
  site: [['common'], ['build'], ['pdf'], ['drafts'], ['play'], ['editor'], ['offline', 'manual'], ['home']],
};

const folders = (top, names) => `^${top}/(${names.join('|')})(/|\\.ts$)`;
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** With all that they import, these run unchanged in a page, in a worker and in Node. */
export const PORTABLE = [
  '^compiler/(?!cli/)',
  folders('runtime', ['contract', 'dice', 'geometry', 'trace', 'core']),
  '^runtime/features/.*/rules\\.ts$',
];

/** What portable code must not reach. */
export const VIEWS = ['\\.(tsx|css)$', folders('runtime', ['platform', 'ui']), '^node_modules/(preact|panzoom|idb)/'];

/** Globals that pages, workers and Node don't all have, and those that reach the network or a store. */
export const PLATFORM_GLOBALS = new Set([
  ...Object.keys({ ...globals.browser, ...globals.node }).filter((name) => !(name in globals['shared-node-browser'])),
  ...['fetch', 'WebSocket', 'navigator', 'localStorage', 'sessionStorage'],
]);

const COMPILER_ENTRIES = '^compiler/(index|internal)\\.ts$';

function layerRules([top, rows]) {
  const order = rows.map((row) => row.join(', ')).join(' < ');
  const comment = `In ${top}, a folder imports only from those before it: ${order}.`;
  return [
    ...rows
      .slice(0, -1)
      .map((row, i) =>
        forbid(
          `${top}-layers`,
          comment,
          { path: folders(top, row) },
          { path: `^${top}/`, pathNot: folders(top, rows.slice(0, i + 1).flat()) },
        ),
      ),
    forbid(
      `${top}-unlisted-folder`,
      'Give this folder a place in LAYERS, in .ci/structure-rules.mjs.',
      {},
      { path: `^${top}/[^/]+/`, pathNot: folders(top, rows.flat()) },
    ),
  ];
}

export const RULES = [
  ...Object.entries(LAYERS).flatMap(layerRules),
  forbid('circle-of-files', 'Move what these files share into a file of its own.', {}, { circular: true }),
  forbid('unresolved', 'No such file or package was found.', {}, { couldNotResolve: true }),
  forbid(
    'runtime-imports-compiler',
    'The runtime never imports the compiler.',
    { path: '^runtime/' },
    { path: ['^compiler/', '^#(shell|served)$', '^dist/'] },
  ),
  forbid(
    'compiler-imports-runtime',
    'Of the runtime, the compiler may import only contract, dice, geometry and trace.',
    { path: '^compiler/' },
    { path: '^runtime/', pathNot: folders('runtime', ['contract', 'dice', 'geometry', 'trace']) },
  ),
  forbid(
    'compiler-entry-points',
    'Use the compiler through compiler/index.ts or compiler/internal.ts.',
    { path: '^(site|compiler/cli)/' },
    { path: '^compiler/', pathNot: [COMPILER_ENTRIES, '^compiler/cli/'] },
  ),
  forbid('imports-command', 'Nothing imports the command.', { pathNot: '^compiler/cli/' }, { path: '^compiler/cli/' }),
  forbid('imports-site', 'Nothing imports the site.', { pathNot: '^site/' }, { path: '^site/' }),
  forbid('imports-tests', 'Nothing imports the tests.', {}, { path: '^tests/' }),
  forbid('uses-node', 'Only compiler/cli may use Node.', { pathNot: '^compiler/cli/' }, { dependencyTypes: ['core'] }),
];
