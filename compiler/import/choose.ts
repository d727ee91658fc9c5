import { makeProblem, type Problem } from '../core/problem';
import { isBook, skippedDocuments } from '../project/documents';
import { PICTURE, WEB_PAGE } from '../project/paths';
import type { Project, SourceFile } from '../project/project';
import { importerFor } from './importers';

/** `Keep-printer-friendly.pdf`, `Keep maps.pdf`: often the largest files of all. */
const EXTRA = /(?<!\p{L})(?:maps?|handouts?|pregens?|sheets?|tokens?|covers?|spreads?|booklet|print\p{L}*)(?!\p{L})/iu;

/**
 * Where a folder has no adventure in Markdown: the file to import, and a warning for each document beside it.
 * `isOneFile` says that the GM gave a file, and not a folder.
 */
export function chooseImport(
  { notes, files }: Project,
  isOneFile = false,
): { file: SourceFile; skipped: Problem[] } | undefined {
  if (notes.length > 0) return undefined;
  const rank = (file: SourceFile) => (isBook(file) ? (EXTRA.test(file.path) ? 1 : 2) : 0);
  // In a folder, a picture is only art, and a page is the last build of notes that could not be read.
  const isDocument = (path: string) => !PICTURE.test(path) && !WEB_PAGE.test(path);
  const importable = files.filter(
    ({ path }) => importerFor(path) && ((isOneFile && files.length === 1) || isDocument(path)),
  );
  const [file] = importable.sort((a, b) => rank(b) - rank(a) || b.size - a.size);
  if (!file) return undefined;
  const others = files.filter((other) => other !== file);
  const skipped = skippedDocuments(others);
  // Beside a book, a .json file is some tool's settings. Beside a dungeon, it is another dungeon.
  for (const { path } of isBook(file) ? [] : others.filter((other) => /\.json$/i.test(other.path))) {
    const message = `${path} was not read. To play it, choose that file by itself.`;
    skipped.push(makeProblem({ code: 'document-skipped', file: path, line: 1, message }));
  }
  return { file, skipped: skipped.map((problem) => ({ ...problem, severity: 'warning' })) };
}
