import type { Problem, Severity } from '../problem';
import { PROJECT_LIMITS } from './limits';
import { isMarkdown, likeliest, readNote, type Reading } from './notes';
import { isClutter, tidyPath } from './paths';
import type { Project, SourceFile } from './project';
import { expandZip } from './zip';

export interface OpenOptions {
  /** The path of the Markdown file to build, where the folder holds several. */
  note?: string;
}

const NAMES_SHOWN = 8;

const problem = (severity: Severity, code: string, message: string, file = ''): Problem => ({
  severity,
  code,
  file,
  line: 1,
  message,
});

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
    return problem('error', 'folder-empty', 'This folder is empty. Put a Markdown (.md) file and its pictures in it.');
  }
  const other = files.find((file) => /\.(pdf|docx?|odt|rtf|html?|zip)$/i.test(file.path))?.path;
  const fix = !other
    ? 'Choose the folder that holds the adventure, or save its text here as a .md file.'
    : /\.zip$/i.test(other)
      ? `Choose one zip by itself, such as ${other}.`
      : `Copy the text of ${other} into a .md file beside it.`;
  return problem('error', 'no-markdown', `There is no Markdown file (.md, .markdown or .txt) here. ${fix}`);
}

function leftOut(chosen: string, candidates: SourceFile[]): Problem[] {
  const others = candidates.map((file) => file.path).filter((path) => path !== chosen);
  if (others.length === 0) return [];
  const more = others.length > NAMES_SHOWN ? ` and ${others.length - NAMES_SHOWN} more` : '';
  const names = others.slice(0, NAMES_SHOWN).join(', ') + more;
  const message = `Took ${chosen} as the adventure, and left out ${names}. To build another, choose that file.`;
  return [problem('note', 'notes-left-out', message, chosen)];
}

async function openFolder(files: SourceFile[], wanted: string[]): Promise<Project> {
  const refuse = (reason: Problem): Project => ({ notes: [], files, problems: [reason] });
  if (files.length > PROJECT_LIMITS.files) {
    const message = `This folder holds more than ${PROJECT_LIMITS.files} files. Give the adventure a folder of its own.`;
    return refuse(problem('error', 'too-many-files', message));
  }
  const named = wanted.map((path) => files.find((file) => file.path === path)).find(Boolean);
  if (wanted[0] !== undefined && !named) {
    return refuse(problem('error', 'note-missing', `${wanted[0]} is not in this folder. Choose another file.`));
  }
  const candidates = named ? [named] : files.filter((file) => isMarkdown(file.path));
  let best: Reading | undefined;
  // A file that could not be read may have been the adventure, so it is not passed over in silence.
  const doubts: Problem[] = [];
  for (const file of candidates) {
    const reading = await readNote(file);
    if (!reading.note) doubts.push(...reading.problems.filter(({ code }) => code !== 'note-empty'));
    best = likeliest(best ? [best, reading] : [reading]);
  }
  if (!best) return refuse(nothingToRead(files));
  if (!best.note) return { notes: [], files, problems: best.problems };
  const warnings = doubts.map((doubt): Problem => ({ ...doubt, severity: 'warning' }));
  return {
    notes: [best.note],
    files,
    problems: [...best.problems, ...warnings, ...leftOut(best.note.path, candidates)],
  };
}

/** Finds the adventure among the files of a folder, or in a zip. What can't be read comes back as a problem. */
export async function openProject(given: SourceFile[], { note }: OpenOptions = {}): Promise<Project> {
  let contents = folderContents(given, note);
  const [only, ...others] = contents.files;
  if (only && others.length === 0 && /\.zip$/i.test(only.path)) {
    const expanded = await expandZip(only);
    if (!Array.isArray(expanded)) return { notes: [], files: [], problems: [expanded] };
    contents = folderContents(expanded, note);
  }
  const { files, top } = contents;
  return openFolder(files, note === undefined ? [] : note.startsWith(top) ? [note.slice(top.length), note] : [note]);
}
