import JSZip from 'jszip';
import type { Project, SourceFile } from '../../compiler/index';
import { importerFor, importFile, isClutter, openImported, type Imported } from '../../compiler/internal';
import type { Progress } from './messages';

async function zipped(files: Imported['files']): Promise<Blob> {
  const zip = new JSZip();
  for (const { path, bytes } of files) zip.file(path, bytes);
  return zip.generateAsync({ type: 'blob' });
}

/** For a pick with no adventure in it: the one that an import makes, with its folder. Null if nothing can be imported. */
export async function importPicked(
  picked: SourceFile[],
  onProgress: (progress: Progress) => void,
): Promise<{ project: Project; folder?: Blob } | null> {
  const importable = picked.filter(({ path }) => importerFor(path) && !path.split('/').some(isClutter));
  const [file] = importable;
  if (!file) return null;
  const { files, problems } = await importFile(file, { onProgress });
  if (files.length === 0) return { project: { notes: [], files: [], problems } };
  if (importable.length > 1) {
    const message = `Of ${importable.length} files, only ${file.path} was imported. Pick each of the others by itself.`;
    problems.push({ severity: 'warning', code: 'import-doubt', file: file.path, line: 1, message });
  }
  const project = await openImported(files);
  return { project: { ...project, problems: [...problems, ...project.problems] }, folder: await zipped(files) };
}
