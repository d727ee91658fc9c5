import type { Code } from '../core/codes';
import { makeProblem, type Problem } from '../core/problem';
import { isBook, isCoverNote, skippedDocuments } from './documents';
import { gatherFolder, gatherLinked } from './gather';
import { megabytes, PROJECT_LIMITS } from './limits';
import { isMarkdown } from './notes';
import { isClutter, tidyPath, WEB_PAGE } from './paths';
import type { Project, SourceFile } from './project';
import { expandZip } from './zip';

export interface OpenOptions {
  /** The path of a Markdown file to build, with the notes that it links to. */
  note?: string;
  /** One of `Project.adventures`, by its path; or null to read all the notes as one adventure. */
  adventure?: string | null;
}

const folderProblem = (code: Code, message: string): Problem => makeProblem({ code, file: '', line: 1, message });

const moved = (file: SourceFile, path: string): SourceFile => ({ path, size: file.size, read: () => file.read() });

/** The folder, with its `/`, that holds every file; else nothing. */
function topFolder(files: SourceFile[]): string {
  const first = files[0]?.path ?? '';
  const top = first.slice(0, first.indexOf('/') + 1);
  return files.every((file) => file.path.startsWith(top)) ? top : '';
}

/** The files worth reading, by their paths within the top folder, sorted. */
function folderContents(given: SourceFile[], note: string | undefined): { files: SourceFile[]; top: string } {
  const all = given.flatMap((file) => {
    const path = tidyPath(file.path);
    return path ? [moved(file, path)] : [];
  });
  const isWanted = (path: string) => path === note || !path.split('/').some(isClutter);
  // The folder that was chosen may have any name, and a Mac puts its clutter beside it in a zip.
  const top = topFolder(all) || topFolder(all.filter((file) => isWanted(file.path)));
  const files = all
    .filter((file) => file.path.startsWith(top) && (file.path === note || isWanted(file.path.slice(top.length))))
    .map((file) => moved(file, file.path.slice(top.length)));
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), top };
}

function nothingToRead(files: SourceFile[]): Problem {
  if (files.length === 0) {
    return folderProblem('folder-empty', 'This folder is empty. Put a Markdown (.md) file and its pictures in it.');
  }
  const book = files.find(isBook);
  if (book) return folderProblem('no-markdown', `There is no Markdown file here. Import ${book.path}.`);
  const other = files.find((file) => /\.(doc|odt|rtf|pages|epub|html?|zip)$/i.test(file.path))?.path;
  const fix = !other
    ? 'Choose the folder that holds the adventure, or save its text here as a .md file. To start from a map, choose that picture by itself.'
    : /\.zip$/i.test(other)
      ? `Choose one zip by itself, such as ${other}.`
      : `Save ${other} as .docx or PDF and import that, or copy its text into a .md file beside it.${WEB_PAGE.test(other) ? ' If Castellan built it, choose it by itself.' : ''}`;
  return folderProblem('no-markdown', `There is no Markdown file (.md, .markdown or .txt) here. ${fix}`);
}

async function openFolder(
  files: SourceFile[],
  name: string,
  wanted: string[],
  adventure?: string | null,
): Promise<Project> {
  const refuse = (reason: Problem): Project => ({ notes: [], files, problems: [reason] });
  if (files.length > PROJECT_LIMITS.files) {
    const message = `This folder holds more than ${PROJECT_LIMITS.files} files. Give the adventure a folder of its own.`;
    return refuse(folderProblem('too-many-files', message));
  }
  const named = wanted.map((path) => files.find((file) => file.path === path)).find(Boolean);
  if (wanted[0] !== undefined && !named) {
    return refuse(folderProblem('note-missing', `${wanted[0]} is not in this folder. Choose another file.`));
  }
  if (named) return { files, ...(await gatherLinked(named, files)) };
  const notes = files.filter((file) => isMarkdown(file.path));
  if (notes.length === 0) return refuse(nothingToRead(files));
  if (notes.length > PROJECT_LIMITS.notes) {
    const message = `This folder holds more than ${PROJECT_LIMITS.notes} notes. Give the adventure a folder of its own.`;
    return refuse(folderProblem('too-many-files', message));
  }
  // A note that is too large by itself is never read.
  const text = notes.reduce((sum, { size }) => sum + (size > PROJECT_LIMITS.noteBytes ? 0 : size), 0);
  if (text > PROJECT_LIMITS.allNoteBytes) {
    const message = `This folder holds over ${megabytes(PROJECT_LIMITS.allNoteBytes)} of notes. Give the adventure a folder of its own.`;
    return refuse(folderProblem('too-many-files', message));
  }
  const gathered = await gatherFolder(notes, name, adventure);
  const book = files.find(isBook);
  if (book && gathered.notes.length > 0 && gathered.notes.every(isCoverNote)) {
    const message = `The only notes here are a licence or a readme. The adventure seems to be ${book.path}: import that.`;
    return refuse(folderProblem('no-markdown', message));
  }
  return { files, ...gathered, problems: [...gathered.problems, ...skippedDocuments(files, gathered.notes)] };
}

/** Finds the adventure among the files of a folder, or in a zip. What can't be read comes back as a problem. */
export async function openProject(given: SourceFile[], { note, adventure }: OpenOptions = {}): Promise<Project> {
  let contents = folderContents(given, note);
  const [only, ...others] = contents.files;
  if (only && others.length === 0 && /\.zip$/i.test(only.path)) {
    const expanded = await expandZip(only);
    if (!Array.isArray(expanded)) return { notes: [], files: [], problems: [expanded] };
    contents = folderContents(expanded, note);
  }
  const { files, top } = contents;
  const wanted = note === undefined ? [] : note.startsWith(top) ? [note.slice(top.length), note] : [note];
  return openFolder(files, top.slice(0, -1), wanted, adventure);
}
