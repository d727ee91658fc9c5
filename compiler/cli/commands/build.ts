import { statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { compile, renderPage } from '../../index';
import { groupRepeats, pageFileName } from '../../internal';
import type { Call } from '../call';
import { EXIT, type ExitStatus } from '../failure';
import { writePage } from '../output';
import { openPath } from '../source';
import { contentsLine, needsFixing, problemLine } from '../summary';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return path.endsWith('/') || path.endsWith(sep);
  }
}

const sizeText = (bytes: number) => (bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

export async function run({ operands: [path = ''], options }: Call): Promise<ExitStatus> {
  const { project, locations } = await openPath(path);
  const compiled = project.notes.length > 0 ? await compile(project) : null;
  const { problems } = compiled?.report ?? project;
  for (const problem of groupRepeats(problems)) console.error(problemLine(problem, path));
  if (!compiled) return EXIT.failed;

  const asked = options.get('output') ?? '.';
  const target = isFolder(asked) ? join(asked, pageFileName(compiled.adventure.title)) : asked;
  const size = await writePage(renderPage(compiled), target, locations);
  // Where the page itself went down a pipe, nothing may follow it.
  if (statSync(target).isFile()) console.log(`${contentsLine(compiled.report)}\nWrote ${target} (${sizeText(size)})`);
  return options.has('strict') && problems.some(needsFixing) ? EXIT.failed : EXIT.done;
}
