// Starts the command quickly: V8 is set for a short run, and given the bytecode of an earlier one.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { readBytecode, saveBytecode } from './bytecode';

const SHORT_RUN = [
  // Otherwise each regular expression is compiled twice: for the interpreter, and then to machine code.
  '--regexp-tier-up-ticks=0',
  // Parsing makes garbage fast, so the young heap may as well reach its full size at once.
  '--semi-space-growth-factor=16',
  // The optimiser is done sooner without it.
  '--no-turbo-inlining',
];
// A later V8 would print a complaint about any flag that it has lost.
const knowsFlags = parseInt(process.versions.v8) <= 13;
if (knowsFlags) setFlagsFromString(SHORT_RUN.join(' '));

const filename = join(__dirname, 'main.js');
const cachedData = readBytecode();
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
const command = process.argv[2] ?? '';
// Reading a PDF is long work, for which inlining pays.
if (knowsFlags && command === 'import') setFlagsFromString('--turbo-inlining');
// Bytecode holds only the functions that have run, so it is taken from a call that compiles an adventure.
if ((!cachedData || script.cachedDataRejected) && /^(?:build|check)$/.test(command))
  process.on('exit', (status) => status === 0 && !process.argv.includes('--help') && saveBytecode(script));

(script.runInThisContext() as (load: NodeJS.Require) => void)(createRequire(filename));
