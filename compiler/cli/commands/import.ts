import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compile, type SourceFile } from '../../index';
import { openImported, UNIVERSAL_VTT, type Imported } from '../../internal';
import { wrongCall, type Call } from '../call';
import { cause, EXIT, Failure, type ExitStatus } from '../failure';
import { importInTerminal } from '../importing';
import { contentsLine, problemLine } from '../summary';

function sourceFile(path: string): SourceFile {
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file');
    fs.accessSync(path, fs.constants.R_OK);
    return { path, size: stats.size, read: () => fs.promises.readFile(path) };
  } catch (error) {
    throw new Failure(`Could not read ${path}: ${cause(error)}. Check the path.`);
  }
}

function neighboursOf(path: string): SourceFile[] {
  const start = path.slice(0, path.length - basename(path).length);
  const names = UNIVERSAL_VTT.test(path) ? fs.readdirSync(dirname(path)) : [];
  return names.map((name) => ({ path: start + name, size: 0, read: () => sourceFile(start + name).read() }));
}

const foldersAbove = (path: string) => Array.from(path.matchAll(/[/\\]/g), ({ index }) => path.slice(0, index));

const isLink = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

/** Writes every file or none, never over one that is there, and never outside the folder. */
function write(files: Imported['files'], folder: string): void {
  const written: string[] = [];
  try {
    const taken = files.find(({ path }) => fs.lstatSync(join(folder, path), { throwIfNoEntry: false }));
    if (taken) throw new Error(`${join(folder, taken.path)} already exists`);
    const linked = files.flatMap(({ path }) => foldersAbove(path)).find((path) => isLink(join(folder, path)));
    if (linked) throw new Error(`${join(folder, linked)} is a link to another folder`);
    for (const { path, bytes } of files) {
      const target = join(folder, path);
      fs.mkdirSync(dirname(target), { recursive: true });
      const descriptor = fs.openSync(target, 'wx');
      written.push(target);
      try {
        fs.writeFileSync(descriptor, bytes);
      } finally {
        fs.closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const target of written) fs.rmSync(target, { force: true });
    throw new Failure(`Nothing was written, because ${cause(error)}. Give -o another folder.`);
  }
}

export async function run({ operands: [path = ''], options }: Call): Promise<ExitStatus> {
  const folder = options.get('output');
  if (!folder) throw wrongCall('import needs -o FOLDER, the place for the new adventure.');
  const { files, problems } = await importInTerminal(sourceFile(path), neighboursOf(path), options.get('password'));
  for (const problem of problems) console.error(problemLine(problem, path));
  if (files.length === 0) return EXIT.failed;
  // Until now Ctrl-C has had nothing to undo. From here it would leave half a folder, so the writing finishes.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => undefined);
  write(files, folder);
  const { report } = await compile(await openImported(files));
  console.log([contentsLine(report), ...files.map((file) => `Wrote ${join(folder, file.path)}`)].join('\n'));
  return EXIT.done;
}
