import JSZip from 'jszip';
import type { Problem, Project, SourceFile } from '../../compiler/index';
import { chooseImport, importFile, openImported, type ImportOptions } from '../../compiler/internal';
import { hashOf } from '../common/hash';
import type { BuildRequest, Conversion, Progress } from './messages';
import { isSameCorrection } from './pdf/book';
import { pdfTools } from './pdf/tools';
import type { PickedFile } from './source';

export const asSourceFile = ({ path, blob }: PickedFile): SourceFile => ({
  path,
  size: blob.size,
  read: async () => new Uint8Array(await blob.arrayBuffer()),
});

const isPdf = (path: string) => /\.pdf$/i.test(path);

/** The pages of the last book that this worker read, so that a correction doesn't read them again. */
let last: { id: string; password?: string; cache: ImportOptions['cache'] } | undefined;

function cacheFor(id: string, password?: string): ImportOptions['cache'] {
  if (last?.id !== id || last.password !== password) last = { id, password, cache: {} };
  return last.cache;
}

const isCurrent = ({ book }: Conversion, { remembered }: BuildRequest) =>
  !book?.id || isSameCorrection(book.choices, remembered.books?.[book.id]);

/** For a pick with no adventure in it: what an import makes of it, or why it can't. Null if there is nothing to try. */
export async function importPicked(
  project: Project,
  request: BuildRequest,
  onProgress: (progress: Progress) => void,
): Promise<Conversion | Problem[] | null> {
  const chosen = chooseImport(
    project,
    request.files.every(({ path }) => !path.includes('/')),
  );
  if (!chosen) return null;
  if (request.conversion && isCurrent(request.conversion, request)) return request.conversion;
  const { file, skipped } = chosen;
  const password = request.password ?? request.conversion?.password;
  const pdf = isPdf(file.path) ? (request.conversion?.book?.pdf ?? (await blobOf(file))) : undefined;
  const id = pdf && (request.conversion?.book?.id ?? (await hashOf(pdf)));
  const choices = id ? request.remembered.books?.[id] : undefined;
  const cache = id ? cacheFor(id, password) : undefined;
  const imported = await importFile(file, {
    onProgress,
    password,
    pdfTools,
    choices,
    cache,
    neighbours: project.files,
  });
  const { files, problems, pages = {}, reading, folder } = imported;
  if (files.length === 0) return [...problems, ...skipped];
  const notes = files
    .filter(({ path }) => path in pages)
    .map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)] as const);
  const zip = new JSZip();
  for (const { path, bytes } of files) zip.file(path, bytes);
  return {
    files: files.map(({ path, bytes }) => ({ path, blob: new Blob([bytes as BlobPart]) })),
    folder,
    zip: await zip.generateAsync({ type: 'blob' }),
    problems: pdf ? skipped : [...problems, ...skipped],
    book: pdf && { id, name: file.path, pdf, pages, notes: Object.fromEntries(notes), doubts: problems, choices },
    parts: reading,
    password,
  };
}

const blobOf = async (file: SourceFile) => new Blob([(await file.read()) as BlobPart]);

export async function openConversion({ files, folder, problems }: Conversion): Promise<Project> {
  const read = files.map(async (file) => ({ path: file.path, bytes: await asSourceFile(file).read() }));
  const project = await openImported(await Promise.all(read), folder);
  return { ...project, problems: [...problems, ...project.problems] };
}
