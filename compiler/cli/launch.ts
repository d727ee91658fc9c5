// Starts the command from the bytecode that the build saved, which spares Node compiling the bundle at every call.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.js');
// Bytecode is good only for the Node that made it. Any other finds no such file, and compiles as usual.
const bytecode = join(__dirname, `main-${process.version}-${process.platform}-${process.arch}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const main = new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext() as (
  load: NodeJS.Require,
) => void;

main(createRequire(filename));
