import { makeProblem, type Fault } from '../core/problem';
import { megabytes, PROJECT_LIMITS } from '../project/limits';
import { fileName, PICTURE, pictureBeside, WEB_PAGE, UNIVERSAL_VTT, withoutExtension } from '../project/paths';
import type { SourceFile } from '../project/project';
import { Refusal, type Imported, type Importer, type ImportOptions } from './importer';
import { filesOf } from './open';
import { Damage } from '../project/damage';

/** An importer's code is loaded only when a file calls for it. */
const IMPORTERS: Importer[] = [
  { format: 'PDF (.pdf)', extension: /\.pdf$/i, load: () => import('./pdf/convert') },
  { format: 'Word (.docx)', extension: /\.docx$/i, load: () => import('./docx/convert') },
  { format: 'Watabou One Page Dungeon (.json)', extension: /\.json$/i, load: () => import('./watabou/convert') },
  { format: 'Universal VTT (.dd2vtt, .df2vtt, .uvtt)', extension: UNIVERSAL_VTT, load: () => import('./uvtt/convert') },
  {
    format: 'a Castellan page (.html)',
    extension: WEB_PAGE,
    mostBytes: PROJECT_LIMITS.pageBytes,
    load: () => import('./page/convert'),
  },
  { format: 'a map (.png, .jpg, .webp, .svg)', extension: PICTURE, load: () => import('./picture') },
];

export const importerFor = (path: string) => IMPORTERS.find(({ extension }) => extension.test(path));

/** Makes an adventure folder from another tool's file. It rejects only when cancelled, or when `file.read` does. */
export async function importFile(file: SourceFile, options: ImportOptions = {}): Promise<Imported> {
  const { onProgress, signal, password, pdfTools, choices, cache } = options;
  const place = { file: file.path, line: 1 };
  const refuse = (fault: Fault): Imported => ({
    files: [],
    problems: [makeProblem({ ...place, ...fault })],
  });
  const importer = importerFor(file.path);
  if (!importer) {
    const formats = IMPORTERS.map(({ format }) => format).join(' or ');
    return refuse({
      code: 'import-unknown',
      message: `This kind of file can't be imported. Give one from ${formats}.`,
    });
  }
  const { mostBytes = PROJECT_LIMITS.pictureBytes } = importer;
  if (file.size > mostBytes) {
    const message = `This file is over ${megabytes(mostBytes)}. Export it at a lower resolution.`;
    return refuse({ code: 'import-too-large', message });
  }
  const problems: Imported['problems'] = [];
  const doubt = (message: string, page?: number) => {
    const told = page ? { message: `Page ${page}: ${message}`, page } : { message };
    problems.push(makeProblem({ code: 'import-doubt', ...place, ...told }));
  };
  const pages: NonNullable<Imported['pages']> = {};
  const paginate = (path: string, lines: number[]) => void (pages[path] = lines);
  let reading: Imported['reading'];
  let folderName: string | undefined;
  const step = async (name: string, share?: number) => {
    onProgress?.({ step: name, share });
    await Promise.resolve();
    signal?.throwIfAborted();
  };
  await step('Opening the file', 0);
  const [{ convert }, bytes] = await Promise.all([importer.load(), file.read()]);
  try {
    const folder = await convert({
      name: withoutExtension(fileName(file.path.replaceAll('\\', '/'))),
      bytes,
      picture: pictureBeside(file.path, options.neighbours ?? []),
      step,
      doubt,
      paginate,
      password,
      pdfTools,
      choices,
      cache,
      nameFolder: (name) => (folderName = name),
      describe: (told) => (reading = told),
    });
    return { files: filesOf(folder), problems, pages, reading, folder: folderName };
  } catch (error) {
    if (error instanceof Refusal) return refuse({ code: error.code, message: error.message });
    if (!(error instanceof Damage)) throw error;
    const message = `This can't be read as ${importer.format}: ${error.message}. Export it again.`;
    return refuse({ code: 'import-damaged', message });
  }
}
