import { makeProblem, type Fault, type Problem } from '../core/problem';
import { arrange, naturally, withoutBestiary } from './arrange';
import { megabytes, PROJECT_LIMITS } from './limits';
import { linksAmong } from './note-links';
import { isMarkdown, readNote, type Reading } from './notes';
import type { Note, Project, SourceFile } from './project';
import { signsOf } from './signs';

type Gathered = Omit<Project, 'files'>;

const NAMES_SHOWN = 8;

function listed(notes: Note[]): string {
  const names = notes.toSorted(naturally).map((note) => note.path);
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + more;
}

const fileProblem = (file: string, fault: Fault): Problem => makeProblem({ file, line: 1, ...fault });

/** What was wrong with the files that were read, and which of them are not in the page. */
function account(taken: Note[], readings: Reading[], advice: string): Problem[] {
  const [first, ...rest] = taken;
  if (!first) return readings.flatMap((reading) => reading.problems);
  const paths = new Set(taken.map((note) => note.path));
  const problems = readings.flatMap(({ note, problems }): Problem[] => {
    if (note) return paths.has(note.path) ? problems : [];
    // A file that could not be read may have been part of the adventure, so it is not passed over in silence.
    return problems.filter(({ code }) => code !== 'note-empty').map((doubt) => ({ ...doubt, severity: 'warning' }));
  });
  if (rest.length > 0) {
    const message = `Read ${taken.length} notes as one adventure: ${first.path}, then ${listed(rest)}.`;
    problems.push(fileProblem(first.path, { code: 'notes-joined', message }));
  }
  const left = readings.flatMap(({ note }) => (note && !paths.has(note.path) ? [note] : []));
  if (left.length > 0) {
    const message = `Took ${first.path} as the adventure, and left out ${listed(left)}. ${advice}`;
    problems.push(fileProblem(first.path, { code: 'notes-left-out', message }));
  }
  return problems;
}

/** The adventure that a folder's Markdown files make. */
export async function gatherFolder(files: SourceFile[], name: string, wanted?: string | null): Promise<Gathered> {
  const readings: Reading[] = [];
  for (const file of files) readings.push(await readNote(file));
  const notes = readings.flatMap(({ note }) => note ?? []);
  const { taken, hasLeadingNote, ...choice } = arrange(notes, wanted);
  const advice = choice.adventures?.taken
    ? 'To build another, choose that file.'
    : 'To keep any of that text, move it into the adventure.';
  const folder = withoutBestiary(taken).length > 1 && !choice.adventures?.taken && { folder: { name, hasLeadingNote } };
  return { notes: taken, problems: account(taken, readings, advice), ...folder, ...choice };
}

/** A note given by name, then all that its links lead to, short of another adventure. Only those files are read. */
export async function gatherLinked(named: SourceFile, files: SourceFile[]): Promise<Gathered> {
  const linksOf = linksAmong(files.filter((file) => isMarkdown(file.path)));
  const [queue, readings, notes] = [new Set([named]), [] as Reading[], [] as Note[]];
  let bytesLeft = PROJECT_LIMITS.allNoteBytes;
  for (const file of queue) {
    bytesLeft -= file.size > PROJECT_LIMITS.noteBytes ? 0 : file.size;
    if (bytesLeft < 0) {
      const message = `The linked notes come to over ${megabytes(PROJECT_LIMITS.allNoteBytes)}, so this one is left out. Link to fewer.`;
      readings.push({ note: null, problems: [fileProblem(file.path, { code: 'note-too-large', message })] });
      continue;
    }
    const reading = await readNote(file);
    readings.push(reading);
    if (!reading.note) continue;
    const { isTitled, hasSettings, standsAlone, isPart, isLegal } = signsOf(reading.note);
    const isApart = (isTitled && (hasSettings || (standsAlone && !isPart))) || isLegal;
    if (file !== named && (isApart || notes.length >= PROJECT_LIMITS.notes)) continue;
    notes.push(reading.note);
    for (const linked of linksOf(reading.note)) queue.add(linked);
  }
  const taken = [...notes.slice(0, 1), ...notes.slice(1).sort(naturally)];
  return { notes: taken, problems: account(taken, readings, 'To build one of those, choose that file.') };
}
