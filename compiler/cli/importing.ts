import type { Project, SourceFile } from '../index';
import { chooseImport, importFile, makeProblem, openImported, type Imported } from '../internal';
import { askPassword, progressLine } from './pdf/terminal';
import { pdfTools } from './pdf/tools';

/** Asks for a locked file's password until it is right, or left empty. */
export async function importInTerminal(
  file: SourceFile,
  neighbours: readonly SourceFile[],
  password?: string,
): Promise<Imported> {
  const { onProgress, clear } = progressLine();
  const imported = await importFile(file, { onProgress, password, neighbours, pdfTools }).finally(clear);
  const lock = imported.problems.find(({ code }) => code === 'import-locked');
  if (!lock) return imported;
  const typed = process.stdin.isTTY && (await askPassword(`${lock.message} Password: `));
  if (typed) return importInTerminal(file, neighbours, typed);
  return { files: [], problems: [{ ...lock, message: `${lock.message} Give its password with --password.` }] };
}

/** The project itself, or what an import makes of its book where it has no Markdown. Nothing is written. */
export async function withImport(project: Project, isOneFile: boolean, password?: string): Promise<Project> {
  const chosen = chooseImport(project, isOneFile);
  if (!chosen) return project;
  const { file, skipped } = chosen;
  const { files, problems, folder } = await importInTerminal(file, project.files, password);
  if (files.length === 0) return { ...project, problems: [...problems, ...skipped] };
  const imported = await openImported(files, folder);
  const message = `${file.path} was read as ${imported.notes[0]?.path}. To edit that, write it out with: castellan import FILE -o FOLDER`;
  const told = makeProblem({ code: 'document-imported', file: file.path, line: 1, message });
  return { ...imported, problems: [told, ...problems, ...skipped, ...imported.problems] };
}
