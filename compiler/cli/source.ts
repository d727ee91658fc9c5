import { opendirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { openProject, type Project } from '../index';
import {
  decodeText,
  importerFor,
  isMarkdown,
  makeProblem,
  PICTURE,
  PROJECT_LIMITS,
  UNIVERSAL_VTT,
  type Code,
} from '../internal';
import { crawl, mentionsIn, type DiskFile } from './crawl';
import { cause } from './failure';
import { withImport } from './importing';

export interface Source {
  project: Project;
  /** Where its files are on disk. */
  locations: string[];
}

async function open(files: DiskFile[], note?: string, folder = 'folder'): Promise<Source> {
  // As in a browser's folder picker, paths start with the folder itself, which `openProject` takes off.
  const sources = files.map(({ path, location, size }) => ({
    path: `${folder}/${path}`,
    size,
    read: () => Promise.resolve().then(() => readFileSync(location)),
  }));
  const project = await openProject(sources, note === undefined ? {} : { note: `${folder}/${note}` });
  return { project, locations: files.map((file) => file.location) };
}

function unreadable(code: Code, message: string): Source {
  const project: Project = {
    notes: [],
    files: [],
    problems: [makeProblem({ code, file: '', line: 1, message })],
  };
  return { project, locations: [] };
}

async function openOnDisk(path: string): Promise<Source> {
  const location = realpathSync(path);
  const stats = statSync(location);
  if (stats.isDirectory()) {
    // Throws for a folder that may not be listed, which would otherwise pass for an empty one.
    opendirSync(location).closeSync();
    return open(crawl(location), undefined, basename(location) || undefined);
  }
  const file = { path: basename(location), location, size: stats.size };
  if (stats.isFile() && UNIVERSAL_VTT.test(location)) {
    const beside = crawl(dirname(location), () => false).filter(
      ({ path: other }) => PICTURE.test(other) && !other.includes('/'),
    );
    return open([file, ...beside]);
  }
  if (stats.isFile() && (/\.zip$/i.test(location) || importerFor(location))) return open([file]);
  if (!stats.isFile() || !(isMarkdown(location) || extname(location) === '')) {
    return unreadable(
      'no-markdown',
      'This is not a folder, a Markdown file (.md, .markdown or .txt), a PDF, a .docx or a zip. Give one of those, or save it as one.',
    );
  }
  const text = stats.size > PROJECT_LIMITS.noteBytes ? '' : ((await decodeText(readFileSync(location)))?.text ?? '');
  const others = crawl(dirname(location), mentionsIn(text)).filter((other) => other.path !== file.path);
  return open([file, ...others], file.path);
}

async function openOrRefuse(path: string): Promise<Source> {
  try {
    return await openOnDisk(path);
  } catch (error) {
    return unreadable('path-unreadable', `This could not be read: ${cause(error)}. Check the path.`);
  }
}

/** Opens a folder, a Markdown file with what lies around it, a zip, or a file that can be imported. */
export async function openPath(path: string, password?: string): Promise<Source> {
  const { project, locations } = await openOrRefuse(path);
  const isOneFile = locations.length === 1 && statSync(path).isFile();
  return { project: await withImport(project, isOneFile, password), locations };
}
