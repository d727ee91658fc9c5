import { realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { renderPage, type Compiled, type Note } from '../../index';
import { groupRepeats, pageFileName } from '../../internal';
import { bestiaryFiles } from '../bestiary';
import type { Call } from '../call';
import { compileInTerminal } from '../compile';
import { cause, EXIT, Failure, type ExitStatus } from '../failure';
import { findHalfSaved } from '../half-saved';
import { writePage, type Target } from '../output';
import { openPath } from '../source';
import { contentsLine, needsFixing, oneLine, problemLine } from '../summary';
import { watch } from '../watch';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return path.endsWith('/') || path.endsWith(sep);
  }
}

const sizeText = (bytes: number) => (bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

async function read(path: string, options: Call['options']) {
  const { project, locations: own } = await openPath(path, options.get('password'));
  const locations = [...own, ...(bestiaryFiles(options) ?? []).map(({ location }) => location)];
  const compiled = project.notes.length > 0 ? await compileInTerminal(project, options) : null;
  if (compiled && options.has('no-source')) compiled.source = undefined;
  const { problems } = compiled?.report ?? project;
  for (const problem of groupRepeats(problems)) console.error(problemLine(problem, path));
  return { project, locations, compiled, problems };
}

const targetFor = ({ adventure }: Compiled, asked: string): Target =>
  isFolder(asked)
    ? { path: join(asked, pageFileName(adventure.title)), isNamed: false }
    : { path: asked, isNamed: true };

async function write(compiled: Compiled, target: Target, inputs: string[], pieces = renderPage(compiled)) {
  const size = await writePage(pieces, target, inputs);
  // Where the page itself went down a pipe, nothing may follow it.
  if (statSync(target.path).isFile())
    console.log(`${contentsLine(compiled.report)}\nWrote ${target.path} (${sizeText(size)})`);
}

class Overtaken extends Failure {}

/** A page is put in place only if no file moved while it was being made. */
async function* whileCurrent(compiled: Compiled, isCurrent: () => boolean) {
  yield* renderPage(compiled);
  if (!isCurrent()) throw new Overtaken('The files changed during the build.');
}

/** The page keeps its first name, so the tab that shows it only needs reloading, even after a change of title. */
function keepBuilding(path: string, asked: string, options: Call['options']): Promise<never> {
  let target: Target | undefined;
  let notes: Note[] = [];
  console.log(`Watching ${oneLine(path)} (Ctrl+C stops it)`);
  return watch(path, async (isCurrent) => {
    const { project, locations, compiled, problems } = await read(path, options);
    const written = project.notes.filter(({ text }) => text.trim());
    try {
      const halfSaved = await findHalfSaved(project, notes);
      if (halfSaved) throw new Failure(halfSaved);
      if (!compiled || written.length === 0) throw new Failure('Nothing to build.');
      if (options.has('strict') && problems.some(needsFixing)) throw new Failure('There are things to fix.');
      const page = target ?? targetFor(compiled, asked);
      await write(compiled, page, locations, whileCurrent(compiled, isCurrent));
      target = page;
      notes = written;
      return { locations, page: realpathSync(page.path) };
    } catch (error) {
      if (!(error instanceof Overtaken)) console.error(`${oneLine(cause(error))} Waiting for a change.`);
      return { locations };
    }
  });
}

export async function run({ operands: [path = ''], options }: Call): Promise<ExitStatus> {
  const asked = options.get('output') ?? '.';
  // A path that is wrong from the start is a slip, and is reported as in any build.
  if (options.has('watch') && statSync(path, { throwIfNoEntry: false })) return keepBuilding(path, asked, options);
  const { locations, compiled, problems } = await read(path, options);
  if (!compiled) return EXIT.failed;
  await write(compiled, targetFor(compiled, asked), locations);
  return options.has('strict') && problems.some(needsFixing) ? EXIT.failed : EXIT.done;
}
